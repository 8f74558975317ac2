// Weapons that are known by a line's form alone, as a name and then dice beside another weapon; or that a sentence tells of.
import type { Account } from "../account.ts";
import { COMPANION } from "../labels.ts";
import { typesIn } from "../traits.ts";
import type { Leftover, Leftovers } from "./text.ts";
import { STATBLOCK_LIMITS } from "../block.ts";
import { isKnownLabel } from "../layout/cells.ts";
import { hasNoWeapons } from "../qualifiers.ts";
import { DICE } from "../values.ts";
import { isNoAttack, isShort, tellingAt, WIELDS } from "../weapon-names.ts";
import type { ReadWeapon } from "../weapon-reader.ts";
import { describe, endsInWeapon, isWeaponName, mayBeCheck, traitsIn, weaponOf } from "../weapons.ts";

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
function withEntries(weapons: readonly ReadWeapon[], { lines, places, account }: Leftovers): ReadWeapon[] {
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

const ANY_DICE = new RegExp(`(?<![\\w+])${DICE}`, "gi");
/** `she will bite for`. */
const VERB = /(?<=\b(?:s?he|it|they|will|can|may|and|or) )[a-z]+(?=(?: you)? for $)/;
/** `per vial` and `per minute` are said of what harms the foe. */
const LASTING = /^[a-z. ]{0,20}\bper (?!hit|shot|blast|strike|attack)/i;

function weaponToldAt({ text, line, from, to, lead, topic }: Leftover, isBesideWeapon: boolean): ReadWeapon | null {
  const [telling, rest] = [tellingAt(text, from), text.slice(to, to + 100)];
  const verb = VERB.exec(lead);
  const start = from - lead.length + (verb?.index ?? 0);
  const thing = verb && isWeaponName(verb[0]) ? { name: verb[0], from: start } : telling?.thing;
  if (!thing || hasNoWeapons(topic) || COMPANION.test(lead) || isNoAttack(rest) || LASTING.test(rest)) return null;
  const isArms = ["weapons", "damage"].includes(topic) || isBesideWeapon || WIELDS.test(lead);
  const isType = !thing.name.includes(" ") && typesIn(thing.name).length > 0 && !WIELDS.test(lead);
  const weapon = (isArms && !isType) || endsInWeapon(thing.name) ? weaponOf(thing.name, text.slice(from, to)) : null;
  if (!weapon || mayBeCheck(weapon)) return null;
  const traits = traitsIn(rest);
  describe(weapon, traits);
  return { line, from: thing.from, to: to + traits.length, weapon };
}

export function withLeftWeapons(weapons: readonly ReadWeapon[], left: Leftovers): ReadWeapon[] {
  const all = withEntries(weapons, left);
  for (const dice of left.matches(ANY_DICE)) {
    if (all.length >= STATBLOCK_LIMITS.gear) break;
    const beside = all.findLast(({ line }) => line === dice.line);
    // An entry that has had its damage tells next of its other settings.
    const isSetting = beside && ((beside.nameLine ?? dice.line) < dice.line || beside.weapon.name === dice.entry?.name);
    // After a name, dice are how many there are.
    const isCount = dice.line === left.start && /^[^(]*\($/.test(dice.lead);
    const told = isSetting || isCount ? null : weaponToldAt(dice, beside !== undefined);
    const isKnown = ({ weapon }: ReadWeapon): boolean =>
      weapon.name.toLowerCase().includes(told?.weapon.name.toLowerCase() ?? "");
    if (!told || all.some(isKnown)) continue;
    left.read({ ...told, to: told.from + told.weapon.name.length });
    left.read({ ...told, from: dice.from });
    all.push(told);
  }
  return all.sort((a, b) => a.line - b.line || a.to - b.to);
}
