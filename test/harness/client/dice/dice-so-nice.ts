import type { Data } from "../../shared/data.ts";
import type { Animation } from "../../shared/protocol.ts";
import { ask } from "../connection.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { User } from "../documents/user.ts";
import { game, mode } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "./roll.ts";

export const animations: Animation[] = [];
const held: (() => void)[] = [];
let holding = false;

export function holdAnimations(on: boolean): void {
  holding = on;
  if (!on) for (const release of held.splice(0)) release();
}

async function animate(roll: Roll, userId: string, messageId: string | null): Promise<boolean> {
  if (roll.dice.length === 0) return false;
  const animation = { formula: roll.formula, total: roll.total, userId, messageId, finished: false };
  animations.push(animation);
  await new Promise<void>((release) => (holding ? held.push(release) : setTimeout(release)));
  animation.finished = true;
  return true;
}

/** Records what the Dice So Nice module would show: a new message's rolls, rolls added to one, and rolls shown by hand. */
export class DiceSoNice {
  readonly #shown = new Map<string, number>();
  readonly #rolling = new Map<string, Promise<unknown>>();

  constructor() {
    for (const message of game.messages) this.#shown.set(message.id, message.rolls.length);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#showNewRolls(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.#showNewRolls(message));
  }

  isEnabled(): boolean {
    return true;
  }

  showForRoll(
    roll: Roll,
    user: User = game.user,
    synchronize = false,
    whisper: (User | string)[] | null = null,
    blind = false,
    messageId: string | null = null,
  ): Promise<boolean> {
    const audience = whisper?.map((each) => (typeof each === "string" ? each : each.id)) ?? [];
    if (synchronize)
      void ask({
        kind: "emit",
        channel: "module.dice-so-nice",
        payload: [{ roll, userId: user.id, audience, messageId }],
      });
    return blind ? Promise.resolve(false) : animate(roll, user.id, messageId);
  }

  showFromAfar({
    roll,
    userId,
    audience,
    messageId,
  }: {
    roll: Data;
    userId: string;
    audience: string[];
    messageId: string | null;
  }): void {
    if (audience.length === 0 || audience.includes(game.userId)) void animate(Roll.fromData(roll), userId, messageId);
  }

  async waitFor3DAnimationByMessageID(messageId: string): Promise<boolean> {
    await this.#rolling.get(messageId);
    return true;
  }

  #showNewRolls(message: ChatMessage): void {
    const fresh = message.rolls.slice(this.#shown.get(message.id) ?? 0);
    this.#shown.set(message.id, message.rolls.length);
    if (fresh.length === 0 || !message.isContentVisible) return;
    const context = { willTrigger3DRoll: true };
    // The v14 mode stands for a newer version of the module, which asks by another hook.
    Hooks.callAll(
      mode.generation >= 14 ? "diceSoNiceMessagePreProcess" : "diceSoNiceMessageProcessed",
      message.id,
      context,
    );
    if (!context.willTrigger3DRoll) return;
    Object.assign(message, { _dice3danimating: true });
    const rolling = Promise.all(fresh.map((roll) => animate(roll, String(message._source.author), message.id))).then(
      () => {
        Object.assign(message, { _dice3danimating: false });
        Hooks.callAll("diceSoNiceRollComplete", message.id);
      },
    );
    this.#rolling.set(message.id, rolling);
  }
}
