import { TextEditor } from "../apps/text-editor.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML } from "../utils.ts";
import { byId, html } from "./html.ts";

export const hotbar = {
  render(): void {
    const slots = Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro = game.macros.get(game.user.hotbar[slot]);
      const name = escapeHTML(macro?.name ?? `Slot ${slot}`);
      const face = macro ? `<img src="${escapeHTML(macro.img)}" alt="">` : slot;
      const button = html(`<button data-slot="${slot}" aria-label="${name}" data-tooltip>${face}</button>`);
      button.addEventListener("click", () => void macro?.execute());
      button.addEventListener("dragover", (event) => event.preventDefault());
      button.addEventListener("drop", (event) =>
        Hooks.call("hotbarDrop", hotbar, TextEditor.getDragEventData(event), slot),
      );
      return button;
    });
    byId("hotbar").replaceChildren(...slots);
  },
};
