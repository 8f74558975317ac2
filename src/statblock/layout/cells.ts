// The cells of a table's rows, as they are typed, pasted or saved by a spreadsheet.
import { HEADINGS, headingWords } from "../headings.ts";
import { OTHER_LABELS, PREFIX, ROLL, STAT_LABELS, TEXT_LABELS } from "../labels.ts";

const LABELS = [
  ...[STAT_LABELS, TEXT_LABELS].flatMap((labels) => Object.values<string>(labels)),
  ...HEADINGS.map(headingWords),
  ROLL,
];
export const LABEL = `(?:${LABELS.join("|")})`;
const IS_LABEL = new RegExp(`^${PREFIX}${LABEL}:?$`, "i");

export function isLabel(cell: string): boolean {
  return IS_LABEL.test(cell);
}

const IS_LIFE_POOL = new RegExp(
  `^${PREFIX}(?:${STAT_LABELS.hp}|${STAT_LABELS.sdc}|${STAT_LABELS.mdc})(?: ?/.*)?:?$`,
  "i",
);

/** Hit points, S.D.C. or M.D.C. */
export const isLifePool = (cell: string): boolean => IS_LIFE_POOL.test(cell);

const IS_OTHER_LABEL = new RegExp(`^(?:${OTHER_LABELS})$`, "i");

/** A label that is known, and is not read. */
export const isOtherLabel = (words: string): boolean => IS_OTHER_LABEL.test(words);

/** Any label, whether it is read or not. */
export const isKnownLabel = (words: string): boolean => isLabel(words) || isOtherLabel(words);

export type Splitter = (line: string) => string[];

const unescaped = (quoted: string): string => quoted.replaceAll('""', '"');

/** A cell is in quotes where it holds the separator. */
function cellsBy(separator: string): Splitter {
  const cell = new RegExp(`(?:^|${separator})(?: *"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, "g");
  return (line) =>
    [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) =>
      (quoted === undefined ? (plain ?? "") : unescaped(quoted)).trim(),
    );
}

/** Columns that are lined up with spaces cannot show which of their cells is blank. */
export const bySpaces: Splitter = (line) => line.split(line.includes("  ") ? / {2}|\t/ : "  ");

/** A table's head. One that is lined up with spaces does not show that its corner is blank. */
export function withCorner(lines: readonly string[], start: number, split: Splitter): string[] {
  const cells = split((lines[start] ?? "").replace(/[\t,;]+$/, ""));
  return split === bySpaces && split(lines[start + 1] ?? "").length === cells.length + 1 ? ["", ...cells] : cells;
}

export const SPLITTERS = [...["\t", ";", ","].map(cellsBy), bySpaces];

const QUOTED = /(?<=^|([\t,;]))"((?:[^"]|""){1,4000})"(?=([\t,;])|$)/gm;

/** A spreadsheet quotes a cell of several lines. One in a row becomes a list, and one by itself keeps its lines. */
export function withoutBreaksInCells(text: string): string {
  return text.replace(QUOTED, (cell: string, before: string | undefined, inner: string, after: string | undefined) => {
    if (!inner.includes("\n")) return cell;
    if ((before ?? after) === undefined) return unescaped(inner);
    const items = inner.split("\n").map((item) => item.trim().replace(/[,;]$/, ""));
    return `"${items.filter(Boolean).join(", ")}"`;
  });
}

/** For a row that is not split into cells, such as a label beside its value. */
export function withoutQuotes(line: string): string {
  return line.replace(QUOTED, (cell: string, before: string | undefined, inner: string) =>
    before === undefined ? cell : unescaped(inner),
  );
}
