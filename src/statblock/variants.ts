// A foe that is given as changes to another has what that one has, wherever it says nothing else.
import type { Account } from "./account.ts";
import {
  BLOCK_POOLS,
  BLOCK_TEXTS,
  type NumberKey,
  RANGES,
  type StatBlock,
  STATBLOCK_LIMITS,
  TRAIT_LISTS,
} from "./block.ts";
import { isOtherLabel } from "./layout/cells.ts";
import { STAT_LABELS, wholeLabel } from "./labels.ts";
import { hasStat, type Line, type TokenOf } from "./token.ts";

/** `Same as the Guard`, with nothing before it on its line but words. */
export function likenessOn({ tokens }: Line): TokenOf<"likeness"> | undefined {
  const first = tokens.find(
    ({ kind, text }) => !["words", "break", "aside"].includes(kind) || isOtherLabel(text.slice(0, -1)),
  );
  return first?.kind === "likeness" ? first : undefined;
}

const singulars = (words: string): string[] => words.toLowerCase().match(/\p{L}{2,}?(?=e?s?(?!\p{L}))/gu) ?? [];

/** `The Ushers` and `an usher` both call `Ushers (x6)`. */
export function calls(words: string, name: string): boolean {
  const known = singulars(name);
  return (
    /^(?:above|previous|(?:his|her) (?:brother|sister|twin))\b/i.test(words) ||
    singulars(words).every((word) => known.includes(word))
  );
}

const WITHOUT = /\b(?:instead of|in place of|swaps?|replaces?|minus|without|loses|no) [^.;\n]{1,60}/gi;
const ALL_ITS_WEAPONS = /\breplace the ones|\bnothing else\b|\bunarmed\b|\bno weapons\b/i;
const FIGURES = [...BLOCK_POOLS, ...(Object.keys(RANGES) as NumberKey[])];

/** Says whether there was room for all of the other foe's gear, skills and powers. */
function takeFrom(block: StatBlock, base: StatBlock, unread: string): boolean {
  // `One extra attack` is not read, and leaves the other foe's number wrong for this one.
  const isChanged = (label: string): boolean => wholeLabel(label).test(unread);
  const labels: Readonly<Record<string, string>> = STAT_LABELS;
  const fill = (own: object, from: object): void => {
    const left = Object.entries(from).filter(([key]) => !(key in own) && !isChanged(labels[key] ?? key));
    Object.assign(own, Object.fromEntries(left.filter(([, value]) => value !== undefined)));
  };
  const hasPool = block.hp !== undefined;
  const keys = [...FIGURES, ...BLOCK_TEXTS, "style", "trained", "nature", "regenerates", "plusAttributes"] as const;
  fill(block, Object.fromEntries(keys.map((key) => [key, base[key]])));
  if (!hasPool && base.tier && isChanged(STAT_LABELS.mdc)) delete block.hp;
  else if (!hasPool && base.tier) block.tier = base.tier;
  for (const group of ["attributes", "totals", "saves"] as const) fill(block[group], base[group]);

  const own = TRAIT_LISTS.flatMap((list) => block[list] ?? []);
  for (const list of TRAIT_LISTS) {
    const kept = base[list]?.filter((type) => !own.includes(type) && !isChanged(type)) ?? [];
    if (kept.length > 0) block[list] = [...kept, ...(block[list] ?? [])];
  }

  const dropped = singulars(block.text.match(WITHOUT)?.join(" ") ?? "");
  const add = <T extends { readonly name: string }>(list: T[], from: readonly T[], most: number): boolean => {
    const isKept = ({ name }: T): boolean =>
      !dropped.includes(singulars(name).at(-1) ?? "") &&
      !list.some((one) => one.name.toLowerCase() === name.toLowerCase());
    const [kept, room] = [from.filter(isKept), most - list.length];
    list.unshift(...kept.slice(0, room));
    return kept.length <= room;
  };
  const isArmoured = block.armour.length > 0 || /\b(?:no|without) armou?r|unarmou?red/i.test(block.text);
  const { gear, listed } = STATBLOCK_LIMITS;
  return [
    add(block.weapons, ALL_ITS_WEAPONS.test(block.text) ? [] : base.weapons, gear),
    add(block.armour, isArmoured ? [] : base.armour, gear),
    add(block.skills, base.skills, listed),
    add(block.powers, base.powers, listed),
    add(block.sections, base.sections, gear),
  ].every(Boolean);
}

/** The nearest foe with that name, or else with a short line of those words. */
function baseOf(words: string, above: readonly StatBlock[]): StatBlock | undefined {
  const hasLine = ({ text }: StatBlock): boolean =>
    text.split("\n", 20).some((line) => line.length < 30 && calls(words, line));
  return above.findLast(({ name }) => calls(words, name)) ?? above.slice(-5).findLast(hasLine);
}

/** Fills a block in from the nearest foe above that it says it is like. */
export function readLikeness(
  block: StatBlock,
  lines: readonly Line[],
  above: readonly StatBlock[],
  account: Account,
): void {
  for (const [line, own] of lines.entries()) {
    const likeness = likenessOn(own);
    const base = likeness && baseOf(likeness.of, above);
    // Further down, it is likelier to be said of a weapon or a spell.
    if (!likeness && hasStat(own.tokens, /^(?:hp|[sm]dc|iq)$/)) return;
    if (!likeness || !base) continue;
    account.read({ ...likeness, line });
    // A change is a few words, and a story is many.
    const unread = account.stretches().filter(({ mark, text }) => mark === "unread" && text.length < 50);
    const fits = takeFrom(block, base, unread.map(({ text }) => text).join("\n"));
    return account.read({ ...likeness, line }, fits ? "variant" : "tooMany");
  }
}
