// A row of labels over rows of values becomes a label and its value in each cell.
import { ROLL_LABELS, SECTION_LABELS, STAT_LABELS, TEXT_LABELS } from "./labels.ts";

const LABELS = [STAT_LABELS, TEXT_LABELS, SECTION_LABELS].flatMap((labels) => Object.values<string>(labels));
const LABEL = `(?:${[...LABELS, ...ROLL_LABELS.map(([, label]) => label)].join("|")})`;
const IS_LABEL = new RegExp(`^${LABEL}:?$`, "i");
const SPACED_LABELS = new RegExp(`(?<=^| )${LABEL}:?(?= |$)`, "gi");

type Splitter = (line: string) => string[];

/** Cells as a spreadsheet saves them, in quotes where they hold the separator. */
function cellsBy(separator: string): Splitter {
  const cell = new RegExp(`(?:^|${separator})(?: *"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, "g");
  return (line) =>
    [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain ?? "").trim());
}

const SPLITTERS = ["\t", ";", ","].map(cellsBy);

interface Header {
  readonly labels: readonly string[];
  readonly split: Splitter;
}

function headerOf(line: string): Header | null {
  if (/(?<!h)\d/i.test(line)) return null;
  for (const split of SPLITTERS) {
    const labels = split(line);
    const known = labels.filter((label) => IS_LABEL.test(label)).length;
    if (known >= 2 && known * 2 >= labels.filter(Boolean).length) return { labels, split };
  }
  const labels = line.match(SPACED_LABELS) ?? [];
  return labels.length >= 2 && labels.join(" ") === line ? { labels, split: (row) => row.split(" ") } : null;
}

/** The row's cells, if it has values and they fit under the header. */
function rowUnder({ labels, split }: Header, line: string): string[] | null {
  const cells = split(line);
  const fits = cells.length > 1 && cells.slice(labels.length).every((cell) => cell === "");
  return fits && /\d/.test(line) && !cells.some((cell) => IS_LABEL.test(cell)) ? cells : null;
}

/** A row of units or remarks, which has no values. */
function isCaption({ labels, split }: Header, line: string): boolean {
  return !/\d/.test(line) && split(line).length === labels.length && !headerOf(line);
}

export function unfoldTables(lines: readonly string[]): string[] {
  const unfolded: string[] = [];
  let header: Header | null = null;
  for (const [index, line] of lines.entries()) {
    const cells = header && rowUnder(header, line);
    if (header && cells) {
      const labels = header.labels.map((label, column) => label.replace(/:$/, "") || (column === 0 ? "Name" : ""));
      const pairs = cells.flatMap((cell, column) =>
        cell ? `${labels[column] ? `${labels[column]}: ` : ""}${cell}` : [],
      );
      unfolded.push(pairs.join("\t"));
    } else if (header && /^[\t,;]*$/.test(line)) unfolded.push("");
    else if (header && isCaption(header, line)) unfolded.push(`Notes: ${line.replaceAll("\t", " ")}`);
    else {
      header = headerOf(line);
      const below = lines.slice(index + 1, index + 3).find((next) => /\d/.test(next)) ?? "";
      if (header && !rowUnder(header, below)) header = null;
      if (!header) unfolded.push(line);
    }
  }
  return unfolded;
}
