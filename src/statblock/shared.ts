// What a list of foes says of them all, above the first or below the last, is given to each.
import { lineOf } from "./scan.ts";
import type { Passage } from "./split.ts";
import type { Line } from "./token.ts";

const { raw } = String;

const VERB = " (?:is|are|gets?|ha(?:s|ve)|knows?|(?=wear|carr))";
const ALL_OF_THEM = raw`(?:every ?one|all|each)(?: (?:of )?(?:them|these|the above|below|above|here))`;
const ABOVE = new RegExp(`^(?:${ALL_OF_THEM}|every ?one|all|each|they(?: all)?)${VERB} ?`, "i");
const BELOW = new RegExp(`^(?:${ALL_OF_THEM})${VERB} ?`, "i");

function sharedOf({ text }: Line, opening: RegExp): Line[] {
  const rest = text.replace(opening, "");
  if (rest === text) return [];
  const line = lineOf(rest);
  return line.tokens.some(({ kind }) => kind !== "words" && kind !== "break") ? [{ ...line, isShared: true }] : [];
}

export function withShared(passages: readonly Passage[]): readonly Passage[] {
  const [first, last] = [passages[0], passages.at(-1)];
  if (!first || !last || first === last) return passages;
  const start = first.title?.line ?? first.lines.findIndex(({ tokens }) => tokens[0]?.kind === "text");
  const end = last.lines.findLastIndex(({ text }, at) => text === "" && last.lines[at + 1]?.text);
  const sources = new Map([
    ...first.lines.slice(0, Math.max(0, start)).map((line) => [line, sharedOf(line, ABOVE)] as const),
    ...last.lines.slice(end < 0 ? Infinity : end).map((line) => [line, sharedOf(line, BELOW)] as const),
  ]);
  const shared = [...sources.values()].flat().slice(0, 10);
  if (shared.length === 0) return passages;
  const blank = lineOf("");
  return passages.map((passage) => ({
    ...passage,
    lines: [...passage.lines.map((line) => (sources.get(line)?.length ? blank : line)), blank, ...shared],
  }));
}
