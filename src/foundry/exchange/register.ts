import { redrawLiveCards, registerCardDrawing } from "../card/draw.ts";
import { showPrompt } from "../card/prompt.ts";
import { registerAnimation } from "./animation.ts";
import { hearEnvelope } from "./errands.ts";
import { registerMessages } from "./message.ts";
import { registerRolls } from "./rolls.ts";
import { registerExchangeSettings } from "./settings.ts";
import { listen } from "./socket.ts";
import { claim, isActiveGm, leave, standDown } from "./writer.ts";

function refresh(): void {
  void redrawLiveCards();
  Hooks.callAll("strike-and-parry.cardsChanged");
}

export function registerExchange(): void {
  registerRolls();
  registerMessages();
  registerAnimation();
  registerCardDrawing();
  registerExchangeSettings(refresh, standDown);
  Hooks.once("ready", () => {
    listen(hearEnvelope);
    window.addEventListener("pagehide", leave);
    Hooks.on("strike-and-parry.cardsChanged", () => void showPrompt());
    let wasActive = isActiveGm();
    Hooks.on("userConnected", () => {
      if (!wasActive) void claim();
      wasActive = isActiveGm();
      refresh();
    });
    for (const hook of ["deleteToken", "deleteActor", "deleteScene"] as const) Hooks.on(hook, refresh);
    void claim();
    void showPrompt();
  });
}
