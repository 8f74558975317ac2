import { type Refusal, refusal } from "../rules/facts.ts";
import { BLOCK_LISTS, type StatBlock, STATBLOCK_LIMITS } from "./block.ts";
import { blockOf, type FoeReading } from "./foe.ts";
import { withoutMarks } from "./layout/bare.ts";
import { withoutHtml } from "./layout/html.ts";
import { splitLines } from "./layout/lines.ts";
import { withoutRecords } from "./layout/records.ts";
import { withShared } from "./shared.ts";
import { type Passage, passageOf, passagesOf } from "./split.ts";
import { hasStat, type Line } from "./token.ts";

const withoutFigures = (line: Line): Line => (hasStat(line.tokens, /./) ? { ...line, tokens: [] } : line);

/**
 * Text with no name and no value is no foe, and nor is a story above the first. It goes with the one below, or else with
 * the last.
 */
function foesOf(passages: readonly Passage[]): FoeReading[] {
  const earlier: StatBlock[] = [];
  const read = passages.map((passage, at) => {
    const reading = blockOf(passage, earlier);
    earlier.push(reading.block);
    return { ...reading, passage, at };
  });
  if (read.every(({ isBlank }) => isBlank)) return [];
  const first = read.findIndex(({ isStory }) => !isStory);
  const foes = read.filter(({ at, isBlank, block }) => at >= first && !(isBlank && block.name === ""));
  const linesOf = (from: number, to?: number): Line[] => passages.slice(from, to).flatMap(({ lines }) => lines);
  return foes.map((foe, index) => {
    const { passage, at } = foe;
    const between = linesOf((foes[index - 1]?.at ?? -1) + 1, at);
    const above = index === 0 ? between.map(withoutFigures) : between;
    const below = index === foes.length - 1 ? linesOf(at + 1) : [];
    if (above.length + below.length === 0) return foe;
    const title = passage.title && { ...passage.title, line: passage.title.line + above.length };
    return blockOf({ ...passage, lines: [...above, ...passage.lines, ...below], title }, earlier.slice(0, at));
  });
}

/** Brackets and quotes mean something, so a reading without them must give much more. */
const [GAIN, MORE_VALUES] = [1.25, 3];

const valuesIn = (foes: readonly FoeReading[]): number =>
  foes.flatMap(({ block }) => [
    ...[block, block.attributes, block.totals, block.saves].flatMap(Object.values).filter(Number.isFinite),
    ...BLOCK_LISTS.flatMap((list): readonly object[] => block[list]),
  ]).length;

/** Where the marks of a text stand in the way, it is read without them, and every value is a guess. */
function withoutItsMarks(text: string, foes: FoeReading[]): FoeReading[] {
  if (foes.length > 0 && !foes.some(({ isUnfamiliar }) => isUnfamiliar)) return foes;
  const passages = passagesOf(splitLines(withoutMarks(text)));
  if (passages.length > STATBLOCK_LIMITS.blocks) return foes;
  const bare = foesOf(passages.map((passage) => ({ ...passage, isUnfamiliar: true })));
  const isSplit = foes.length > 0 && bare.length > foes.length;
  return !isSplit && valuesIn(bare) >= valuesIn(foes) * GAIN + MORE_VALUES ? bare : foes;
}

/** Reads one stat block or many, as people type them. What it guesses is in each block's `doubts`. */
export function readStatBlocks(pasted: string): StatBlock[] | Refusal {
  const { characters, lines, line, blocks: most } = STATBLOCK_LIMITS;
  const text = pasted.length > characters ? pasted : withoutHtml(withoutRecords(pasted));
  if (text.length > characters) return refusal("statblockLong", { most: characters });
  const typed = text.split(/\r\n?|\n/);
  if (typed.length > lines) return refusal("statblockLines", { most: lines });
  const long = typed.findIndex((one) => one.length > line);
  if (long >= 0) return refusal("statblockLine", { line: long + 1, most: line });
  const passages = passagesOf(splitLines(text));
  if (passages.length > most) return refusal("statblockMany", { count: passages.length, most });
  const foes = withoutItsMarks(text, foesOf(withShared(passages)));
  return foes.length > 0 ? foes.map(({ block }) => block) : refusal("statblockNone");
}

/** Reads blocks again as one foe, where they were wrongly taken for several. */
export function joinBlocks(blocks: readonly StatBlock[]): StatBlock {
  const lines = splitLines(blocks.map(({ text }) => text).join("\n\n"));
  // A block's text has had its lost breaks put back, which are still guesses.
  const isRunOn = blocks.some(({ doubts }) => doubts.some(({ reason }) => reason === "runOn"));
  return blockOf(passageOf(isRunOn ? lines.map((line) => ({ ...line, isRunOn })) : lines)).block;
}
