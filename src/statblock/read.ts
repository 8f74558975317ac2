import { type Refusal, refusal } from "../rules/facts.ts";
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { Account } from "./account.ts";
import { sortArmour, type Stat } from "./armour.ts";
import { BLOCK_POOLS, type NumberKey, RANGES, type StatBlock, STATBLOCK_LIMITS } from "./block.ts";
import { readBonuses, withAddition } from "./bonus-reader.ts";
import { choose } from "./claims.ts";
import { noteOtherColumns, noteSecondPools, noteSubjects } from "./doubts.ts";
import { guessBodyPlan, guessType } from "./guesses.ts";
import { withoutHtml } from "./html.ts";
import { withoutJson } from "./json.ts";
import { readHeight, readRangeAfter } from "./leftovers.ts";
import { splitLines } from "./lines.ts";
import { armsAfterList } from "./locations.ts";
import { outline } from "./outline.ts";
import { additionIn } from "./plus-attributes.ts";
import { BlockReader } from "./reader.ts";
import { readSections } from "./sections.ts";
import { withoutName } from "./names.ts";
import { type Passage, passageOf, passagesOf } from "./split.ts";
import { readTexts } from "./texts.ts";
import type { Line } from "./token.ts";
import { withWhoBelow } from "./unlabelled.ts";
import { type Reading, readPool, readValue, within } from "./values.ts";

const MOST_SCORE = 1000;

/** Pools come last, because their dice can name attributes and go by level. */
function readStats(block: StatBlock, stats: readonly Stat[], account: Account): void {
  const chosen = <T>(key: string, read: (typed: string) => Reading<T>): T | undefined =>
    choose(
      stats.filter((stat) => stat.key === key).map((stat) => [stat, read(stat.value)]),
      account,
    );
  for (const key of ATTRIBUTE_KEYS) {
    const value = chosen(key, (typed) => within(readValue(key, typed), 0, MOST_SCORE));
    if (value !== undefined) block.attributes[key] = value;
  }
  for (const key of Object.keys(RANGES) as NumberKey[]) {
    const value = chosen(key, (typed) => within(readValue(key, typed), RANGES[key][0], RANGES[key][1]));
    if (value !== undefined) block[key] = value;
  }
  const pool = (typed: string): Reading<number | string> => readPool(typed, block.attributes, block.level ?? 1);
  // With no hit points it would be made dead.
  const life = (typed: string): Reading<number | string> =>
    pool(typed).value === 0 ? { doubt: "outOfRange" } : pool(typed);
  for (const key of BLOCK_POOLS) {
    const value = chosen(key, key === "hp" ? life : pool);
    if (value !== undefined) block[key] = value;
  }
  // A creature of mega-damage has that one pool, and dies without it.
  const mdc = chosen("mdc", (typed) => (block.hp === undefined ? life(typed) : {}));
  if (mdc !== undefined) Object.assign(block, { hp: mdc, tier: "mdc" });
}

/** A weapon whose bonus is just the damage bonus has likely had it added already. */
function readWeapons(
  block: StatBlock,
  { weapons, parts }: BlockReader,
  lines: readonly Line[],
  account: Account,
): void {
  const bonus = block.totals.damage ?? (block.attributes.ps ?? 0) - 15;
  // The weapons below a list by location that is not the foe's are likely a vehicle's.
  const list = block.sections.length === 0 ? parts.find(({ isMain }) => isMain)?.line : undefined;
  const mounted = list === undefined || block.tier ? [] : armsAfterList(lines.slice(list)).map((at) => list + at);
  for (const { weapon, ...span } of weapons.all) {
    block.weapons.push(weapon);
    readRangeAfter(weapon, span, lines[span.line]?.text ?? "", account);
    if (/x[2-9]$/.test(weapon.damage)) account.note(span, "multiplied");
    if (mounted.includes(span.line)) account.note(span, "elsewhere");
    if (bonus > 0 && weapon.damage.endsWith(`+${bonus}`)) account.note(span, "countedTwice");
  }
}

