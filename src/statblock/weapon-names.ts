// Which words can be a weapon's name, where they are not a known weapon's.
import { isLabel } from "./layout/cells.ts";
import { OTHER_LABELS } from "./labels.ts";
import { type Phrase, thingNamedIn } from "./noun-phrases.ts";
import { isCapitalised, leadOf, withoutStop, wordsIn } from "./sentences.ts";
import type { Token } from "./token.ts";
import { endsInWeapon, gearName, isWeaponName } from "./weapons.ts";

const NO_NAME = new RegExp(
  `^(?:${OTHER_LABELS}|range)$|^(?:s?he|it|they)(?:'|$)| (?:the|his|her|their)$|\\b(?:add|adds|additional|further|another|extra|plus|heals?|takes?|suffers?|(?:bio-?)?regen\\w*|is|are|can|will|armed|loaded|worth|valued|costs?|weighs|minions|servants|followers)\\b`,
  "i",
);
const MOST_WORDS = 7;

export const WIELDS = /\b(?:carr(?:y|ies)|wields?|swings?|armed with|fights? with|hurls?|throws?) /i;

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

/** The verb or the bracket that makes dice the damage of what a sentence has named. */
const DOES =
  /(?:\b(?:do|does|doing|inflict(?:s|ing)?|deal(?:s|ing)?|caus(?:es?|ing)|for)(?: only| about| a full)? |\()$/i;
/** Where the clause of earlier dice ends. */
const NEXT_CLAUSE = /^.*\dd\d.*?(?:,(?: and| or| but| while)?| and| or| but| while) /i;

/** What a sentence says of the dice at an offset. `thing` is what does them, unless it says only `It does`. */
export interface Telling {
  readonly thing: Phrase | undefined;
  /** They are the first in their sentence. */
  readonly isFirst: boolean;
  /** A verb such as `does` leads up to them. */
  readonly isDone: boolean;
}

export function tellingAt(line: string, at: number): Telling | null {
  const sentence = leadOf(line, at);
  const lead = sentence.replace(NEXT_CLAUSE, "").replace(/^[^:]*: /, "");
  if (!DOES.test(lead) || /\dd\d/i.test(lead)) return null;
  const [thing, start] = [thingNamedIn(lead.replace(/\($/, ""), endsInWeapon), at - lead.length];
  return {
    thing: thing && { name: thing.name, from: start + thing.from, to: start + thing.to },
    isDone: !/(?:for |\()$/.test(lead),
    isFirst: !/\dd\d/i.test(sentence),
  };
}

/** Dice that count something else. */
const OF_OTHER_THINGS =
  /^(?:more |additional )?(?:melees?|rounds?|turns?|actions?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|feet|foot|ft|yards?|miles?|gold|gp|silver (?:coin|piece)s?|credits?|coins?|times|doses?|shots?|%|i\.?s\.?p|p\.?p\.?e|(?:h\.?p\.?|hit points) (?:per|an?|each|every)|[sm]\.?d\.?c\.? every)(?![a-z])/i;
/** Damage that the foe takes. */
const SUFFERED = /^[a-z. ]{0,20}\bto (?:him|her|it|itself)(?:$|[.,;]| (?:each|every|per|for|if|when)\b)/i;

/** Whether the words after some dice show that they are no weapon's. */
export const isNoAttack = (after: string): boolean => OF_OTHER_THINGS.test(after.trim()) || SUFFERED.test(after);
