// Whether a value that is given again begins another foe, or is more about the one above.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { ARMOUR_WORDS, NOT_THE_BODY } from "./labels.ts";
import { type Given, hasLifePool, LIFE_POOLS, RANK, type RankedLine } from "./ranks.ts";
import { A_STATE } from "./titles.ts";
import { isSameValue } from "./values.ts";
import { isWeaponName } from "./weapons.ts";

export interface OpenFoe {
  readonly start: number;
  readonly given: Given;
  /** The rank of its title, once it has been given anything. */
  rank: number;
  title?: string | undefined;
  hasForms?: true;
  hasAlignment?: true;
}

/** The foe so far, and what may be the next. */
interface Pair {
  readonly foe: OpenFoe;
  /** What that foe was given above the next one's first row. */
  readonly above: readonly string[];
  readonly first: RankedLine;
  readonly given: Given;
  /** The keys that both have, and those of them whose values differ. */
  readonly shared: readonly string[];
  readonly differing: readonly string[];
}

const scoresAmong = (keys: Iterable<string>): number =>
  [...keys].filter((key) => ATTRIBUTE_KEYS.some((score) => score === key)).length;
const isCreature = (given: Given): boolean => given.has("hp") || scoresAmong(given.keys()) > 2;

function byLabelledName({ foe, above, first, given, shared, differing }: Pair): boolean {
  // A post can open with the name and the pools, or with the scores that a class asks for.
  const isOpening = given.get("name") === foe.title || scoresAmong(above) === above.length;
  const isSummary =
    above.includes("hp") && !differing.includes("hp") && scoresAmong(above) === 0 && !above.includes("name");
  if (isOpening && (above.length <= 2 || isSummary)) return false;
  // A name with no pool after it, and nothing that is given again, is that of the foe above, if that has none.
  if (!foe.given.has("name") && shared.length === 0 && !hasLifePool(given) && !isCreature(given)) return false;
  return foe.given.size > 1 && (isCreature(given) || !first.place.isHeaded || hasLifePool(given));
}

/** It follows another that has no title, or else is a whole foe that differs in much. */
function withNoTitle({ foe, first, given, differing }: Pair): boolean {
  if (foe.hasForms) return false;
  // `The Guest is a ghost` brings in someone new, unless it names the foe above.
  const known = (foe.given.get("name") ?? foe.title ?? "").split(" ");
  const isNew =
    first.rank === RANK.sentence && !known.some((word) => word.length > 3 && first.line.text.includes(word));
  if (isNew && differing.includes("hp")) return true;
  if (foe.rank < RANK.plain) return given.has("hp") || scoresAmong(differing) > 0;
  return given.has("hp") && hasLifePool(foe.given) && differing.length > 2;
}

/** A recap says less and changes nothing, a summary can stand above the block, and a second form has the mind of the first. */
function isSameFoe({ foe, above, given, shared, differing }: Pair): boolean {
  const isRecap = foe.rank === RANK.labelled || (shared.length > 1 && shared.length < foe.given.size);
  const isBelowSummary = shared.length > 0 && above.length <= 2 && given.size > above.length + 2;
  const hasSameMind = ["iq", "me", "ma"].every((key) => shared.includes(key) && !differing.includes(key));
  return (differing.length === 0 && (isRecap || isBelowSummary)) || (foe.given.has("name") && hasSameMind);
}

/** With only S.D.C. or M.D.C., it may be someone's armour, weapon or vehicle. */
function byPoolAlone({ foe, first: { rank, place }, given }: Pair, title: string): boolean {
  const isGear = ARMOUR_WORDS.test(title) || NOT_THE_BODY.test(title);
  if (!isGear && rank >= RANK.inline && given.has("attacks") && place.topic === "own") return true;
  const isThing = isGear || isWeaponName(title.split(" ").at(-1) ?? "");
  if (!foe.given.has("hp") && !foe.given.has("iq")) return !isThing || rank > RANK.inline;
  const isOfGear = place.isHeaded && ["gear", "armour", "spells", "psionics", "abilities"].includes(place.topic);
  return !isThing && !isOfGear && (rank >= RANK.inline || foe.rank === rank);
}

function byTitle(pair: Pair): boolean {
  const { foe, first, given, differing } = pair;
  const title = first.line.tokens[0]?.text ?? "";
  if (isSameFoe(pair) || (A_STATE.test(title) && !/: \p{Lu}/u.test(title))) return false;
  // Foes in one text are mostly named in one way.
  if (foe.rank === RANK.labelled && !(hasLifePool(given) && hasLifePool(foe.given))) return false;
  if (hasLifePool(given)) return isCreature(given) || byPoolAlone(pair, title);
  const scores = scoresAmong(differing);
  if (first.rank === RANK.inline) return foe.rank === first.rank && (scores > 0 || !hasLifePool(foe.given));
  return scores > 2 && first.rank >= foe.rank;
}

/** It has an alignment of its own, and a whole set of scores that differ. No second form or mount has both. */
function isWholeSheet({ foe, differing }: Pair, hasAlignment: boolean): boolean {
  return foe.hasAlignment === true && hasAlignment && scoresAmong(differing) > 4;
}

/** `given` is what a foe that began at the row `first` would have. */
export function isAnother(
  foe: OpenFoe,
  first: RankedLine,
  given: Given,
  above: readonly string[],
  hasAlignment: boolean,
): boolean {
  const shared = [...given.keys()].filter((key) => above.includes(key));
  const differing = shared.filter((key) => !isSameValue(foe.given.get(key), given.get(key)));
  const pair = { foe, above, first, given, shared, differing };
  if (isWholeSheet(pair, hasAlignment)) return true;
  if (first.rank === RANK.labelled) return byLabelledName(pair);
  // A foe that has had its scores has its pools still to come.
  const isUnfinished = scoresAmong(above) > 4 && !above.some((key) => LIFE_POOLS.includes(key));
  if (isUnfinished && scoresAmong(differing) < 3) return false;
  return first.rank < RANK.plain ? withNoTitle(pair) : byTitle(pair);
}
