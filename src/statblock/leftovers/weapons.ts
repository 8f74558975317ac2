// `He also drags around a parking meter that does 3D6.`
import { STATBLOCK_LIMITS } from "../block.ts";
import { COMPANION } from "../labels.ts";
import { hasNoWeapons } from "../qualifiers.ts";
import { typesIn } from "../traits.ts";
import { DICE } from "../values.ts";
import { isNoAttack, tellingAt, WIELDS } from "../weapon-names.ts";
import type { ReadWeapon } from "../weapon-reader.ts";
import { describe, endsInWeapon, isWeaponName, mayBeCheck, traitsIn, weaponOf } from "../weapons.ts";
import type { Leftover, Leftovers } from "./text.ts";
import { withEntries } from "./weapon-entries.ts";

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
