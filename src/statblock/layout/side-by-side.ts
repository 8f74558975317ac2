// Columns of a page, or tables on a sheet, that stand side by side are put one below the other.

/** How far in the right side begins, at least and at most. */
const [NEAREST, FARTHEST] = [16, 80];
const LEAST_ROWS = 4;
const POOL = /\b(?:h\.?p|hit points)\b|^m\.?d\.?c\.?:? +\d/i;

type Row = readonly [left: string, right: string];

const hasGutter = (line: string, edge: number): boolean => line.slice(edge - 2, edge).trim() === "";
const opensAt = (line: string, edge: number): boolean => hasGutter(line, edge) && /\S/.test(line.charAt(edge));

/** The rows of a table have one thing on both sides. Columns each have rows to themselves, or else each has a foe. */
function areColumns(rows: readonly Row[]): boolean {
  const count = (test: (row: Row) => boolean): number => rows.filter(test).length;
  const saysEnough = (side: 0 | 1): boolean =>
    count((row) => /\p{L}.*\d|\d.* \p{L}{2}/u.test(row[side])) >= LEAST_ROWS - 1;
  const isStaggered =
    count(([left, right]) => !left && right !== "") > 0 &&
    count(([left, right]) => left !== "" && right !== "") >= LEAST_ROWS;
  const hasBareLabels = count(([left, right]) => /^[^\d]+$/.test(left) && /^[+\d]/.test(right)) * 3 > rows.length;
  return (
    saysEnough(0) &&
    saysEnough(1) &&
    !hasBareLabels &&
    (isStaggered || count((row) => row.every((side) => POOL.test(side))) > 0)
  );
}

/** Where most lines begin anew after a wide gap. */
function edgesOf(lines: readonly string[]): number[] {
  const counts = new Map<number, number>();
  for (const line of lines)
    for (const { index } of line.slice(0, FARTHEST + 1).matchAll(/(?<= {2})\S/g))
      if (index >= NEAREST) counts.set(index, (counts.get(index) ?? 0) + 1);
  return [...counts].flatMap(([edge, count]) => (count >= LEAST_ROWS ? edge : [])).sort((a, b) => b - a);
}

function stackedAt(lines: readonly string[], edge: number): string[] {
  const stacked: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    if (opensAt(lines[start] ?? "", edge)) {
      for (let at = start; at < lines.length && hasGutter(lines[at] ?? "", edge); at++)
        if (opensAt(lines[at] ?? "", edge)) end = at + 1;
      while (lines[end] && (lines[end]?.length ?? 0) < edge) end++;
    } else end++;
    const own = lines.slice(start, end);
    const rows = own.map((line): Row => [line.slice(0, edge).trimEnd(), line.slice(edge).trimEnd()]);
    const sides = areColumns(rows) ? [...rows.map(([left]) => left), "", ...rows.map(([, right]) => right)] : own;
    for (const line of sides) stacked.push(line);
  }
  return stacked;
}

/** Of text that is lined up with spaces. */
export function withColumnsStacked(lines: readonly string[]): readonly string[] {
  return edgesOf(lines).reduce<readonly string[]>(stackedAt, lines);
}

/** A paragraph of cells is cut at each column that is empty from top to bottom. */
function tablesOf(paragraph: readonly string[]): readonly string[] {
  const rows = paragraph.map((line) => line.split("\t"));
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, column) => (cell.trim() ? column : []))));
  if (rows.length < 2 || rows.some(({ length }) => length < 3)) return paragraph;
  const starts = [...used].filter((column) => !used.has(column - 1)).sort((a, b) => a - b);
  // Labels can stand two tabs from their values.
  if (!used.has((starts[0] ?? 0) + 1) && rows.some(([first = ""]) => !/\d|: \S/.test(first))) return paragraph;
  // A table whose head is whole has only left a column blank.
  if (starts.length > 3 || starts.slice(1).some((start) => !/^\p{L}/u.test(rows[1]?.[start] ?? ""))) return paragraph;
  return starts.flatMap((start, at) => [
    ...(at > 0 ? [""] : []),
    ...rows.map((cells) =>
      cells
        .slice(start, starts[at + 1])
        .join("\t")
        .replace(/(?<!\t)\t+$/, ""),
    ),
  ]);
}

/** Of cells that are parted by tabs. */
export function withTablesStacked(lines: readonly string[]): string[] {
  const paragraphs: string[][] = [[]];
  for (const line of lines) {
    if (line.trim() === "") paragraphs.push([line], []);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs.flatMap(tablesOf);
}
