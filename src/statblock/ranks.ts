// What each line gives that a foe has only one of, and how well it would do as a foe's first line.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { isProse, type Topic } from "./headings.ts";
import { ARMOUR_WORDS, NOT_THE_BODY } from "./labels.ts";
import { isOtherLabel } from "./layout/cells.ts";
import { labelledNameOn, LONGEST_NAME } from "./names.ts";
import { outline, type Place } from "./outline.ts";
import { CHANGE, isCapitalised, isInPassing, isSentenceEnd } from "./sentences.ts";
import { isOfPage } from "./layout/pages.ts";
import { hasStat, type Line, type Token } from "./token.ts";
import { isLevel, isUnlabelled, opensWithRace } from "./unlabelled.ts";
import { likenessOn } from "./variants.ts";

/** How well a line would do as the first of a foe. From `sentence` up, it has a name. */
export const RANK = {
  none: 0,
  paragraph: 1,
  sentence: 2,
  plain: 3,
  inline: 4,
  phrase: 5,
  title: 6,
  heading: 7,
  labelled: 8,
} as const;

export const LIFE_POOLS = ["hp", "sdc", "mdc"];
/** What a foe has only one of, so that a second may begin another foe. */
const ONCE = new Set<string>([...LIFE_POOLS, "attacks", ...ATTRIBUTE_KEYS]);
/** Words before a value that are too many for a name, or that lead up to the value. */
const IN_A_SENTENCE =
  /^(?:\S+ ){6}|^(?:s?he|they) | (?:it|him|her|with|has|have|had|was|were|gets?|at|of|to|for|is|are|as|takes?)$/i;
/** `Odo the Lame is a thief`. */
const NAME_AND_VERB =
  /^(?!(?:He|She|It|They|Each|Nobody|Some\w+|This|That|There|Here|These|What|His|Her|Its|Their|My|Every\w*|Any\w*) )\p{Lu}\S*(?: (?:\p{Lu}\S*|the|of|von|van|de)){0,5} (?:is an?|is the|is what|was an?|has) /u;
export type Given = Map<string, string>;

export const hasLifePool = (given: Given): boolean => LIFE_POOLS.some((key) => given.has(key));

export interface RankedLine {
  readonly line: Line;
  readonly place: Place;
  readonly given: Given;
  readonly rank: number;
}

/** It gives more than a name. */
export const hasFigures = ({ given }: RankedLine): boolean => given.size > Number(given.has("name"));

function isAboutArmour(tokens: readonly Token[] = []): boolean {
  return tokens.some(
    (token) =>
      (token.kind === "stat" && token.key === "ar") ||
      (token.kind === "section" && token.key === "armour") ||
      (token.kind === "aside" && isAboutArmour(token.inner)),
  );
}

/** What the bracket of `Orc (HP 20)` holds. Without hit points or attacks it may be a piece of gear's, and gives nothing. */
function bracketedValues(tokens: readonly Token[]): readonly Token[] {
  const aside = tokens.find(({ kind }) => kind !== "words" && kind !== "break");
  const inner = tokens[0]?.kind === "words" && aside?.kind === "aside" ? aside.inner : [];
  if (CHANGE.test(inner[0]?.text ?? "")) return [];
  return inner.some((token) => token.kind === "stat" && (token.key === "hp" || token.key === "attacks")) ? inner : [];
}

export function givenIn(tokens: readonly Token[]): Given {
  const own = [
    ...bracketedValues(tokens),
    ...tokens.filter((token, at) => token.kind !== "stat" || !isInPassing(tokens, at)),
  ];
  return new Map(
    own.flatMap((token): [string, string][] => {
      if (token.kind === "part") return token.isMain ? [[token.pool || "mdc", token.value]] : [];
      if (token.kind === "text") return token.key === "name" && token.value !== "" ? [["name", token.value]] : [];
      return token.kind === "stat" && /^[^+]/.test(token.value) && ONCE.has(token.key)
        ? [[token.key, token.value]]
        : [];
    }),
  );
}

function isAboutWho({ tokens }: Line): boolean {
  const values = tokens.filter(({ kind }) => !["words", "break", "aside"].includes(kind));
  return values.some(isUnlabelled) && values.every((one) => isUnlabelled(one) || isLevel(one));
}