function blockOf(passage: Passage): { block: StatBlock; isBlank: boolean } {
  const typed = passage.lines.map((line) => line.text);
  const account = new Account(typed);
  const reader = new BlockReader(account);
  const named = withoutName(passage.lines, passage.title, account);
  if (passage.isDoubtful && passage.title) account.note(passage.title, "another");
  // Headings above the title are not this foe's.
  const start = passage.title?.line ?? 0;
  const lines = withWhoBelow(named.lines, start);
  const places = [...outline(lines.slice(0, start)), ...outline(lines.slice(start))];
  for (const [index, line] of lines.entries()) if (places[index]) reader.readLine(line, index, places[index]);

  const { traits, regeneration } = reader.prose;
  const { armour, own } = sortArmour(reader.stats, account);
  const block: StatBlock = {
    name: named.name,
    attributes: {},
    totals: {},
    saves: {},
    weapons: [],
    armour,
    ...reader.prose.lists(),
    sections: [],
    ...traits,
    doubts: [],
    text: typed.join("\n").trim(),
    stretches: [],
  };
  const inTexts = readTexts(block, reader.texts, account);
  readStats(block, [...own, ...inTexts, ...readSections(block, reader.parts, own, account)], account);
  readBonuses(block, withAddition(block, reader.bonuses.all, additionIn(lines), account), account);
  readWeapons(block, reader, lines, account);
  if (!lines.some(({ text }) => /\b(?:height|ht|size)\b(?! level)/i.test(text)))
    readHeight(block, lines, places, account);
  noteSubjects(reader, lines, account);
  noteOtherColumns([...reader.stats, ...reader.bonuses.all], lines, account);
  const heals = choose(
    regeneration.map((claim) => [claim, readPool(claim.value, {}, 1)]),
    account,
  );
  for (let line = 0; line < start; line++) account.noteAllRead(line, "aboveName");
  noteSecondPools(own, lines, account);
  const guessed = { regenerates: heals?.toString(), type: guessType(block), bodyPlan: guessBodyPlan(block) };
  Object.assign(block, Object.fromEntries(Object.entries(guessed).filter(([, value]) => value !== undefined)));
  return {
    block: { ...block, doubts: account.doubts(), stretches: account.stretches() },
    isBlank: [reader.stats, reader.parts, reader.bonuses.all, block.weapons].every(({ length }) => length === 0),
  };
}

/** Text with no name and no value is no foe. It goes with the one below, or else with the last. */
function blocksOf(passages: readonly Passage[]): StatBlock[] {
  const read = passages.map((passage) => ({ passage, ...blockOf(passage) }));
  if (read.every(({ isBlank }) => isBlank)) return [];
  const foes = read.flatMap((one, at) => (one.isBlank && one.block.name === "" ? [] : { ...one, at }));
  const linesOf = (from: number, to?: number): Line[] => passages.slice(from, to).flatMap(({ lines }) => lines);
  return foes.map(({ passage: { lines, title, isDoubtful }, block, at }, index) => {
    const above = linesOf((foes[index - 1]?.at ?? -1) + 1, at);
    const below = index === foes.length - 1 ? linesOf(at + 1) : [];
    if (above.length + below.length === 0) return block;
    return blockOf({
      isDoubtful,
      lines: [...above, ...lines, ...below],
      title: title && { ...title, line: title.line + above.length },
    }).block;
  });
}

/** Reads one stat block or many, as people type them. It never guesses in silence: see each block's `doubts`. */
export function readStatBlocks(pasted: string): StatBlock[] | Refusal {
  const { characters, lines, line, blocks: most } = STATBLOCK_LIMITS;
  const text = pasted.length > characters ? pasted : withoutHtml(withoutJson(pasted));
  if (text.length > characters) return refusal("statblockLong", { most: characters });
  const typed = text.split(/\r\n?|\n/);
  if (typed.length > lines) return refusal("statblockLines", { most: lines });
  const long = typed.findIndex((one) => one.length > line);
  if (long >= 0) return refusal("statblockLine", { line: long + 1, most: line });
  const passages = passagesOf(splitLines(text));
  if (passages.length > most) return refusal("statblockMany", { count: passages.length, most });
  const blocks = blocksOf(passages);
  return blocks.length > 0 ? blocks : refusal("statblockNone");
}

/** Reads blocks again as one foe, where they were wrongly taken for several. */
export function joinBlocks(blocks: readonly StatBlock[]): StatBlock {
  return blockOf(passageOf(splitLines(blocks.map(({ text }) => text).join("\n\n")))).block;
}
