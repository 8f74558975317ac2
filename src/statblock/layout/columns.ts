// A table with a column for each foe becomes a block for each.
import { isLabel, isLifePool, type Splitter, SPLITTERS, withCorner } from "./cells.ts";

/** What stands before the names. With any other word, the row is as likely to hold alignments. */
const CORNER = /^(?:(?:\w+ )?names?|stat(?:istic)?s?|attributes?|creatures?|monsters?|foes?|npcs?|characters?)?:?$/i;
/** What heads a column of remarks, or the columns of one foe's own table. */
const NO_NAME =
  /^(?:values?|scores?|amount|base|bonus(?:es)?|mod(?:ifiers?)?|totals?|current|now|left|lost|full|max(?:imum)?|min(?:imum)?|average|avg|dice|roll(?:ed)?|notes?|remarks?|comments?)\.?:?$/i;

/** Columns for the two forms of one foe. */
const [FIRST_FORM, OTHER_FORM] = [
  /^(?:(?:wo)?man|human|facade|normal|untransformed)(?: form)?$/i,
  /^(?:beast|wolf|animal|hybrid|monster|were\S*|morphus|transformed|.+ form)$/i,
];
const NUMBERED = /^(?:weapon|attack|damage|dmg) ?#?\d:?$/i;

type Cells = readonly string[];

function areNames([corner = "", ...names]: Cells): boolean {
  const isName = (cell: string): boolean => /^\P{L}*\p{L}(?!\d)/u.test(cell) && !isLabel(cell);
  return CORNER.test(corner) && names.every(isName) && names.filter((name) => !NO_NAME.test(name)).length > 1;
}

/** A row that stops short, as one with blank cells at its end does, must not be a line such as `HP 20, SDC 30`. */
function isRow(cells: Cells, foes: number): boolean {
  const [label = "", ...values] = cells;
  const fits = values.slice(foes).every((value) => value === "") && !values.some(isLabel) && !areNames(cells);
  return (
    fits &&
    /^[\p{L}#+]/u.test(label) &&
    (values.length >= foes || (values.length > 0 && (!/\d/.test(label) || NUMBERED.test(label))))
  );
}

function hasPools([label = "", ...values]: Cells): boolean {
  return isLifePool(label) && values.filter((value) => /^(?:\d|p\.? ?e\b)/i.test(value)).length > 1;
}

/** The last row on which a table can give its first pool. */
const FARTHEST_POOL = 40;

function rowsUnder(lines: readonly string[], header: number, foes: number, split: Splitter): Cells[] {
  const rows: Cells[] = [];
  const cellsAt = (at: number): Cells => split(lines[at] ?? "");
  const goesOn = (cells: Cells): boolean => isRow(cells, foes) && isLabel(cells[0] ?? "");
  for (let at = header + 1; at < lines.length; at++) {
    const cells = cellsAt(at);
    const [label = "", ...values] = cells;
    // A blank row or a heading is part of the table if the table goes on below it.
    const isBare = values.every((value) => value === "") && !/\d/.test(label);
    if (isBare ? !isLabel(label) && !goesOn(cellsAt(at + 1)) : !isRow(cells, foes)) break;
    rows.push(cells);
    if (rows.length === FARTHEST_POOL && !rows.some(hasPools)) break;
  }
  return rows;
}

/** The table that begins at a line, if one does: a row of names, over rows that give at least two of them a pool. */
function tableAt(lines: readonly string[], start: number): { names: Cells; rows: Cells[] } | null {
  for (const split of SPLITTERS) {
    const header = withCorner(lines, start, split);
    const rows = areNames(header) ? rowsUnder(lines, start, header.length - 1, split) : [];
    if (rows.some(hasPools)) return { names: header.slice(1), rows };
  }
  return null;
}

/** Their names say so, or there are two with the same mind. */
function areForms(names: Cells, rows: readonly Cells[]): boolean {
  const alike = rows.filter(([label = "", one, other]) => /^(?:i\.?q|m\.?e)\b/i.test(label) && one === other);
  const isNamed = FIRST_FORM.test(names[0] ?? "") && names.some((name) => OTHER_FORM.test(name));
  return (
    isNamed ||
    (names.length === 2 && alike.length === 2 && names.every((name) => /\S (?:face|form|shape|self)$/i.test(name)))
  );
}

export function unfoldColumns(lines: readonly string[]): string[] {
  const unfolded: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const table = tableAt(lines, at);
    if (!table) {
      unfolded.push(lines[at] ?? "");
      continue;
    }
    // Of two forms, the first is read.
    if (areForms(table.names, table.rows)) {
      unfolded.push(`Notes: ${table.names.join(", ")}`);
      continue;
    }
    for (const [column, name] of table.names.entries()) {
      const isFoe = !NO_NAME.test(name);
      if (isFoe) unfolded.push(`Name: ${name}`);
      for (const [label = "", ...values] of table.rows) {
        const heading = isFoe ? label.replace(/:$/, "") : "Notes";
        if (values[column]) unfolded.push(`${heading}: ${values[column]}`);
      }
      unfolded.push("");
    }
    at += table.rows.length;
  }
  return unfolded;
}
