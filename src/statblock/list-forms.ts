// Which of a foe's lists a line is part of, by its form alone. A foe mostly has each of them in one place.
import { isStory } from "./sentences.ts";
import type { Line } from "./token.ts";

export const LIST_FORMS = {
  skills: /\p{L}[ :\t.-]{1,3}\(?\d\d ?%|^w\.?p\b/iu,
  powers: /^(?:spells|psionics): .*\d|^\p{L}[\p{L} ']{2,40} \(\d+(?: [pi][.a-z]+)?\)(?:,|$)/iu,
  weapons: /\dd\d/i,
  bonuses: /[+-]\d+ (?:to )?(?:strike|parry|dodge)/i,
};

export const listsOn = (line: Line): string[] =>
  isStory(line) ? [] : Object.entries(LIST_FORMS).flatMap(([list, form]) => (form.test(line.text) ? list : []));
