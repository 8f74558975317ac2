// A table that was copied from a page can come with each cell on a line of its own.
import { isLabel } from "./cells.ts";

const NAME = /^\**\p{L}[\p{L}.' /-]{0,40}(?: \(\d+\))?\**:?$/u;
const NUMBER = /^\d[\d,]{0,6}(?: each| ea\.?)?$/;
const LEAST_NAMES = 3;

const isMainBody = (line: string): boolean => /main body/i.test(line);
const paired = (name: string, number = ""): string => `${name.replace(/:$/, "")}: ${number}`;

interface Found {
  readonly pairs: readonly string[];
  readonly end: number;
}

function runFrom(lines: readonly string[], start: number, is: RegExp): number {
  let end = start;
  while (is.test(lines[end] ?? "")) end++;
  return end;
}

const MOST_PARTS = 60;

/** The parts of a list by location, each above its capacity. `step` is 2 where a blank line follows each cell. */
function byTurns(lines: readonly string[], start: number, step: number): Found | null {
  const pairs: string[] = [];
  const isPair = (at: number): boolean =>
    NAME.test(lines[at] ?? "") &&
    NUMBER.test(lines[at + step] ?? "") &&
    (step === 1 || (lines[at + 1] === "" && (at === start || lines[at - 1] === "")));
  for (let at = start; pairs.length < MOST_PARTS && isPair(at); at += 2 * step)
    pairs.push(paired(lines[at] ?? "", lines[at + step]));
  return pairs.some(isMainBody) ? { pairs, end: start + (2 * pairs.length - 1) * step + 1 } : null;
}

/** All the labels, and then as many numbers. */
function inTwoRuns(lines: readonly string[], start: number): Found | null {
  if (!NAME.test(lines[start] ?? "") || NAME.test(lines[start - 1] ?? "")) return null;
  const first = runFrom(lines, start, NAME);
  const end = runFrom(lines, first, NUMBER);
  const names = lines.slice(Math.max(start, 2 * first - end), first);
  const fits = names.length === end - first && names.length >= LEAST_NAMES;
  if (!fits || !(names.every(isLabel) || names.some(isMainBody))) return null;
  const above = lines.slice(start, first - names.length);
  return { pairs: [...above, ...names.map((name, at) => paired(name, lines[first + at]))], end };
}

export function withCellsPaired(lines: readonly string[]): string[] {
  const all: string[] = [];
  for (let at = 0; at < lines.length;) {
    const found = inTwoRuns(lines, at) ?? byTurns(lines, at, 1) ?? byTurns(lines, at, 2);
    for (const line of found?.pairs ?? [lines[at] ?? ""]) all.push(line);
    at = found?.end ?? at + 1;
  }
  return all;
}
