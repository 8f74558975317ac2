// `Coat of Hulls: armour pieced together from a hundred ships. It has 2,000 M.D.C.`
import { RANGES, type StatBlock } from "../block.ts";
import { CLOTHING, dotted, MDC, namesGarment, SDC } from "../labels.ts";
import { thingNamedIn } from "../noun-phrases.ts";
import { isOfAnotherBeing } from "./leads.ts";
import type { Leftovers } from "./text.ts";

const { raw } = String;

const NUMBER = raw`\d{1,3}(?:,\d{3})?|\d{4,6}`;
const capacity = (label: string): string =>
  raw`(?:(?<![\w+-])(?<before>${NUMBER}) (?:${label})|(?:${label}):? (?:of )?(?<after>${NUMBER})(?![\dd]))`;
/** Mega-damage armour needs no rating. */
const FIGURES = [
  new RegExp(capacity(MDC), "gi"),
  new RegExp(raw`\b${dotted("ar")}:? (?:of )?(?<ar>\d\d?)(?:,| with| and| /) ${capacity(SDC)}`, "gi"),
  new RegExp(
    raw`\b${dotted("ar")}:? (?<ar>\d\d?), (?:head:? \S+, )?(?:torso|(?:main )?body):? (?<after>${NUMBER})\b`,
    "gi",
  ),
];
/** What is said of armour that the foe does not have on. */
const NOT_WORN =
  /\b(?:none|can wear|spare|old|sells?|sale|creates?|casts?|summons?|against|through|repairs?|regrows?|heals?|gains?|be made|often|troops|in)\b/i;

/** Gives a suit to a foe that has none, and has a pool of its own. */
export function readLeftArmour(block: StatBlock, left: Leftovers): void {
  if (block.hp === undefined || block.sections.length > 0 || block.armour.some(({ slot }) => slot === "body")) return;
  for (const found of FIGURES.flatMap((pattern) => left.matches(pattern))) {
    const { text, from, line, lead, entry, topic, match } = found;
    const said = text.slice(0, from);
    const isSaid = entry ? /\barmou?r\b/i.test(said) || CLOTHING.test(entry.name) : namesGarment(lead);
    if (
      !isSaid ||
      /^value/i.test(text) ||
      NOT_WORN.test(lead) ||
      isOfAnotherBeing(said) ||
      ["spells", "psionics"].includes(topic)
    )
      continue;
    const thing =
      entry ??
      thingNamedIn(
        lead.replace(/^[^:]*: /, ({ length }) => " ".repeat(length)),
        namesGarment,
      );
    const { before, after, ar } = match.groups ?? {};
    if (!thing || /helm|shield/i.test(thing.name) || Number(ar) > RANGES.naturalAr[1]) continue;
    const sdc = Number((before ?? after)?.replace(",", ""));
    block.armour.push({
      name: thing.name,
      slot: "body",
      ar: Number(ar ?? 0),
      sdc,
      ...(ar === undefined && { tier: "mdc" }),
    });
    const start = entry ? 0 : from - lead.length;
    left.read({ line, from: start + thing.from, to: start + thing.to });
    return left.read(found);
  }
}
