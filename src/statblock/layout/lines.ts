import { isLabel, isOtherLabel, SPLITTERS, withoutQuotes } from "./cells.ts";
import { withCaptionsAbove, withListsPaired, withPairsParted } from "./captions.ts";
import { withAnswers } from "./forms.ts";
import { unfoldColumns } from "./columns.ts";
import { A_STAT, ROLL, STAT_LABELS, TEXT_LABELS } from "../labels.ts";
import { needsNoPercentage } from "../lists.ts";
import { withLocations } from "../locations.ts";
import { gatheredByName, outOfBrackets } from "./rosters.ts";
import { tidyLines } from "./tidy.ts";
import type { Line } from "../token.ts";
import { unfoldScores } from "./scores-table.ts";
import { unfoldTables } from "./tables.ts";
import { tokensOf } from "../scan.ts";

const LABEL = [...Object.values(STAT_LABELS), ROLL].join("|");
const ENDS_IN_LABEL = new RegExp(`(?:^|[,;:\\t] ?|(?<=\\d) (?=[^:]*:$))(?:${LABEL}) ?:?$`, "i");
const OPENS_WITH_STAT = new RegExp(`^${A_STAT} \\d`, "i");
const ONLY_A_VALUE = /^(?!\d+[a-z]{2}:)(?:[+-]?\d|current:? \d|n\/a|none|not applicable|p\.? ?e\.? ?[+x])/i;
const TEXT_LABEL = new RegExp(
  `^(?:${TEXT_LABELS.name}|${TEXT_LABELS.alias}|hand to hand|${TEXT_LABELS.alignment}|${TEXT_LABELS.occupation}|${TEXT_LABELS.race}):?$`,
  "i",
);
/** It ends in a joining word, a plus sign or an open bracket. */
const UNFINISHED =
  /(?: (?:and|or|to|on|per|with|vs\.?|x|of|the|(?:do|does|takes?)(?: double| half)?)|(?<!\d)\d \+|d\d+ ?\+|\. ?\+|\([^()]{0,400})$/i;
const LONGEST_JOIN = 500;
const LONGEST_PARAGRAPH = 2000;
const [NARROWEST_PAGE, WIDEST_PAGE] = [36, 130];

/** `Natural Armor`, and then `Rating: 9`. */
function breaksLabel(line: string, next: string): boolean {
  const [start, end] = [/\d[.,;]? ([a-z ]{3,30})$/i.exec(line)?.[1], /^[a-z ]{3,30}:/i.exec(next)?.[0]];
  return start !== undefined && end !== undefined && !/^(?:spells|damage)/i.test(end) && isLabel(`${start} ${end}`);
}

/** Whether a line was broken in the middle of something, as a narrow page does. */
function runsOn(line: string, next: string, isItem: boolean): boolean {
  if (next === "" || line.length > LONGEST_JOIN) return false;
  // A list of skills breaks off in the middle of a name.
  const cut = line.length > 55 ? /%, ([\p{L} ]+)$/u.exec(line)?.[1] : undefined;
  if (cut && !needsNoPercentage(cut) && /^[\p{L} ]+ \d+%,/u.test(next)) return true;
  if (/\dd\d+$/i.test(line.slice(-8)) && /^m\.d\.(?!c)/i.test(next)) return true;
  if (/^\d+%$/.test(next)) return /^\p{L}[^\d]*$/u.test(line);
  if (/, [+-]\d+$/.test(line)) return !/^(?!to |on )[^:]{1,30}:/i.test(next);
  if (
    (UNFINISHED.test(line) && (/[\p{Ll}\d(]/u.test(line) || !/\p{Ll}/u.test(next))) ||
    (/\p{Ll},?$/u.test(line) && /^(?:and |or |\(\d+(?:[dD]\d|%|\)[,.]))/.test(next)) ||
    (/\d to save$/i.test(line) && /^(?:vs?\b|versus|against)/i.test(next)) ||
    breaksLabel(line, next)
  )
    return true;
  // A sentence goes on in lower case, where a list in lower case has no capital at all.
  if (
    !isItem &&
    line.length > NARROWEST_PAGE &&
    /\p{Lu}.*[\p{L},]$/u.test(line) &&
    /^(?!vs)\p{Ll}{2}[^:]*$/u.test(next)
  )
    return !OPENS_WITH_STAT.test(next);
  if (/\d (?:to|on) [a-z ,]+,$/i.test(line)) return /^[a-z ,]+(?:$|[,.;])/.test(next);
  return ENDS_IN_LABEL.test(line) && ONLY_A_VALUE.test(next) && !/^\S+ ?(?:to|on) /i.test(next);
}

const opensWithLabel = (line: string): boolean => isLabel(/^[^:(]{2,40}?(?= ?(?:\([^()]*\))?:)/.exec(line)?.[0] ?? "");

const isPageWide = (width: number): boolean => width > NARROWEST_PAGE && width < WIDEST_PAGE;
const widthOf = (lines: readonly string[]): number => lines.reduce((most, { length }) => Math.max(most, length), 0);

/** Which of some lines had no room for the next word, and how many of those break a sentence. */
function fullIn(lines: readonly string[]): { isFull: boolean[]; signs: number } {
  const width = widthOf(lines);
  const isFull = lines.map((line, at) => {
    const next = lines[at + 1] ?? "";
    return isPageWide(width) && next !== "" && line.length + (next.split(" ")[0]?.length ?? 0) > width * 0.85;
  });
  const isSign = (line: string, at: number): boolean =>
    isFull[at] === true &&
    /\p{Lu}/u.test(line) &&
    /^(?:\p{Ll}{3}|\d+,)/u.test(lines[at + 1] ?? "") &&
    !opensWithLabel(lines[at + 1] ?? "");
  return { isFull, signs: lines.filter(isSign).length };
}

/**
 * Which lines a page's edge has broken: each full one in a paragraph that shows signs of it. Where only the rest of the
 * text does, it must break off in the middle of a list or a sentence, too.
 */
function wrappedIn(lines: readonly string[]): boolean[] {
  const page = fullIn(lines);
  const wrapped = lines.map(
    (line, at) =>
      page.signs > 1 &&
      page.isFull[at] === true &&
      /[,.] .*[^.):]$/.test(line) &&
      !/^[^,]{0,30}:/.test(lines[at + 1] ?? ""),
  );
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (lines[end] && !lines[end]?.includes("\t")) end++;
    const { isFull, signs } = fullIn(lines.slice(start, end));
    if (signs > 1) for (const [at, is] of isFull.entries()) wrapped[start + at] = is;
  }
  return wrapped;
}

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
  const afterLabel = (all: string, label: string): string =>
    isLabel(label) || isOtherLabel(label) ? `${label}\t` : all;
  const bare = cells?.join("\t") ?? withoutQuotes(line).replace(/^(\p{L}[\p{L}. ]{1,20}?) {2}(?=\p{L})/u, afterLabel);
  const labelled = /\S \S/.test(bare)
    ? bare.replace(/(?<=[^\s:]) {2}(?=\p{L}[\p{L}. ]{0,30}:)(?!\S+ {2})/gu, "\t")
    : bare;
  const celled = labelled.replace(
    /(?<=[\d%]) {2}(?=\p{Lu}\p{L}{3})| {2}(?=W\.?P\b)|(?<=\d[dD]\d{1,3}) {2}(?=\+\d+ {2})/gu,
    "\t",
  );
  return celled.replace(/ {2}/g, " ").trim();
}

