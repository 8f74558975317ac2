// One foe's own table has a row for each score, save or skill, and columns such as Base, Bonus and Total.
import { bySpaces, isLabel, type Splitter, SPLITTERS, withCorner } from "./cells.ts";
import { IS_NOTHING, MDC, SDC } from "../labels.ts";

const IS_CAPACITY = new RegExp(`^(?:${MDC}|${SDC})(?: \\(each\\))?$`, "i");
const MAXIMUM = /^(?:max(?:imum)?|full)$/i;
const TOTAL = /^(?:tot(?:al|\.)?|final)(?: ?%| bonus)?$/i;

/** The column that holds the value is the first of these that the table has. */
const VALUE_COLUMNS = [
  TOTAL,
  MAXIMUM,
  /^(?:score|value|%|percent|chance)$/i,
  /^(?:bonus|mod(?:ifier)?)$/i,
  /^(?:now|curr?\.?|current)$/i,
];
const OTHER_COLUMN = /^(?:base|left|lost|roll(?:ed)?|dice|notes?|target|needs?|misc|mods|skills|powers)$/i;
const PER_LEVEL = /^\+?%? ?(?:\/|per )(?:lvl|level)$/i;
/** The heading that the table's corner stands for. */
const CORNERS: readonly (readonly [RegExp, string])[] = [
  [/skill/i, "Skills"],
  [/^sav/i, "Saving Throws"],
  [
    /^(?:|type|attr\.?|attributes?|stats?|statistics?|pools?|combat|actions?|rolls?|bonus(?:es)?|moves?|maneuvers?)$/i,
    "Statistics",
  ],
];

type Cells = readonly string[];

/** The heading that a table stands for, and which of the columns after its corner holds the values. */
interface Table {
  readonly heading: string;
  readonly best: number;
}

/** Whatever columns stand beside a total are its parts. */
function scoresTable(corner: string, columns: Cells): Table | null {
  const best = VALUE_COLUMNS.map((name) => columns.findIndex((cell) => name.test(cell))).find((found) => found >= 0);
  const heading =
    columns.includes("%") || (columns.some((cell) => PER_LEVEL.test(cell)) && /^name$/i.test(corner))
      ? "Skills"
      : CORNERS.find(([name]) => name.test(corner))?.[1];
  const known = columns.filter((cell) => [OTHER_COLUMN, PER_LEVEL, ...VALUE_COLUMNS].some((name) => name.test(cell)));
  const isKnown = known.length * 2 > columns.length || known.some((cell) => TOTAL.test(cell) || cell === "%");
  return best !== undefined && heading && isKnown ? { heading, best } : null;
}

function locationsTable(corner: string, columns: Cells): Table | null {
  const pool = columns.findIndex((cell) => IS_CAPACITY.test(cell));
  const best = pool < 0 ? columns.findIndex((cell) => MAXIMUM.test(cell)) : pool;
  const isOfParts = /^(?:(?:hit )?location|section|part|component)s?$/i.test(corner);
  return isOfParts && best >= 0 ? { heading: pool < 0 ? "Hit locations" : `${columns[best]} by location`, best } : null;
}

const withoutBlanks = (cells: Cells): Cells => cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** A row as a label, its value, and the other columns in a bracket. Null if it is no row of this table. */
function unfoldRow({ heading, best }: Table, columns: Cells, row: Cells, split: Splitter): string | null {
  const [label = "", ...cells] = withoutBlanks(row);
  // Boxing has no percentage.
  if (heading === "Skills" && cells.every((cell) => cell === "" || IS_NOTHING.test(cell))) return label;
  const isShort =
    cells.length <= best || (split === bySpaces && cells.length < columns.length && !/locations?$/.test(heading));
  const isOther = heading === "Statistics" && ((/\d/.test(label) && !isLabel(label)) || cells.some(isLabel));
  if (isShort || cells.length > columns.length || isOther) return null;
  const others = cells.flatMap((cell, column) =>
    cell && column !== best && !IS_NOTHING.test(cell) ? `${columns[column]} ${cell}` : [],
  );
  const own = cells[best] ?? "";
  const value =
    heading === "Skills" ? own.replace(/\d$/, "$&%") : heading === "Saving Throws" ? own.replace(/^\d$/, "+$&") : own;
  const count = Number(cells[columns.findIndex((column) => /^(?:qty|quantity|count|number)$/i.test(column))]);
  return `${label.replace(/:$/, "")}${count > 1 ? ` (${count})` : ""}: ${value}${others.length > 0 ? ` (${others.join(", ")})` : ""}`;
}

/** The table that begins at a line, if one does, as a line for each of its own. Two side by side have one corner twice. */
function tableAt(lines: readonly string[], start: number, split: Splitter): string[] | null {
  const header = withCorner(lines, start, split).map((cell) => cell.replace(/:$/, ""));
  const again =
    header.length === 4 && header[1] === "%" && header[3] === "%" ? 2 : header[0] ? header.indexOf(header[0], 1) : -1;
  const width = again > 0 ? again : Infinity;
  const [corner = "", ...columns] = withoutBlanks(header.slice(0, width));
  const table = locationsTable(corner, columns) ?? scoresTable(corner, columns);
  if (!table) return null;
  const unfolded = [table.heading];
  for (let at = start + 1; lines[at]; at++) {
    const cells = split(lines[at] ?? "");
    const sides = [cells.slice(0, width), cells.slice(width)].filter((side) => side.some(Boolean));
    const rows = sides.map((side) => unfoldRow(table, columns, side, split));
    const isHead = VALUE_COLUMNS.some((name) => cells.slice(1).some((cell) => name.test(cell)));
    if (rows.length === 0 || rows.includes(null) || isHead) break;
    unfolded.push(rows.join("\t"));
  }
  return unfolded;
}

/** `Main Body | Head`, over one row of their capacities. */
function locationsAcross(lines: readonly string[], start: number, split: Splitter): string[] | null {
  const [names = [], values = []] = [start, start + 1].map((at) => split(lines[at] ?? ""));
  const fits =
    names.length > 1 && names.length === values.length && values.every((cell) => /^\d+(?: ea\w*\.?)?$/.test(cell));
  return fits && names.some((name) => /^main body$/i.test(name))
    ? [names.map((name, at) => `${name}: ${values[at]}`).join("\t"), ""]
    : null;
}

export function unfoldScores(lines: readonly string[]): string[] {
  const unfolded: string[] = [];
  while (unfolded.length < lines.length) {
    const at = unfolded.length;
    const table = SPLITTERS.map((split) => tableAt(lines, at, split) ?? locationsAcross(lines, at, split)).find(
      Boolean,
    );
    for (const line of table ?? [lines[at] ?? ""]) unfolded.push(line);
  }
  return unfolded;
}
