// A row of labels over rows of values becomes a label and its value in each cell.
import { isLabel, LABEL, type Splitter, SPLITTERS } from "./cells.ts";
import { NUMBERED_WEAPON } from "./labels.ts";

const LABELS_WITH_DIGITS = new RegExp(`h2h|${NUMBERED_WEAPON}`, "gi");
const SPACED_LABELS = new RegExp(`(?<=^| )${LABEL}:?(?= |$)`, "gi");

interface Header {
  readonly labels: readonly string[];
  readonly split: Splitter;
}

function headerOf(line: string): Header | null {
  if (/\d/.test(line.replace(LABELS_WITH_DIGITS, ""))) return null;
  for (const split of SPLITTERS) {
    const labels = split(line);
    const known = labels.filter(isLabel).length;
    if (known >= 2 && known * 2 >= labels.filter(Boolean).length) return { labels, split };
  }
  const labels = line.match(SPACED_LABELS) ?? [];
  return labels.length >= 2 && labels.join(" ") === line ? { labels, split: (row) => row.split(" ") } : null;
}

/** The row's cells, if it has values and they fit under the header. */
function rowUnder({ labels, split }: Header, line: string): string[] | null {
  const cells = split(line);
  const fits = cells.length > 1 && cells.slice(labels.length).every((cell) => cell === "");
  return fits && /\d/.test(line) && !cells.some(isLabel) ? cells : null;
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
