// `Iron, which it never met in life, does double damage, and its wounds close at a rate of 2D6 per melee.`
import type { StatBlock, TraitList } from "../block.ts";
import { opensWithLimit } from "../qualifiers.ts";
import { A_TYPE, HEALED_POINTS, typesIn } from "../traits.ts";
import { COUNT, readPool } from "../values.ts";
import { hasCondition, isOfAnotherBeing } from "./leads.ts";
import type { Leftover, Leftovers } from "./text.ts";

const { raw } = String;

/** A word before a type narrows it, as `normal` does, unless it is one of these. */
const OPENS = raw`(?<=^|[.,;:(] ?|\b(?:and|but|so|that|while|since|means?|is|both|the) )`;
const TYPES = raw`(?:the )?${A_TYPE}(?:(?:,|,? and|,? or) (?:to |from |the |other )?${A_TYPE}){0,8}`;
const BETWEEN = raw`(?:(?!${A_TYPE}|\b(?:not|but|nor)\b|n't)[a-z, ']){1,60}?`;
/** What follows changes nothing. */
const ENDS = raw`(?= ?(?:$|[,.;(!]|and\b|but\b|as\b|because|at all|obviously|whatsoever|in either|whichever))`;
const TO_IT = "(?: (?:to|on) (?:him|her|it|them))?";
const does = (amount: string): string =>
  raw`${OPENS}(?<types>${TYPES})${BETWEEN}(?:do|does|inflicts?|deals?|makes?) (?:him |her |it |them )?(?:only )?(?:${amount})${TO_IT}${ENDS}`;

const PATTERNS: readonly (readonly [TraitList, RegExp])[] = (
  [
    ["immune", does("no (?:damage|harm)|nothing")],
    [
      "immune",
      raw`${OPENS}(?<types>${TYPES}) (?:ha(?:s|ve) no effect|can(?:'t|not) (?:hurt|harm) (?:him|her|it|them))${TO_IT}${ENDS}`,
    ],
    [
      "immune",
      raw`(?<!not |n't |no means |almost |nearly )(?:immune to|impervious to|can(?:'t|not) be (?:harmed|hurt) by) (?<types>${TYPES})${ENDS}`,
    ],
    ["resistant", does("half(?: damage)?")],
    ["vulnerable", does("double(?: damage)?")],
    ["vulnerable", raw`(?:takes?|suffers?) double damage from (?<types>${TYPES})${ENDS}`],
  ] as const
).map(([list, source]) => [list, new RegExp(source, "gi")]);

const HEALS = new RegExp(
  raw`\b(${COUNT}) ?${HEALED_POINTS} (?:at the (?:start|end) of )?(?:per|each|every|a) (?:melee(?: round)?|round)(?! (?:if|when|while|of))`,
  "gi",
);

const SAYS_HEALS = /\b(?:regen\w*|heal\w*|recovers?|mends?|rate of|back)\b.{0,40}$/i;

const isOwn = ({ topic, lead }: Leftover): boolean =>
  !["spells", "psionics", "skills", "gear", "armour", "weapons", "damage", "form"].includes(topic) &&
  !hasCondition(lead.replace(/, while $/, "")) &&
  !isOfAnotherBeing(lead) &&
  !opensWithLimit(lead);

export function readLeftTraits(block: StatBlock, left: Leftovers): void {
  for (const [list, pattern] of PATTERNS)
    for (const found of left.matches(pattern).filter(isOwn)) {
      const known = [block.immune, block.resistant, block.vulnerable].flat();
      const types = typesIn(found.match.groups?.types ?? "").filter((type) => !known.includes(type));
      if (types.length === 0) continue;
      block[list] = [...(block[list] ?? []), ...types];
      left.read(found);
    }
  const heals =
    block.regenerates === undefined
      ? left.matches(HEALS).find((one) => SAYS_HEALS.test(one.lead) && isOwn(one))
      : undefined;
  const amount = heals && readPool(heals.match[1] ?? "", {}, 1).value;
  if (!heals || amount === undefined) return;
  block.regenerates = String(amount);
  left.read(heals);
}
