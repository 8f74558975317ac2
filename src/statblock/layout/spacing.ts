// Many pages put a blank line after every line. Those part nothing, and would hide where the paragraphs are.
import { needsNoPercentage } from "../lists.ts";
import { wordsIn } from "../sentences.ts";
import { isTrait } from "../weapons.ts";

const LEAST_LINES = 12;
/** Of a text's lines, the share that stand alone in one that is double-spaced. */
const SPACED = 0.85;
const [MOST_WORDS, FULL_LINE] = [8, 50];

const isWordsAlone = (line: string): boolean =>
  wordsIn(line) <= MOST_WORDS &&
  !/\d|: \S/.test(line.replace(/ ?\(\D.*\)$| \(?x ?\d+\)?$/, "")) &&
  !needsNoPercentage(line) &&
  !isTrait(line);
const isProse = (line: string): boolean => /^\p{Lu}[^:]*(?: \p{Ll}+,?){4}/u.test(line.slice(0, 80));

/** A title may, and so may a story. What follows a title does not, and nor does the rest of a sentence. */
function mayOpenParagraph(line: string, last: string): boolean {
  const isWrapped = last.length > FULL_LINE && /[\p{L}\d,-]$/u.test(last) && /^\P{Lu}/u.test(line);
  if (/^#|^(?:character )?name:/i.test(line) || line === last) return true;
  if (isWrapped || (isWordsAlone(last) && !last.endsWith("."))) return false;
  return (
    isWordsAlone(line) ||
    (isProse(line) && last.endsWith(".")) ||
    /^[^:\d]{3,40}[:(] ?(?:h\.?p|[sm]\.?d\.?c|x ?\d|\d+\))/i.test(line)
  );
}

/** Wider gaps part the paragraphs, if the text has any. */
export function singleSpaced(lines: readonly string[]): readonly string[] {
  const filled = lines.flatMap((line, at) => (line === "" ? [] : at));
  const alone = filled.filter((at) => !lines[at - 1] && !lines[at + 1]);
  if (filled.length < LEAST_LINES || alone.length < filled.length * SPACED) return lines;
  const gaps = filled.map((at, index) => at - (filled[index - 1] ?? at - 1) - 1);
  const hasWideGaps = gaps.filter((gap) => gap > 1).length > 1;
  return filled.flatMap((at, index) => {
    const [line = "", gap = 0] = [lines[at], gaps[index]];
    const isApart = gap > 1 || (gap === 1 && !hasWideGaps && mayOpenParagraph(line, lines[at - 2] ?? ""));
    return isApart ? ["", line] : line;
  });
}
