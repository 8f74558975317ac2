// A sheet also gives the figures of what its owner rides, builds, calls up or once was, under headings of its own making.
// These are no foes, and give the owner nothing. The sheet goes on below them.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import type { Topic } from "./headings.ts";
import { COMPANION } from "./labels.ts";
import { isDetail } from "./outline.ts";
import { type Given, RANK, type RankedLine } from "./ranks.ts";
import { isCapitalised, wordsIn } from "./sentences.ts";
import { hasStat, type Line } from "./token.ts";
import { isLevel } from "./unlabelled.ts";
import { isSameValue } from "./values.ts";
import { likenessOn } from "./variants.ts";

type Rows = readonly RankedLine[];

function topicOf({ line: { tokens }, place }: RankedLine): Topic {
  const [first] = tokens;
  return (first?.kind === "prose" && first.topic) || place.topic;
}

/** What a stretch of a sheet tells of. Something that is given once is known by its key. */
const KINDS: Readonly<Record<string, (row: RankedLine) => boolean>> = {
  skills: (row) => topicOf(row) === "skills" || /\p{L}[ :\t.-]{1,3}\(?\d\d ?%|^w\.?p\b/iu.test(row.line.text),
  powers: (row) =>
    ["spells", "psionics"].includes(topicOf(row)) || /^\D{3,40}[ (]\d+ (?:p\.?p\.?e|i\.?s\.?p)/i.test(row.line.text),
  weapons: ({ line, given }) => given.size === 0 && /\dd\d/i.test(line.text),
  attacks: ({ given }) => given.has("attacks"),
};

const kindsIn = (rows: Rows): string[] => Object.entries(KINDS).flatMap(([kind, is]) => (rows.some(is) ? kind : []));

const givenBy = (rows: Rows): Given => new Map(rows.flatMap(({ given }) => [...given]).reverse());

const [SHORT_LINE, MOST_WORDS] = [6, 10];

function isHeading({ line, given }: RankedLine, above: RankedLine | undefined): boolean {
  const isWords = line.tokens.every(({ kind }) => ["words", "break", "aside", "section", "prose"].includes(kind));
  const isShort = wordsIn(line.text) <= MOST_WORDS && !/\p{Ll}{3}[.!]$|: .*\d/u.test(line.text) && !isDetail(line);
  return line.text !== "" && given.size === 0 && (line.isHeading || (!above?.line.text && isWords && isShort));
}

function cutBefore(rows: Rows, opens: (row: RankedLine, above: RankedLine | undefined) => boolean): Rows[] {
  const starts = rows.flatMap((row, at) => (at === 0 || opens(row, rows[at - 1]) ? at : []));
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

const isKnownHeading = ([first]: Rows): boolean =>
  first?.line.tokens[0]?.kind === "section" && first.place.topic !== "locations" && !/^vehicle/i.test(first.line.text);

const paragraphsOf = (rows: Rows): Rows[] =>
  cutBefore(rows, ({ line }, above) => line.text !== "" && !above?.line.text);

const hasPool = (rows: Rows): boolean =>
  rows.some(({ line }) => hasStat(line.tokens, /^(?:hp|[sm]dc)$/) || line.tokens.some(({ kind }) => kind === "part"));

/** What stands under each heading. It goes by paragraphs where the heading is known, or is of the owner's own things. */
function stretchesOf(rows: Rows): Rows[] {
  const headed = cutBefore(rows, isHeading);
  const own = headed.find((one) => hasLife(givenBy(one)));
  return headed.flatMap((one) => {
    const paragraphs = paragraphsOf(one);
    const above = paragraphs.slice(0, Math.max(0, paragraphs.findIndex(hasPool))).flat();
    return one === own || isKnownHeading(one) || kindsIn(above).length > 0 ? paragraphs : [one];
  });
}

const hasLife = (given: Given): boolean => given.has("hp") || given.has("mdc");
const scoresIn = (given: Given): string[] => ATTRIBUTE_KEYS.filter((key) => given.has(key));

/** It has its own hit points, or a pool together with what no armour has. */
function isOfAnother(rows: Rows, owner: Given): boolean {
  const given = givenBy(rows);
  const differs = (key: string): boolean =>
    given.has(key) && owner.has(key) && !isSameValue(owner.get(key), given.get(key));
  const moves = rows.some(({ line }) => /(?:^|, )(?:(?:top |max\w* )?speed|crew|\d+ mph)\b/i.test(line.text));
  const isAlive = differs("hp") || ["attacks", ...ATTRIBUTE_KEYS].some(differs);
  return hasLife(owner) && scoresIn(owner).length > 2 && hasPool(rows) && !isKnownHeading(rows) && (isAlive || moves);
}

/** For each stretch, whether it is about something else. One that tells what the owner has, and that thing lacks, is too. */
function othersAmong(stretches: readonly Rows[]): boolean[] {
  const owner: Given = new Map();
  const owned = new Set<string>();
  let other: Set<string> | null = null;
  return stretches.map((rows) => {
    const kinds = kindsIn(rows);
    if (isOfAnother(rows, owner)) other = new Set();
    else if (kinds.some((kind) => other?.has(kind) || !owned.has(kind))) other = null;
    else if (other && kinds.length === 0) return false;
    for (const kind of kinds) (other ?? owned).add(kind);
    if (!other) for (const [key, value] of givenBy(rows)) if (!owner.has(key)) owner.set(key, value);
    return other !== null;
  });
}

/** The lines, with nothing to be read in those about the owner's belongings. */
export function withoutBelongings(rows: Rows): Line[] {
  const stretches = stretchesOf(rows);
  const others = othersAmong(stretches);
  return stretches.flatMap((own, at) =>
    own.map(({ line }): Line => (others[at] ? { ...line, tokens: [], isOthers: true } : line)),
  );
}

/** Which of a name, a race, a class, an alignment and a level the rows state. */
function whoIn(rows: Rows): Set<string> {
  const tokens = rows.flatMap(({ line, place }) =>
    place.topic === "other" || (wordsIn(line.text) > SHORT_LINE && line.tokens[0]?.kind === "words") ? [] : line.tokens,
  );
  return new Set(
    tokens.flatMap((token) =>
      token.kind === "text" && token.key !== "training" ? token.key : isLevel(token) ? "level" : [],
    ),
  );
}

/** It has no figure but a capacity or a speed, and so does not fight. */
function isThing(rows: Rows): boolean {
  const fights = rows.some(
    ({ line: { tokens } }) =>
      tokens.some(({ kind }) => kind === "part") ||
      tokens[0]?.kind === "bonus" ||
      (tokens[1]?.kind === "bonus" && tokens[0]?.kind === "section"),
  );
  return !fights && [...givenBy(rows).keys()].every((key) => /^(?:[sm]dc|spd)$/.test(key));
}

const OF_OWNER = /\b(?:he|she|him|his|her|hers|my|you|what|toys?)\b/i;
const SEVERAL = /^\d|\b(?:x ?\d+|\d+ ?x|typical|average|minions?|hench\w+)\b|\(\d|(?:[^s]s|men)(?: \(.*\))?:?$/i;
const NEAREST = 3;

function isSomeone(rows: Rows): boolean {
  const who = whoIn(rows);
  return (
    ["name", "alias", "occupation", "race"].some((key) => who.has(key)) || rows.some(({ line }) => likenessOn(line))
  );
}

/** Whether what was taken for the next foe is a part of the sheet above it. */
function belongsTo(owner: Rows, rows: Rows): boolean {
  const [mine, who, itsWho] = [givenBy(owner), whoIn(owner), whoIn(rows)];
  const isSheet = hasLife(mine) && scoresIn(mine).length > 4;
  if (!isSheet || isSomeone(rows)) return false;

  const stretches = cutBefore(rows, isHeading);
  const start = stretches.findIndex((one) => givenBy(one).size > 0);
  const [own = [], ...below] = stretches.slice(start);
  const title = rows[0]?.line.text ?? "";
  // Minions, and a machine that ends the sheet, are worth an actor.
  const isWanted = SEVERAL.test(title) || own.some(({ line }) => line.tokens.some(({ kind }) => kind === "part"));
  const lead = rows.slice(0, rows.findIndex(({ given }) => given.size > 0) + 1);
  // `Her crew` heads foes that have names of their own.
  const hasName = lead
    .slice(1)
    .some(
      ({ rank, line }) =>
        (rank === RANK.inline && isCapitalised(line.tokens[0]?.text ?? "")) ||
        (line.text !== "" && isCapitalised(line.text) && !/\d/.test(line.text) && line.tokens[0]?.kind === "words"),
    );
  if (!isWanted && !hasName && who.size > 0 && OF_OWNER.test(title.replace(/\(.*/, ""))) return true;
  const isSmall = givenBy(rows).size * 2 < mine.size && itsWho.size < 2;
  if (!isSmall && (who.size < 2 || itsWho.size > 0)) return false;
  const owned = kindsIn(owner);
  const goesOn = below.some((one) => givenBy(one).size === 0 && kindsIn(one).some((kind) => !owned.includes(kind)));
  const isKept = lead.slice(0, NEAREST).some(({ line }) => COMPANION.test(line.text));
  const isMisplaced = kindsIn(stretches.slice(0, start).flat()).length > 0;
  return goesOn || isMisplaced || (!isWanted && (isKept || isThing(own)));
}

const [LONGEST_SHEET, MOST_BETWEEN] = [300, 3];

/** The starts of the foes, without those of belongings. Whatever stands between a sheet and one of these is one too. */
export function foesAmong(rows: Rows, starts: readonly number[]): number[] {
  const kept: number[] = [];
  const rowsOf = (at: number, end: number): Rows => rows.slice(kept[at], kept[at + 1] ?? end);
  for (const [index, start] of starts.entries()) {
    const own = rows.slice(start, starts[index + 1]);
    const mayOwn = (at: number): boolean =>
      at >= kept.length - 1 - MOST_BETWEEN && start - (kept[at] ?? -Infinity) < LONGEST_SHEET;
    const isBetween = (between: Rows): boolean =>
      whoIn(between).size === 0 && !SEVERAL.test(between[0]?.line.text ?? "") && scoresIn(givenBy(between)).length < 5;
    let at = kept.length - 1;
    while (mayOwn(at) && isBetween(rowsOf(at, start))) at--;
    if (mayOwn(at) && belongsTo(rowsOf(at, start), own)) kept.length = at + 1;
    else kept.push(start);
  }
  return kept;
}