type Unscanned = Omit<Line, "tokens">;

function withHeadingMark(line: string): Unscanned {
  const text = line.replace(/^#+ (?!of |att.*[\d:])/i, "");
  return { text, isHeading: text !== line };
}

/** The two lines as one, if the second is more of the first. */
function joinOf(
  { text: last, isHeading }: Unscanned,
  below: Unscanned,
  isFull: boolean,
  isItem: boolean,
): string | undefined {
  const next = below.text;
  if (below.isHeading) return undefined;
  if (TEXT_LABEL.test(last) && /^[^\d:]+$/.test(next) && (!isLabel(next) || /^martial/i.test(next)))
    return `${last.replace(/:$/, "")}: ${next}`;
  const isNewEntry = last.endsWith(".") && opensWithLabel(next);
  const isWrapped = isFull && !isItem && !isHeading && last.length < LONGEST_PARAGRAPH && !isNewEntry;
  if (/\p{Ll}-$/u.test(last) && /^\p{Ll}{2}/u.test(next) && last.length < LONGEST_PARAGRAPH)
    return last.slice(0, -1) + next;
  return isWrapped || (last && runsOn(last, next, isItem)) ? `${last} ${next}` : undefined;
}

const RUN_ON = 300;
/** Before and after a list by location, and at each numbered weapon. */
const LOST_BREAK =
  /(?<=\S) (?=[MS]\.?D\.?C\.? by [Ll]ocation:)|(?<=by [Ll]ocation:[^:]{1,400}(?:\d|each)) (?=[A-Z][A-Za-z. ]{1,20}:)|(?<=[.:]) \d\. (?=[A-Z])/;

/** What is read line by line gets back the breaks that it lost. */
function withBreaks(line: Unscanned): Unscanned[] {
  return line.text.length < RUN_ON ? [line] : line.text.split(LOST_BREAK).map((text) => ({ ...line, text }));
}

export function splitLines(text: string): Line[] {
  const tidied = tidyLines(text);
  const labelled = withCaptionsAbove(withAnswers(withListsPaired(tidied.lines))).map(withPairsParted);
  const lines = unfoldTables(unfoldColumns(unfoldScores(labelled)))
    .map(withCells)
    .map(withHeadingMark);
  const wrapped = wrappedIn(lines.map((line) => line.text));
  const joined: Unscanned[] = [];
  for (const [at, next] of lines.entries()) {
    const last = joined.at(-1);
    const both = last && joinOf(last, next, wrapped[at - 1] === true, tidied.items.has(next.text));
    if (both === undefined) joined.push(next);
    else joined[joined.length - 1] = { text: both, isHeading: false };
  }
  const scanned = joined.flatMap(withBreaks).map((line) => ({ ...line, tokens: tokensOf(line.text) }));
  const lineOf = (own: string): Line => ({ text: own, tokens: tokensOf(own), isHeading: false });
  return withLocations(outOfBrackets(gatheredByName(scanned, lineOf), lineOf));
}
