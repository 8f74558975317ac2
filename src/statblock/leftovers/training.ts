// `He learned basic hand to hand, for a total of five attacks per melee, and a natural 19 or 20 is a critical strike.`
import { RANGES, type StatBlock } from "../block.ts";
import { STYLES } from "../labels.ts";
import { styleIn } from "../texts.ts";
import { readValue, within } from "../values.ts";
import { isAlwaysSo } from "./leads.ts";
import type { Leftover, Leftovers } from "./text.ts";

const { raw } = String;

/** Words before the attacks that something takes or costs. */
const SPENT =
  /\b(?:as|uses?|using|up|takes?|costs?|spends?|requires?|adds?|plus|than|or|of (?:his|her|its|their))\s*$/i;
const HAS = /\b(?:has|have|gets?|makes?)(?: but| only| just)?\s*$/i;

function readNumber(
  block: StatBlock,
  key: "attacks" | "critOn" | "knockoutOn",
  typed: string,
  at: Leftover,
  left: Leftovers,
): void {
  const { value, doubt } = within(readValue(key, typed), RANGES[key][0], RANGES[key][1]);
  if (value === undefined || block[key] !== undefined || !isAlwaysSo(at)) return;
  block[key] = value;
  left.read(at, doubt);
}

/** The rest of a clause after the dice's face. */
const naturalThen = (what: string): RegExp =>
  new RegExp(
    raw`\bnatural (1\d|20)(?:(?:,| or|, or| ?-) ?(?:1\d|20)){0,6}(?: or (?:better|higher))?(?:(?!natural)[^.;\n\d]){1,60}?(?:${what})`,
    "gi",
  );
const NATURALS = [
  ["critOn", naturalThen("critical")],
  ["knockoutOn", naturalThen(raw`knock(?:s|ed)?(?: \w+){0,2}[ -]?(?:out|senseless)`)],
] as const;

const HAND_TO_HAND = "(?:hand[- ]to[- ]hand|hth)";
const STYLE = new RegExp(raw`\b(?:(${STYLES})(?: in| at)? ${HAND_TO_HAND}|${HAND_TO_HAND}:? (${STYLES}))\b`, "gi");

export function readLeftTraining(block: StatBlock, left: Leftovers): void {
  for (const stat of left.tokens("stat")) {
    const { key, value, text, form } = stat.token;
    const isCount =
      form === "valueFirst" && !SPENT.test(stat.lead) && (/melee|round/i.test(text) || HAS.test(stat.lead));
    if (key === "critOn" || key === "knockoutOn" || (key === "attacks" && isCount))
      readNumber(block, key, value, stat, left);
  }
  for (const [key, pattern] of NATURALS)
    for (const natural of left.matches(pattern)) readNumber(block, key, natural.match[1] ?? "", natural, left);
  const style = block.trained === undefined ? left.matches(STYLE).find((one) => isAlwaysSo(one)) : undefined;
  if (!style) return;
  Object.assign(block, { trained: true, style: styleIn(style.match[1] ?? style.match[2] ?? "") });
  left.read(style);
}
