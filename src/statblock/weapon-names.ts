// Which words can be a weapon's name, where they are not a known weapon's.
import { isLabel } from "./layout/cells.ts";
import { OTHER_LABELS } from "./labels.ts";
import { isCapitalised, withoutStop, wordsIn } from "./sentences.ts";
import type { Token } from "./token.ts";
import { endsInWeapon, gearName, isWeaponName } from "./weapons.ts";

const NO_NAME = new RegExp(
  `^(?:${OTHER_LABELS}|range)$|^(?:s?he|it|they)(?:'|$)| (?:the|his|her|their)$|\\b(?:add|adds|additional|further|another|extra|plus|heals?|takes?|suffers?|(?:bio-?)?regen\\w*|is|are|can|will|armed|loaded|worth|valued|costs?|weighs|minions|servants|followers)\\b`,
  "i",
);
const MOST_WORDS = 7;

export const WIELDS = /\b(?:carries|wields|swings|armed with|fights with) /i;

export const isShort = (name: string, most = MOST_WORDS): boolean => wordsIn(name) <= most && !NO_NAME.test(name);

/** A name with capitals, or one that opens its line, can have a full stop after it. */
export function nameOf(words: Token | null): string {
  const name = gearName(words?.text ?? "");
  return isShort(name, 4) && ((words?.from === 0 && isWeaponName(name)) || isCapitalised(name))
    ? withoutStop(name)
    : name;
}

/** What else is rolled for, and words that make a sentence of a name. */
const NO_WEAPON =
  /\b(?:gold|money|credits?|cash|coins?|loot|treasure|value|number|appearing|group|pack|chi|bio-?e|rolls?|rolled|lasts?|for|to|in|at|about|within|after|takes?|gets?|gains?|ha[sd]|have|i|you|we|they|and|then|than|each|every|dice|bonus|level|add|around|only|but|falls?|draws?|sometimes|usually|healing|potions?|any|natural)\b|^\P{L}*$/iu;

export const mayBeWeapon = (name: string): boolean => isShort(name, 4) && !NO_WEAPON.test(name) && !isLabel(name);

/** `Slag ball` can open an entry, and `Turns 270 degrees` cannot. */
export function isTitleOfEntry(name: string): boolean {
  return /^["\p{Lu}]/u.test(name) && (isCapitalised(name) || (!/\d/.test(name) && wordsIn(name) <= 3));
}

const LAST_NOUN = / (?:an?|the|his|her|its) ((?:(?!(?:an?|the|his|her|its) )\S+ ?){1,6})$/;

/** The words after a sentence's last article, if they are a weapon's, or it says that they are wielded. */
export function nameInSentence(sentence: string, isUnderWeapons: boolean): string | undefined {
  const name = LAST_NOUN.exec(gearName(sentence).slice(-100))?.[1];
  if (name === undefined || !isShort(name)) return undefined;
  return endsInWeapon(name) || WIELDS.test(sentence) || (isUnderWeapons && isCapitalised(name)) ? name : undefined;
}

/** Dice that count something else. */
export const NO_DAMAGE =
  /^(?:more |additional )?(?:melees?|rounds?|turns?|actions?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|feet|foot|ft|yards?|miles?|gold|gp|silver (?:coin|piece)s?|credits?|coins?|times|doses?|shots?|%|i\.?s\.?p|p\.?p\.?e|(?:h\.?p\.?|hit points) (?:per|an?|each|every)|[sm]\.?d\.?c\.? every)(?![a-z])/i;
