import type { Refusal } from "../rules/facts.ts";
import { type Translate, wordRefusal } from "../views/wording.ts";

export const translate: Translate = Object.assign((key: string) => game.i18n?.localize(key) ?? key, {
  has: (key: string) => game.i18n?.has(key) ?? false,
});

/** Foundry draws a notification as HTML, and a message can quote a user's text. */
export function notify(message: string): void {
  ui.notifications?.warn(foundry.utils.escapeHTML(message));
}

export function warn(refused: Refusal): void {
  notify(wordRefusal(translate, refused));
}