function saysSomething({ tokens }: Line): boolean {
  return tokens.some((token) => {
    if (token.kind === "aside") return token.inner.some(({ kind }) => kind === "dice");
    return token.kind === "stat" ? token.key !== "level" : !["words", "break", "prose"].includes(token.kind);
  });
}

export function isAlias(line: Line | undefined): boolean {
  const first = line?.tokens[0];
  return first?.kind === "text" && first.key === "alias";
}

/** A line, and those around it. */
interface Around {
  readonly line: Line;
  readonly given: Given;
  readonly before: Line | undefined;
  readonly below: readonly Line[];
  readonly opensParagraph: boolean;
  /** The rank of a line that has no name. */
  readonly nameless: number;
}

const withoutAsides = ({ tokens }: Line): Token[] => tokens.filter(({ kind }) => kind !== "aside");

/** Titles that seem to say something else. */
function rankByForm({ line, given, below, opensParagraph }: Around): number | undefined {
  const [first, second] = withoutAsides(line);
  if (opensParagraph && first?.kind === "words" && NAME_AND_VERB.test(line.text))
    return given.size > 2 ? RANK.inline : RANK.sentence;
  // `Odo - thief, level 3, anarchist`.
  if (first?.kind === "words" && given.size === 0 && isAboutWho(line) && second?.kind === "break")
    return opensParagraph && !opensWithRace(first.text) ? RANK.title : RANK.plain;
  if (!opensParagraph) return undefined;
  // In `Leeches (2D4)` the dice are their number.
  const isCounted =
    /^[\p{L} ]+(?:s \(\dd\d+(?:\+\d)?(?: [a-z ]{1,20})?| \([a-z ,]{1,40} \dd\d+ [a-z ]{1,20})\)$/iu.test(line.text) &&
    below.some(({ tokens }) => hasStat(tokens, /^(?:hp|iq)$/));
  // `Wave one: 8 Glass Hounds`, over a pool.
  const isAfterLabel =
    first?.kind === "prose" &&
    !first.topic &&
    !isOtherLabel(line.text.replace(/:.*/, "")) &&
    isCapitalised(line.text.replace(/^[^:]*: /, "")) &&
    (/^\p{L}+ #?\d+: \p{Lu}/u.test(line.text) ||
      below.some(({ tokens }, at) => below[at - 1]?.text !== "" && hasLifePool(givenIn(tokens))));
  return isCounted || isAfterLabel ? RANK.title : undefined;
}

/** A line with values has a name if it opens with a few words that are no armour's. */
function rankOfValues({ line, given, before, nameless }: Around): number | undefined {
  const [first, second] = withoutAsides(line);
  const isBracketed = bracketedValues(line.tokens).length > 0;
  if (!saysSomething(line) && !isBracketed && !(given.size > 0 && second)) return undefined;
  if (labelledNameOn(line) && given.size > 1) return RANK.inline;
  if (first?.kind !== "words") return nameless;
  if (likenessOn(line) && isCapitalised(first.text) && !isSentenceEnd(first.text)) return RANK.inline;
  const isNamed =
    !IN_A_SENTENCE.test(first.text.replace(/(?<=\p{L}\p{Ll}{2})\. .*/u, "")) &&
    (given.size > 1 || isBracketed || (given.size > 0 && (first.labelled || second?.kind === "break" || !before)));
  const isThing = !given.has("hp") && (ARMOUR_WORDS.test(first.text) || NOT_THE_BODY.test(first.text));
  return isNamed && !isThing ? RANK.inline : nameless;
}

/** A line of words alone is a title by where it stands, unless it is a sentence. */
function rankOfWords({ line, before, below: [after], nameless }: Around, topic: Topic, rankBefore: number): number {
  if (topic !== "own" && /^(?:mega-)?damage:/i.test(after?.text ?? "")) return nameless;
  const isSentence =
    line.text.length > LONGEST_NAME ||
    isOtherLabel(line.text.replace(/:? \d+$|:$/, "")) ||
    /^(?:\p{Ll}\S* ){10}/u.test(line.text) ||
    (!line.isHeading &&
      /[a-z]{4}[.!?]$|^[^,]*,$|^(?:hi|hello|hey|dear|(?:immune|impervious|vulnerable|resistant) to)\b|\d ?%|^[\d.]+ ?(?:'|ft\b|feet\b|lbs\b)/i.test(
        line.text,
      )) ||
    withoutAsides(line)[0]?.kind !== "words";
  if (isSentence || isAboutArmour(line.tokens) || !/\p{L}/u.test(line.text)) return nameless;
  if (line.isHeading) return RANK.heading;
  if (!before?.text)
    return /(?:^| )\p{Ll}\p{L}{3}/u.test(line.text.replace(/(?:[(,]| - ).*/, "")) ? RANK.phrase : RANK.title;
  // In a list of skills or gear, only the last line can be the next foe's name.
  if (isProse(topic) || topic === "gear") return after && saysSomething(after) ? RANK.plain : RANK.none;
  return saysSomething(before) || rankBefore < RANK.plain ? RANK.plain : RANK.none;
}

function rankOf(lines: readonly Line[], index: number, { topic }: Place, given: Given, rankBefore: number): number {
  const [before, line] = [lines[index - 1], lines[index]];
  if (!line || line.text === "") return RANK.none;
  const opensParagraph = !before?.text;
  const nameless = opensParagraph ? RANK.paragraph : RANK.none;
  if (given.has("name")) return RANK.labelled;
  if (given.size === 0 && isOfPage(line.text) && !line.isHeading) return nameless;
  if (isAlias(line) && /^(?:hero|villain) ?name/i.test(line.text) && !isAlias(before)) return RANK.heading;
  if (isAlias(line))
    return isAlias(before?.text ? before : lines[index - 2]) ? RANK.none : opensParagraph ? RANK.phrase : RANK.plain;
  const around = { line, given, before, below: lines.slice(index + 1, index + 4), opensParagraph, nameless };
  return rankByForm(around) ?? rankOfValues(around) ?? rankOfWords(around, topic, rankBefore);
}

const HAS_COST = /^[^(:]{2,40}\(\d+ ?[PI]\.?[PS]\.?[EP]\.?\)/i;
const isListed = (topic: Topic): boolean => isProse(topic) || topic === "gear" || topic === "weapons";

export function rankedLines(lines: readonly Line[]): RankedLine[] {
  const rows: RankedLine[] = [];
  for (const [index, place] of outline(lines).entries()) {
    const line = lines[index];
    if (!line) continue;
    const given = givenIn(line.tokens);
    if (
      place.isHeaded &&
      ["weapons", "gear", "armour", "spells", "psionics", "abilities"].includes(place.topic) &&
      !given.has("hp")
    )
      given.delete("name");
    const rank = rankOf(lines, index, place, given, rows.at(-1)?.rank ?? RANK.none);
    const [first] = line.tokens;
    // `M.D.C.: 380 (elsewhere, A.R. 12)` is the foe's own.
    const own = first?.kind === "stat" && first.key === "mdc" ? withoutAsides(line) : line.tokens;
    if (!given.has("hp") && !given.has("attacks") && (isAboutArmour(own) || isAboutArmour(lines[index - 1]?.tokens))) {
      given.delete("sdc");
      given.delete("mdc");
    }
    // A spell, a skill or a piece of gear can have figures, but only a creature has hit points among them.
    if (
      place.isHeaded &&
      isListed(place.topic) &&
      first?.kind !== "stat" &&
      first?.kind !== "text" &&
      (HAS_COST.test(line.text) || !(given.has("hp") && (given.size > 1 || first?.text.endsWith(":"))))
    )
      given.clear();
    // A recap, or a line of minimum scores, gives nothing anew.
    const isRecap = /^[^\d]{0,12}(?:summary|in short|recap|at a glance)[^\d]{0,30}$/i.test(
      lines[index - 1]?.text ?? "",
    );
    if (
      isRecap ||
      place.topic === "other" ||
      (first?.kind === "section" && ["form", "other"].includes(first.key) && !/^quick stats/i.test(first.text))
    )
      given.clear();
    rows.push({ line, place, given, rank });
  }
  return rows;
}
