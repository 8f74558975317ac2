// A spreadsheet puts one tab after each cell, blank or not. A typist puts as many as it takes to reach the next column.

/** The usual distances between tab stops. */
const WIDTHS = [8, 4];

interface Cell {
  readonly text: string;
  readonly at: number;
}

/** The cells that are not blank, and where each would be shown. With no width, that is the count of tabs before it. */
function cellsOf(line: string, width?: number): Cell[] {
  let next = 0;
  return line.split("\t").flatMap((text) => {
    const at = next;
    next = width ? (Math.floor((at + text.length) / width) + 1) * width : at + 1;
    return text.trim() === "" ? [] : { text, at };
  });
}

const columnsOf = (rows: readonly Cell[][]): number[] =>
  [...new Set(rows.flat().map(({ at }) => at))].sort((a, b) => a - b);

/** If tab stops line up a paragraph's cells wholly, and a count of the tabs does not, it gets one tab to a column. */
export function withOneTabToColumn(paragraph: readonly string[]): readonly string[] {
  const counted = paragraph.map((line) => cellsOf(line));
  const widest = counted.reduce((most, { length }) => Math.max(most, length), 0);
  if (!paragraph.some((line) => /\S\t\t+\S/.test(line)) || columnsOf(counted).length === widest) return paragraph;
  for (const width of WIDTHS) {
    const rows = paragraph.map((line) => cellsOf(line, width));
    const columns = columnsOf(rows);
    if (columns.length > widest) continue;
    return rows.map((cells) =>
      columns
        .map((column) => cells.find(({ at }) => at === column)?.text ?? "")
        .join("\t")
        .trimEnd(),
    );
  }
  return paragraph;
}
