// A spreadsheet puts one tab after each cell, blank or not. A typist puts as many tabs or spaces as it takes to reach the
// next column, so a blank cell shows only by where the others stand. Such a table is given one tab to a column.

/** The usual distances between tab stops. */
const TAB_STOPS = [8, 4] as const;
const CELL = /\S+(?: \S+)*/g;
const RULE = /^[-=_\s]+$/;
const [MOST_ROWS, WIDEST] = [60, 200];

interface Cell {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const cellsOf = (line: string): Cell[] =>
  [...line.matchAll(CELL)].map(({ 0: text, index }) => ({ text, from: index, to: index + text.length }));

/** The line as it is shown. A tab always parts two cells. */
function shown(line: string, stop: number): Cell[] {
  let next = 0;
  return line.split("\t").flatMap((text) => {
    const at = next;
    next = (Math.floor((at + text.length) / stop) + 1) * stop;
    return cellsOf(text).map((cell) => ({ ...cell, from: at + cell.from, to: at + cell.to }));
  });
}

/** Where each column ends. Cells that overlap are of one column. */
function endsOf(rows: readonly Cell[][]): number[] {
  const ends: number[] = [];
  for (const { from, to } of rows.flat().sort((a, b) => a.from - b.from)) {
    const last = ends.at(-1) ?? 0;
    if (from >= last) ends.push(to);
    else ends[ends.length - 1] = Math.max(last, to);
  }
  return ends;
}

/** The rows by their columns, if every cell has a column to itself, and every column but the first has a head. */
function byPosition(rows: readonly Cell[][]): string[] | undefined {
  const ends = endsOf(rows);
  const columnOf = ({ to }: Cell): number => ends.findIndex((end) => to <= end);
  const [head = []] = rows;
  const isClear = rows.every((cells) => new Set(cells.map(columnOf)).size === cells.length);
  const isHeaded = ends.every((_, column) => column === 0 || head.some((cell) => columnOf(cell) === column));
  const textOf = (cells: readonly Cell[]): string =>
    ends.map((_, column) => cells.find((cell) => columnOf(cell) === column)?.text ?? "").join("\t");
  return isClear && isHeaded ? rows.map(textOf) : undefined;
}

/** Each cell has as many tabs before it as one of the head's has. */
function isOfSpreadsheet([head = "", ...rows]: readonly string[]): boolean {
  const labels = head.split("\t");
  return (
    labels.length > 1 &&
    rows.every((row) => row.split("\t").every((cell, at) => at === 0 || !cell.trim() || labels[at]))
  );
}

const joined = (cells: readonly Cell[]): string => cells.map(({ text }) => text).join("\t");

/** A head that says the same twice is that of two tables side by side, which are put one below the other. */
function sideBySide([head = [], ...rows]: readonly Cell[][]): string[] {
  const half = head.length / 2;
  const isTwice = half > 1 && joined(head.slice(0, half)) === joined(head.slice(half));
  const sides = isTwice
    ? [head.slice(0, half), ...rows.map((row) => row.slice(0, half)), ...rows.map((row) => row.slice(half))]
    : [head, ...rows];
  return sides.map(joined);
}

function linedUp(table: readonly string[]): readonly string[] | undefined {
  const rows = table.map(cellsOf);
  const [corner, first] = table.map((row) => shown(row, TAB_STOPS[0])[0]);
  const hasBlankCorner = (corner?.from ?? 0) > (first?.to ?? 0);
  const isFull = !hasBlankCorner && rows.every(({ length }) => length === rows[0]?.length);
  const [head = [], ...below] = rows;
  if (isFull) return table.some((row) => row.includes("\t")) ? sideBySide(rows) : table;
  if (hasBlankCorner && below.every(({ length }) => length === head.length + 1 || length === 0))
    return [`\t${joined(head)}`, ...below.map(joined)];
  if (isOfSpreadsheet(table)) return table;
  return TAB_STOPS.map((stop) => byPosition(table.map((row) => shown(row, stop)))).find(Boolean);
}

const hasCells = (line = ""): boolean => line.length < WIDEST && !line.includes("|") && /\S(?:\t| {2})\s*\S/.test(line);
const isHead = (line: string): boolean => hasCells(line) && !/\d(?!h)|: \S/i.test(line) && !RULE.test(line);

/** Under a head that is set in from the margin, as foes' names are, a row needs no number and can be blank. */
function isRowAt(lines: readonly string[], at: number, head: string): boolean {
  const isWhole = (line = ""): boolean =>
    /^\s/.test(head) && /^\S/.test(line) && cellsOf(line).length === cellsOf(head).length + 1;
  const [line = "", below] = [lines[at], lines[at + 1]];
  return line === "" ? isWhole(lines[at - 1]) && isWhole(below) : hasCells(line) && (/\d/.test(line) || isWhole(line));
}

export function withOneTabToColumn(lines: readonly string[]): string[] {
  const all: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const head = lines[at] ?? "";
    const first = RULE.test(lines[at + 1] ?? "") ? at + 2 : at + 1;
    let end = first;
    while (isHead(head) && end - first < MOST_ROWS && isRowAt(lines, end, head)) end++;
    const table = end > first ? linedUp([head, ...lines.slice(first, end)]) : undefined;
    if (!table) all.push(head);
    else {
      all.push(...table);
      at = end - 1;
    }
  }
  return all;
}
