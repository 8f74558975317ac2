// Labels that stand apart from their values: below them, after them, or all together in a list.
import { bySpaces, isKnownLabel, isLabel, LABEL } from "./cells.ts";
import { STAT_LABELS } from "../labels.ts";

const { raw } = String;

const cellsOf = (line = ""): string[] => (line.includes("\t") ? line.split("\t") : bySpaces(line.trim()));
const bare = (cell: string): string => cell.replace(/^\((.*)\)$/, "$1");
const IS_OF_NUMBER = new RegExp(`^(?:${Object.values(STAT_LABELS).join("|")})$`, "i");

function labelsOn(line: string | undefined): string[] | null {
  const cells = cellsOf(line).map(bare);
  return cells.some(isLabel) && cells.every((cell) => !cell.endsWith(":") && isKnownLabel(cell)) ? cells : null;
}

/** Whether a line has a value for each label, but for blanks at its end. A single one must be a number. */
function fits(line: string | undefined, labels: readonly string[]): boolean {
  const cells = cellsOf(line);
  const isValue = (cell: string, at: number): boolean =>
    (/^[+-]?\d[^:]{0,12}$/.test(cell) && !/[a-z]{4}|\d (?:to|on)\b/i.test(cell)) ||
    (labels.length > 1 && cell !== "" && !IS_OF_NUMBER.test(labels[at] ?? "") && !isLabel(cell) && !cell.includes(":"));
  // `Field | Value` is a table's head.
  if (/^value$/i.test(cells[1] ?? "")) return false;
  return cells.length <= labels.length && cells.length * 2 > labels.length && cells.every(isValue);
}

/** Rows of values and of labels that take turns. Where values come first and labels last, each label is a caption. */
export function withCaptionsAbove(lines: readonly string[]): string[] {
  const labels = lines.map(labelsOn);
  const isPairAt = (at: number): boolean => fits(lines[at], labels[at + 1] ?? []);
  const pairsAt = (at: number): string =>
    cellsOf(lines[at])
      .map((cell, column) => `${labels[at + 1]?.[column]}: ${cell}`)
      .join("\t");
  const turned: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    while (isPairAt(end)) end += 2;
    const [above, last] = [labels[start - 1], labels[end - 1]];
    // One value over one label may be anything.
    const isCaptioned =
      (end > start + 2 || (end > start && (last?.length ?? 0) > 1)) &&
      !(above && fits(lines[start], above)) &&
      !fits(lines[end], last ?? []);
    end = Math.max(end, start + 1);
    for (let at = start; at < end; at += isCaptioned ? 2 : 1)
      turned.push(isCaptioned ? pairsAt(at) : (lines[at] ?? ""));
  }
  return turned;
}

const VALUE_THEN_NAME = /^\t*(\+\d{1,2}|\d{2,6}|\d\d ?%|\d+d\d[\w+]*(?: [ms]\.?d\.?c?\.?)?)\t+(\p{L}[^\t]{1,60})$/iu;

/** In a list of two columns, each value can stand before what it is of. */
export function withNamesFirst(lines: readonly string[]): string[] {
  const rows = lines.map((line) => VALUE_THEN_NAME.exec(line));
  return lines.map((line, at) => {
    const [, value, name] = rows[at] ?? [];
    const isInList = (rows[at - 1] ?? rows[at + 1]) && !/\d%|\dd\d/i.test(name ?? "");
    return name && isInList ? name.replace(/( \(range.*)?$/i, `\t${value}$1`) : line;
  });
}

const PAIR = raw`[+-]?\d{1,4} (?:${LABEL})`;
const VALUES_FIRST = new RegExp(`^(?:${PAIR} {1,2}){2,12}${PAIR}$`, "i");

/** `12 IQ  9 ME  14 MA`, which would else be read one place off. */
export const withPairsParted = (line: string): string =>
  /^\d/.test(line) && VALUES_FIRST.test(line) ? line.replace(/ {1,2}(?=[+-]?\d)/g, ", ") : line;

const SCORE = raw`\b(?:[imp]\.?[qeaspb]|spd)\b\.?`;
const SCORES = new RegExp(raw`\(?${SCORE}(?:(?:, ?| ?/ ?| )${SCORE}){3,7}\)?`, "i");
const NUMBERS = /(?<![\w+/-])\d{1,3}(?:(?:, ?| ?\/ ?| )\d{1,3}){3,7}(?![\w%])/;

/** `(IQ, ME, MA, PS)`, with `12, 9, 14, 13` on its line or the next. */
export function withListsPaired(lines: readonly string[]): string[] {
  const paired = [...lines];
  for (const [at, line] of lines.entries()) {
    const labels = SCORES.exec(line)?.[0];
    const row = /\d/.test(line) ? at : at + 1;
    const numbers = labels && NUMBERS.exec(lines[row] ?? "")?.[0];
    // A head with nothing else on its line is a table's.
    if (!labels || !numbers || (row > at && (labels === line || numbers !== lines[row]))) continue;
    const [names, values] = [labels.match(/[a-z.]+/gi) ?? [], numbers.match(/\d+/g) ?? []];
    if (names.length !== values.length) continue;
    paired[at] = line.replace(labels, "");
    paired[row] = (paired[row] ?? "")
      .replace(numbers, names.map((name, column) => `${name} ${values[column]}`).join(", "))
      .trim();
  }
  return paired;
}
