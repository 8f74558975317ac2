// What a list of foes says of them all, above the first or below the last, is given to each.
import { lineOf } from "./scan.ts";
import type { Passage } from "./split.ts";
import type { Line } from "./token.ts";

const { raw } = String;

const VERB = " (?:is|are|gets?|ha(?:s|ve)|knows?|(?=wear|carr))";
const ALL_OF_THEM = raw`(?:every ?one|all|each)(?: (?:of )?(?:them|these|the above|below|above|here))`;
const ABOVE = new RegExp(`^(?:${ALL_OF_THEM}|every ?one|all|each|they(?: all)?)${VERB} ?`, "i");
const BELOW = new RegExp(`^(?:${ALL_OF_THEM})${VERB} ?`, "i");

/** Each is read once for every foe. Any more stay where they stand, and are not read. */
const MOST_LINES = 10;

function sharedOf(line: Line, opening: RegExp): { line: Line; shared: Line }[] {
  const rest = line.text.replace(opening, "");
  if (rest === line.text) return [];
  const shared: Line = { ...lineOf(rest), isShared: true };
  return shared.tokens.some(({ kind }) => kind !== "words" && kind !== "break") ? [{ line, shared }] : [];
}

export function withShared(passages: readonly Passage[]): readonly Passage[] {
  const [first, last] = [passages[0], passages.at(-1)];
  if (!first || !last || first === last) return passages;
  const start = first.title?.line ?? first.lines.findIndex(({ tokens }) => tokens[0]?.kind === "text");
  const end = last.lines.findLastIndex(({ text }, at) => text === "" && last.lines[at + 1]?.text);
  const sources = [
    ...first.lines.slice(0, Math.max(0, start)).flatMap((line) => sharedOf(line, ABOVE)),
    ...last.lines.slice(end < 0 ? Infinity : end).flatMap((line) => sharedOf(line, BELOW)),
  ];
  if (sources.length === 0) return passages;
  const blank = lineOf("");
  const inPlace = new Map(sources.map(({ line }, at) => [line, at < MOST_LINES ? blank : { ...line, tokens: [] }]));
  const given = sources.slice(0, MOST_LINES).map(({ shared }) => shared);
  return passages.map((passage) => ({
    ...passage,
    lines: [...passage.lines.map((line) => inPlace.get(line) ?? line), blank, ...given],
  }));
}
