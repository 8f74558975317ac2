// A sheet also gives the figures of what its owner rides, builds, calls up or once was, under headings of its own making.
// These are no foes, and give the owner nothing. The sheet goes on below them.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import type { Topic } from "./headings.ts";
import { CREW } from "./labels.ts";
import { LIST_FORMS } from "./list-forms.ts";
import { isDetail } from "./outline.ts";
import type { Given, RankedLine } from "./ranks.ts";
import { wordsIn } from "./sentences.ts";
import { hasStat, type Line } from "./token.ts";
import { isSameValue } from "./values.ts";

export type Rows = readonly RankedLine[];

function topicOf({ line: { tokens }, place }: RankedLine): Topic {
  const [first] = tokens;
  return (first?.kind === "prose" && first.topic) || place.topic;
}

/** What a stretch of a sheet tells of. Something that is given once is known by its key. */
const KINDS: Readonly<Record<string, (row: RankedLine) => boolean>> = {
  skills: (row) => topicOf(row) === "skills" || LIST_FORMS.skills.test(row.line.text),
  powers: (row) =>
    ["spells", "psionics"].includes(topicOf(row)) || /^\D{3,40}[ (]\d+ (?:p\.?p\.?e|i\.?s\.?p)/i.test(row.line.text),
  weapons: ({ line, given }) => given.size === 0 && LIST_FORMS.weapons.test(line.text),
  attacks: ({ given }) => given.has("attacks"),
};

export const kindsIn = (rows: Rows): string[] =>
  Object.entries(KINDS).flatMap(([kind, is]) => (rows.some(is) ? kind : []));

export const givenBy = (rows: Rows): Given => new Map(rows.flatMap(({ given }) => [...given]).reverse());

const MOST_WORDS = 10;

export const namesVehicle = ({ text }: Line): boolean => /^(?:vehicle|unit)(?:'s)? name/i.test(text);

export function isHeading({ line, given }: RankedLine, above: RankedLine | undefined): boolean {
  const isWords = line.tokens.every(({ kind }) => ["words", "break", "aside", "section", "prose"].includes(kind));
  const isShort = wordsIn(line.text) <= MOST_WORDS && !/\p{Ll}{3}[.!]$|: .*\d/u.test(line.text) && !isDetail(line);
  if (namesVehicle(line)) return true;
  return line.text !== "" && given.size === 0 && (line.isHeading || (!above?.line.text && isWords && isShort));
}

export function cutBefore(rows: Rows, opens: (row: RankedLine, above: RankedLine | undefined) => boolean): Rows[] {
  const starts = rows.flatMap((row, at) => (at === 0 || opens(row, rows[at - 1]) ? at : []));
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

const isKnownHeading = ([first]: Rows): boolean =>
  first?.line.tokens[0]?.kind === "section" && first.place.topic !== "locations" && !/^vehicle/i.test(first.line.text);

const paragraphsOf = (rows: Rows): Rows[] =>
  cutBefore(rows, ({ line }, above) => line.text !== "" && !above?.line.text);

export const hasLocations = (rows: Rows): boolean =>
  rows.some(({ line }) => line.tokens.some(({ kind }) => kind === "part"));

export const hasCrew = (rows: Rows): boolean => rows.some(({ line }) => CREW.test(line.text));

const hasPool = (rows: Rows): boolean =>
  hasLocations(rows) || rows.some(({ line }) => hasStat(line.tokens, /^(?:hp|[sm]dc)$/));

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

export const hasLife = (given: Given): boolean => given.has("hp") || given.has("mdc");
export const scoresIn = (given: Given): string[] => ATTRIBUTE_KEYS.filter((key) => given.has(key));

/** It has its own hit points, or a pool together with what no armour has. */
function isOfAnother(rows: Rows, owner: Given): boolean {
  const given = givenBy(rows);
  const differs = (key: string): boolean =>
    given.has(key) && owner.has(key) && !isSameValue(owner.get(key), given.get(key));
  const moves = rows.some(
    ({ line, place }) =>
      place.topic !== "other" && /(?:^|, |\t)(?:(?:top |max\w* )?speed|crew|\d+ mph)\b/i.test(line.text),
  );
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
