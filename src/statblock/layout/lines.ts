// A pasted text, as plain lines with their tokens.
import { withLocations } from "../locations.ts";
import { tokensOf } from "../scan.ts";
import type { Line } from "../token.ts";
import { withCaptionsAbove, withListsPaired, withNamesFirst, withPairsParted } from "./captions.ts";
import { bySpaces, isKnownLabel, isLabel, SPLITTERS, withoutQuotes } from "./cells.ts";
import { unfoldColumns } from "./columns.ts";
import { withAnswers } from "./forms.ts";
import { partedAtSpaces } from "./lost-breaks.ts";
import { withFootersMoved, withoutNavigation } from "./pages.ts";
import { gatheredByName, outOfBrackets, withParagraphsAtRows } from "./rosters.ts";
import { unfoldScores } from "./scores-table.ts";
import { singleSpaced } from "./spacing.ts";
import { withCellsPaired } from "./stacked.ts";
import { unfoldTables } from "./tables.ts";
import { tidyLines } from "./tidy.ts";
import { type Unscanned, withoutWraps } from "./wraps.ts";

/** A wide gap before a label parts two cells, and so does a spreadsheet's comma after one. */
function withCells(line: string): string {
  const cells = SPLITTERS.slice(1, 3)
    .map((split) => split(line))
    .find(
      (row) =>
        row.length > 1 &&
        !/[,;] /.test(line.replace(/"[^"]*"/g, "")) &&
        isLabel(row[0] ?? "") &&
        row[1] !== "" &&
        !isLabel(row[1] ?? ""),
    );
  const spaced = bySpaces(line);
  // `NAME  Odo Fen  OCC  Thief`.
  if (
    spaced.length === 4 &&
    /^\p{L}/u.test(spaced[1] ?? "") &&
    spaced.every((cell, at) => isKnownLabel(cell) === (at % 2 === 0))
  )
    return spaced.join("\t");
  const afterLabel = (all: string, label: string): string => (isKnownLabel(label) ? `${label}\t` : all);
  const bare = cells?.join("\t") ?? withoutQuotes(line).replace(/^(\p{L}[\p{L}. ]{1,20}?) {2}(?=\p{L})/u, afterLabel);
  const labelled = /\S \S/.test(bare)
    ? bare.replace(/(?<=[^\s:]) {2}(?=\p{L}[\p{L}. ]{0,30}:)(?!\S+ {2})/gu, "\t")
    : bare;
  const celled = labelled.replace(
    /(?<=[\d%]) {2}(?=\p{Lu}\p{L}{3})| {2}(?=W\.?P\b)|(?<=\d[dD]\d{1,3}) {2}(?=\+\d+ {2})|(?<=\d) {2}(?=\d+$)/gu,
    "\t",
  );
  return celled.replace(/ {2}/g, " ").trim();
}

/** Outside a table, several tabs are one gap. Before a label they show that the one before it was left blank. */
function withoutBlankCells(line: string, at: number, lines: readonly string[]): string {
  const isFullRow = (row = ""): boolean => /^[^\t]+(?:\t[^\t\p{L}]+){2}/u.test(row);
  if (isFullRow(lines[at - 1]) || isFullRow(lines[at + 1])) return line;
  return line.replace(/(:?)\t+(?=([^\t]{1,200}))/g, (gap, colon: string, next: string) =>
    isKnownLabel(next.replace(/ [+\d].*| {2}.*/, "")) || next.includes(":") ? gap : colon ? ": " : "\t",
  );
}

function withHeadingMark(line: string): Unscanned {
  const text = line.replace(/^#+ (?!of |att.*[\d:])/i, "");
  return text === line
    ? { text, isHeading: false }
    : { text: text.replace(/^(?:\d{1,2}[.)]|[IVX]{1,4}\.) /, ""), isHeading: true };
}

export function splitLines(text: string): Line[] {
  const tidied = tidyLines(text);
  const labelled = withCaptionsAbove(
    withAnswers(withListsPaired(withCellsPaired(singleSpaced(withFootersMoved(withNamesFirst(tidied.lines)))))),
  ).map(withPairsParted);
  const lines = unfoldTables(unfoldColumns(unfoldScores(labelled)))
    .map(withoutBlankCells)
    .map(withCells)
    .map(withHeadingMark);
  const scanned = withoutWraps(lines, tidied.items).map((line): Line => ({
    ...line,
    tokens: tokensOf(line.text),
    ...(tidied.runOn.has(line.text) && { isRunOn: true }),
  }));
  const whole = partedAtSpaces(scanned);
  return withLocations(outOfBrackets(withParagraphsAtRows(gatheredByName(withoutNavigation(whole)))));
}
