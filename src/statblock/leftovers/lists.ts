// Skills and powers within sentences: `She is a fair hand at Tracking (65%), and can use Far Sight for 4 I.S.P.`
import type { BlockPower, StatBlock } from "../block.ts";
import { poolUnder } from "../headings.ts";
import { dotted, IS_NOTHING } from "../labels.ts";
import { isKnownLabel } from "../layout/cells.ts";
import { NO_SKILL, poolNamed } from "../lists.ts";
import { isOfAnotherBeing } from "./leads.ts";
import type { Leftover, Leftovers } from "./text.ts";

const { raw } = String;

const WORD = raw`\p{Lu}[\p{L}'/-]{1,20}`;
/** Words with capitals, which a word without them leads up to. */
const NAME = raw`(?<=\p{Ll}[,:]? |[\n.)](?:,| and| or|, and) |\p{Ll} \()(?<!\p{Lu}\p{L}{0,20} )(?<name>${WORD}(?::? (?:(?:of|the|in|to|and|&|of the|in the) )?${WORD}){0,4})`;
const SKILL = new RegExp(raw`${NAME},?(?: at| of)? \(?(?<number>\d{1,3})%\)?`, "gu");
const POOL = `(?:${["ppe", "isp"].flatMap((pool) => [pool, pool.toUpperCase()].map(dotted)).join("|")})`;
const POWER = new RegExp(
  raw`${NAME}(?: \((?=\d+\)|\d+ [IPip])| for | at (?:a cost of )?|,? (?:wh?ich )?costs )(?<number>\d{1,3})(?: ?${POOL}|(?=[,.)]| and ))\)?`,
  "gu",
);

const mayBeOwn = ({ topic, lead }: Leftover, name: string): boolean =>
  !["weapons", "damage", "armour", "gear", "vulnerable"].includes(topic) &&
  !isOfAnotherBeing(lead) &&
  !isKnownLabel(name) &&
  !IS_NOTHING.test(name);

export function readLeftLists(block: StatBlock, left: Leftovers): void {
  for (const found of left.matches(SKILL)) {
    const { name = "", number } = found.match.groups ?? {};
    const isSkill =
      !/\bexcept\b/.test(found.lead) && mayBeOwn(found, name) && !NO_SKILL.test(name) && !poolUnder(found.topic);
    if (isSkill) left.add(block.skills, { name, percent: Number(number) }, found);
  }
  // One that names no pool has that of its heading, or of the power before it on its line.
  let last: { line: number; pool: BlockPower["pool"] } | undefined;
  for (const found of left.matches(POWER)) {
    const { name = "", number } = found.match.groups ?? {};
    const pool = poolNamed(found.match[0]) ?? (last?.line === found.line ? last.pool : poolUnder(found.topic));
    if (!pool || !mayBeOwn(found, name)) continue;
    last = { line: found.line, pool };
    left.add(block.powers, { name, pool, cost: Number(number) }, found);
  }
}
