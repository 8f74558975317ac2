// A line in a list of weapons that gave none is tried by its form alone: a name, and then dice.
import type { Account } from "../account.ts";
import { STATBLOCK_LIMITS } from "../block.ts";
import { isKnownLabel } from "../layout/cells.ts";
import { hasNoWeapons } from "../qualifiers.ts";
import { DICE } from "../values.ts";
import { isNoAttack, isShort } from "../weapon-names.ts";
import type { ReadWeapon } from "../weapon-reader.ts";
import { describe, endsInWeapon, mayBeCheck, traitsIn, weaponOf } from "../weapons.ts";
import type { Leftovers } from "./text.ts";

const ENTRY = new RegExp(
  String.raw`^(?<name>[^:(\t]{2,60}?)(?: \([^()]{1,60}\))?(?<gap>: | - |, | \(| |\t(?:[^\t]{1,12}\t)?)(?:[+-]\d+ (?:to )?strike, )?(?<dice>${DICE})`,
  "i",
);
/** Another use of the weapon above, or a roll for something else. */
const OF_SOMETHING_ELSE =
  /\b(?:bursts?|single|settings?(?: .*)?|modes?|crit\w*|both|volley|loot|treasure|gold|money|value|credits|number|appearing|heal\w*|dam\w*|dmg|attack|note|falls?|\w+ing)$/i;
const OF_A_SENTENCE =
  /\b(?:for|to|in|at|and|or|by|does|do|lasts?|ha[sd]|gets?|rolls?|s?he|it|they|if|when|about|per|then|but)\b|[,;]|\. /i;
const HAS_VERB = /\b(?:does|do|lasts?|ha[sd]|gets?|rolls?|if|when|then|but)\b|[.;] |, .*,/i;
const MOST_WORDS = 8;

function weaponOn(text: string, line: number, account: Account): ReadWeapon | null {
  const found = ENTRY.exec(text);
  const { name = "", gap = "", dice = "" } = found?.groups ?? {};
  if (!found || !/\p{L}/u.test(name) || !isShort(name, MOST_WORDS) || isKnownLabel(name)) return null;
  // With only a space before the dice, it may be a sentence.
  const isSentence =
    gap === " " ? !isShort(name, 4) || OF_A_SENTENCE.test(name) : /[,(]/.test(gap) && HAS_VERB.test(name);
  if (isSentence) return null;
  const [to, rest] = [found[0].length, text.slice(found[0].length)];
  const isTaken = [0, to - 1].some((from) => account.isRead({ line, from, to }));
  const weapon = isTaken || OF_SOMETHING_ELSE.test(name) || isNoAttack(rest) ? null : weaponOf(name, dice);
  if (!weapon || mayBeCheck(weapon)) return null;
  const traits = traitsIn(rest);
  describe(weapon, traits);
  return { line, from: 0, to: to + traits.length, weapon };
}

/** The weapons, with those of the lines that stand beside one and have the form of an entry. These are guesses. */
export function withEntries(weapons: readonly ReadWeapon[], { lines, places, account }: Leftovers): ReadWeapon[] {
  const all = [...weapons];
  const armed = new Set(weapons.map(({ line }) => line));
  for (const [line, { text, tokens }] of lines.entries()) {
    const topic = places[line]?.topic ?? "own";
    const isRow = text.includes("\t") && endsInWeapon(text.split("\t")[0] ?? "");
    const isInList = (isRow || armed.has(line - 1) || armed.has(line + 1)) && !armed.has(line) && !hasNoWeapons(topic);
    const entry = isInList && tokens[0] && tokens[0].kind !== "aside" ? weaponOn(text, line, account) : null;
    if (!entry || all.length >= STATBLOCK_LIMITS.gear) continue;
    account.read(entry, "unlabelled");
    armed.add(line);
    all.push(entry);
  }
  return all;
}
