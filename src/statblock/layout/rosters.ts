// Foes whose values do not stand together, or stand within a story, each get a block.
import { COMPANION } from "../labels.ts";
import { lineOf } from "../scan.ts";
import { isCapitalised } from "../sentences.ts";
import { hasStat, type Line, type Token } from "../token.ts";
import { isLabel } from "./cells.ts";

const LIFE = /^(?:hp|mdc)$/;
const MOST_NAMES = 50;
const isLife = (token: Token): boolean => token.kind === "stat" && LIFE.test(token.key);

function nameBeforePool({ tokens }: Line): string[] {
  const [first] = tokens;
  const name = first?.kind === "text" && first.key === "name" ? first.value : first?.kind === "words" ? first.text : "";
  return name && isCapitalised(name) && tokens.some(isLife) ? [name.replace(/:$/, "")] : [];
}

/** Where most lines of values open with a foe's name, and the names take turns, each foe's lines are gathered. */
export function gatheredByName(lines: readonly Line[]): readonly Line[] {
  const names = [...new Set(lines.flatMap(nameBeforePool))];
  if (names.length < 2 || names.length > MOST_NAMES) return lines;
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const texts = lines.map(({ text }) => text.replace(/^name: /i, ""));
  const owners = texts.map((text) =>
    longestFirst.find((name) => text.startsWith(name) && /^[ :\t]/.test(text.slice(name.length))),
  );
  const turns = owners.filter(Boolean).filter((owner, at, all) => owner !== all[at - 1]);
  const isMost = owners.filter(Boolean).length * 3 >= texts.filter((text) => /\d/.test(text)).length * 2;
  if (turns.length <= names.length || !isMost) return lines;

  const gathered = new Map(names.map((name) => [name, [lineOf(""), lineOf(`Name: ${name}`)]]));
  const rest: Line[] = [];
  let heading = "";
  for (const [at, line] of lines.entries()) {
    const owner = owners[at];
    if (owner === undefined) {
      heading = line.text.replace(/ \(.*|:$/, "");
      if (line.text || rest.at(-1)?.text) rest.push({ ...line, tokens: /\d/.test(line.text) ? line.tokens : [] });
      continue;
    }
    const own = (texts[at] ?? "").slice(owner.length).replace(/^(?: only)?(?: -|[ :\t])+/, "");
    gathered
      .get(owner)
      ?.push(lineOf(isLabel(heading) && !/\d [a-z]/i.test(own.slice(0, 6)) ? `${heading}: ${own}` : own));
  }
  return [...rest, ...[...gathered.values()].flat()];
}

/** By name, the last line of each foe that a table gave: its row, or the end of the block that its column became. */
function tabledIn(lines: readonly Line[]): Map<string, Line> {
  const ends = new Map<string, Line>();
  let [name, hasLife] = ["", false];
  for (const [at, line] of lines.entries()) {
    const [first] = line.tokens;
    if (first?.kind === "text" && first.key === "name") [name, hasLife] = [first.value.toLowerCase(), false];
    hasLife ||= line.tokens.some(isLife);
    if (lines[at + 1]?.text && !(first?.kind === "text" && nameBeforePool(line).length > 0)) continue;
    if (name && hasLife) ends.set(name, line);
    name = "";
  }
  return ends;
}

/** Below a table of foes, each can have a paragraph under its name, or a row in another table. That goes with its row. */
export function withParagraphsAtRows(lines: readonly Line[]): readonly Line[] {
  const rows = tabledIn(lines);
  if (rows.size < 2) return lines;
  const last = lines.indexOf([...rows.values()].at(-1) ?? lineOf(""));
  const moved = new Map([...rows.values()].map((row): [Line, Line[]] => [row, []]));
  const below = (row: Line): Line[] => moved.get(row) ?? [];
  const rest: Line[] = [];
  let [into, isHeaded] = [rest, false];
  for (const [at, line] of lines.entries()) {
    const row = at > last ? rows.get(line.text.replace(/ ?(?:\(.*|:)$/, "").toLowerCase()) : undefined;
    const [first] = line.tokens;
    const again =
      at > last && first?.kind === "text" && first.key === "name" && !line.tokens.some(isLife)
        ? rows.get(first.value.toLowerCase())
        : undefined;
    if (first && again && line.text.includes("\t")) below(again).push(lineOf(line.text.slice(first.to).trim()));
    else if (row && lines[at - 1]?.text === "") [into, isHeaded] = [below(row), line.isHeading];
    else {
      if (isHeaded ? line.isHeading : line.text === "" && into.length > 0) into = rest;
      into.push(line);
    }
  }
  return rest.flatMap((line) => [line, ...below(line)]);
}

const NAME_AT_END = /(?:^| )((?!The |A |An )\p{Lu}[\p{L}'.-]*(?: (?:of |the )?\p{Lu}[\p{L}'-]*){0,4})$/u;

/** `Five Marsh Rats (HP 9, S.D.C. 6, 2 attacks)`. */
function bracketedFoeOn({ tokens }: Line): { name: string; from: number; bracket: Token }[] {
  const all = tokens.flatMap((token) => (token.kind === "prose" ? token.inner : token));
  return all.flatMap((bracket, at) => {
    const before = all[at - 1];
    if (bracket.kind !== "aside" || before?.kind !== "words" || !bracket.inner.some(isLife)) return [];
    if (bracket.inner.filter(({ kind }) => ["stat", "bonus", "dice"].includes(kind)).length < 2) return [];
    const name = NAME_AT_END.exec(before.text.slice(-80))?.[1];
    return name && !COMPANION.test(before.text) ? { name, from: before.to - name.length, bracket } : [];
  });
}

/** An adventure gives each foe in a bracket. What follows the bracket on its line is the foe's, and the rest is story. */
export function outOfBrackets(lines: readonly Line[]): readonly Line[] {
  const foes = lines.map(bracketedFoeOn);
  const isInStory = foes.some(([first]) => first && first.from > 15);
  if (!isInStory) return lines;
  // Below a foe with a block of its own, only those that follow all of it and have attacks are foes.
  const hasBlock = lines.some(({ tokens }, at) => foes[at]?.length === 0 && hasStat(tokens, LIFE));
  const isLabelled = ({ tokens: [first] }: Line): boolean => ["stat", "section", "text"].includes(first?.kind ?? "");
  const end = hasBlock ? lines.findLastIndex(isLabelled) : -1;
  const story = (text: string): Line => ({ text: text.trim(), tokens: [], isHeading: false });
  return lines.flatMap((line, at) => {
    const [{ text }, own = []] = [line, foes[at]];
    const attacks = own.some(({ bracket, from }) => from > 0 && hasStat([bracket], /^attacks$/));
    if (hasBlock && (at <= end || !attacks)) return line;
    const blocks = own.flatMap(({ name, bracket }, index) => [
      "",
      `Name: ${name}`,
      bracket.text.slice(1, -1),
      text
        .slice(bracket.to, own[index + 1]?.from)
        .replace(/^[ .,]+/, "")
        .trim(),
    ]);
    return [story(text.slice(0, own[0]?.from)), ...blocks.map(lineOf)];
  });
}
