// Where one foe ends and the next begins.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { isProse, type Topic } from "./headings.ts";
import { ARMOUR_WORDS, NOT_THE_BODY } from "./labels.ts";
import { armsAfterList } from "./locations.ts";
import { isOfPage, type Title, titleAmong } from "./names.ts";
import { isCapitalised, isInPassing } from "./sentences.ts";
import { isUnderOther } from "./texts.ts";
import { outline, type Place } from "./outline.ts";
import type { Line, Token } from "./token.ts";
import { isLevel, isUnlabelled } from "./unlabelled.ts";
import { isWeaponName } from "./weapons.ts";

/** One foe's lines, and the one that names it. */
export interface Passage {
  readonly lines: readonly Line[];
  readonly title: Title | null;
  /** It has so much less than the foe above that it may be that one's mount or gear. */
  readonly isDoubtful: boolean;
}

/** How well a line would do as the first of a foe. From `sentence` up, it has a name. */
const RANK = {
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

const POOLS = ["hp", "sdc", "mdc"];
/** What a foe has only one of, so that a second may begin another foe. */
const ONCE = new Set<string>([...POOLS, "attacks", ...ATTRIBUTE_KEYS]);
const LONGEST_NAME = 80;
/** A title such as `In Armour` is about the foe above. */
const A_STATE = /^(?:in|with|without|when|while|if|after|as) /i;
/** Words before a value that are too many for a name, or that lead up to the value. */
const IN_A_SENTENCE = /^(?:\S+ ){6}| (?:with|has|have|had|was|were|gets?|at|of|to|for|is|are|as|takes?)$/i;
/** `Odo the Lame is a thief`. */
const NAME_AND_VERB =
  /^(?!(?:He|She|It|They|Each|Nobody|Some\w+|This|That|There|Here|These|What|His|Her|Its|Their|My|Every\w*|Any\w*) )\p{Lu}\S*(?: (?:\p{Lu}\S*|the|of|von|van|de)){0,5} (?:is an?|is the|was an?|has) /u;
/** How many lines are looked at, to judge whether they are a foe. */
const FARTHEST = 60;

type Given = Map<string, string>;

interface Row {
  readonly line: Line;
  readonly place: Place;
  readonly given: Given;
  readonly rank: number;
}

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
  return inner.some((token) => token.kind === "stat" && (token.key === "hp" || token.key === "attacks")) ? inner : [];
}

function givenIn(tokens: readonly Token[]): Given {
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

function rankOf(lines: readonly Line[], index: number, { topic }: Place, given: Given, rankBefore: number): number {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || line.text === "") return RANK.none;
  const opensParagraph = !before || before.text === "";
  const nameless = opensParagraph ? RANK.paragraph : RANK.none;
  if (given.has("name")) return RANK.labelled;
  if (given.size === 0 && isOfPage(line.text) && !line.isHeading) return nameless;
  const [first, second] = line.tokens.filter(({ kind }) => kind !== "aside");
  if (first?.kind === "text" && first.key === "alias") return RANK.plain;
  if (opensParagraph && first?.kind === "words" && NAME_AND_VERB.test(line.text))
    return given.size > 2 ? RANK.inline : RANK.sentence;
  // `Odo - thief, level 3, anarchist`.
  if (first?.kind === "words" && given.size === 0 && isAboutWho(line) && second?.kind === "break")
    return opensParagraph ? RANK.title : RANK.plain;
  // In `Leeches (2D4)` the dice are their number.
  if (opensParagraph && /^[\p{L} ]+s \(\dd\d+\)$/iu.test(line.text) && givenIn(after?.tokens ?? []).has("hp"))
    return RANK.title;
  const isBracketed = bracketedValues(line.tokens).length > 0;
  if (saysSomething(line) || isBracketed || (given.size > 0 && second)) {
    const isNamed =
      first?.kind === "words" &&
      !IN_A_SENTENCE.test(first.text.replace(/(?<=\p{L}\p{Ll}{2})\. .*/u, "")) &&
      (given.size > 1 || isBracketed || (given.size > 0 && (first.labelled || second?.kind === "break" || !before)));
    return isNamed && (given.has("hp") || !(ARMOUR_WORDS.test(first.text) || NOT_THE_BODY.test(first.text)))
      ? RANK.inline
      : nameless;
  }
  const isSentence =
    line.text.length > LONGEST_NAME ||
    (!line.isHeading && /[a-z]{4}[.!?]$|^[^,]*,$|^(?:hi|hello|hey|dear)\b|\d%/i.test(line.text)) ||
    first?.kind !== "words";
  if (isSentence || isAboutArmour(line.tokens) || !/\p{L}/u.test(line.text)) return nameless;
  if (line.isHeading) return RANK.heading;
  if (opensParagraph)
    return /(?:^| )\p{Ll}\p{L}{3}/u.test(line.text.replace(/(?:[(,]| - ).*/, "")) ? RANK.phrase : RANK.title;
  // In a list of skills or gear, only the last line can be the next foe's name.
  if (isProse(topic) || topic === "gear") return after && saysSomething(after) ? RANK.plain : RANK.none;
  return saysSomething(before) || rankBefore < RANK.plain ? RANK.plain : RANK.none;
}

const isListed = (topic: Topic): boolean => isProse(topic) || topic === "gear" || topic === "weapons";

function rowsOf(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (const [index, place] of outline(lines).entries()) {
    const line = lines[index];
    if (!line) continue;
    const given = givenIn(line.tokens);
    const rank = rankOf(lines, index, place, given, rows.at(-1)?.rank ?? RANK.none);
    const [first] = line.tokens;
    if (!given.has("hp") && (isAboutArmour(line.tokens) || isAboutArmour(lines[index - 1]?.tokens))) {
      given.delete("sdc");
      given.delete("mdc");
    }
    if (place.isHeaded && ["weapons", "gear", "armour", "spells", "psionics"].includes(place.topic))
      given.delete("name");
    // A spell, a skill or a piece of gear can have figures, but only a creature has hit points among them.
    if (
      place.isHeaded &&
      isListed(place.topic) &&
      first?.kind !== "stat" &&
      first?.kind !== "text" &&
      !(given.has("hp") && (given.size > 1 || first?.text.endsWith(":")))
    )
      given.clear();
    // A recap, or a line of minimum scores, gives nothing anew.
    if (place.topic === "other" || (first?.kind === "section" && ["form", "other"].includes(first.key))) given.clear();
    rows.push({ line, place, given, rank });
  }
  return rows;
}

/** The last of the best-ranked lines in a stretch, or -1 if none has the least rank. */
function bestOf(rows: readonly Row[], from: number, to: number, least: number): number {
  let best = -1;
  for (let index = from; index <= to; index++)
    if ((rows[index]?.rank ?? 0) >= Math.max(least, rows[best]?.rank ?? 0)) best = index;
  return best;
}

/** What a foe that began at a line would be given, up to a title as good as its own or something given twice. */
function givenFrom(rows: readonly Row[], start: number, index: number): Given {
  const all: Given = new Map();
  const least = Math.max(RANK.inline, rows[start]?.rank ?? 0);
  const from = Math.max(start, index - FARTHEST);
  for (const [offset, { given, rank }] of rows.slice(from, index + FARTHEST).entries()) {
    if (from + offset > index && (rank >= least || [...given.keys()].some((key) => all.has(key)))) break;
    for (const [key, value] of given) all.set(key, value);
  }
  return all;
}

interface Foe {
  readonly start: number;
  readonly given: Given;
  /** The rank of its title, once it has been given anything. */
  rank: number;
  hasForms?: true;
}

/** Something given again begins a foe only if what follows is a foe by itself, and is not more about the one above. */
function isAnother(foe: Foe, { rank, place, line }: Row, given: Given): boolean {
  const shared = [...given.keys()].filter((key) => foe.given.has(key));
  const differing = shared.filter((key) => foe.given.get(key) !== given.get(key));
  const scores = ATTRIBUTE_KEYS.filter((key) => differing.includes(key)).length;
  const isCreature = given.has("hp") || ATTRIBUTE_KEYS.filter((key) => given.has(key)).length > 2;
  const hasPool = (of: Given): boolean => POOLS.some((key) => of.has(key));
  // A name with nothing after it is that of the foe above, if that has none.
  if (rank === RANK.labelled && given.size === 1 && !foe.given.has("name")) return false;
  if (rank === RANK.labelled) return foe.given.size > 1 && (isCreature || !place.isHeaded || hasPool(given));

  // With no title, it follows another that has none, or else is a whole foe that differs in much.
  if (rank < RANK.plain && foe.hasForms) return false;
  if (rank < RANK.plain && foe.rank < RANK.plain) return given.has("hp") || scores > 0;
  if (rank < RANK.plain) return given.has("hp") && hasPool(foe.given) && differing.length > 2;

  // A recap says less and changes nothing. Foes in one text are mostly named in one way.
  const title = line.tokens[0]?.text ?? "";
  const isLabelled = foe.rank === RANK.labelled;
  if (differing.length === 0 && (isLabelled || (shared.length > 1 && shared.length < foe.given.size))) return false;
  if (A_STATE.test(title) || (isLabelled && !(hasPool(given) && hasPool(foe.given)))) return false;
  if (!hasPool(given)) {
    if (rank === RANK.inline) return foe.rank === rank && (scores > 0 || !hasPool(foe.given));
    return scores > 2 && rank >= foe.rank;
  }
  if (isCreature) return true;

  // It has only S.D.C. or M.D.C., and so may be someone's armour, weapon or vehicle.
  const isThing = ARMOUR_WORDS.test(title) || NOT_THE_BODY.test(title) || isWeaponName(title.split(" ").at(-1) ?? "");
  if (!foe.given.has("hp") && !foe.given.has("iq")) return !isThing || rank > RANK.inline;
  const isOfGear = place.isHeaded && ["gear", "armour", "spells", "psionics", "abilities"].includes(place.topic);
  return !isThing && !isOfGear && (rank >= RANK.inline || foe.rank === rank);
}

/** The title of a list by location whose main body is on this row, if it is a creature's vehicle or powered suit. */
function machineAt(rows: readonly Row[], index: number, foe: Foe): number {
  const isMain = rows[index]?.line.tokens.some((token) => token.kind === "part" && token.isMain);
  if (!isMain || !foe.given.has("hp")) return -1;
  const from = Math.max(foe.start + 1, index - FARTHEST);
  const above = rows.slice(from, index);
  const start = bestOf(rows, from + above.findLastIndex(({ given }) => given.has("hp")) + 1, index, RANK.phrase);
  const isArmed = armsAfterList(rows.slice(index, index + FARTHEST).map(({ line }) => line)).length > 0;
  return isArmed ? start : -1;
}

/** A name's paragraph can begin with other labels, such as the player's. */
function paragraphOf(rows: readonly Row[], start: number): number {
  const isLabel = (row?: Row): boolean =>
    row?.given.size === 0 &&
    /^[^:]{1,30}:[^:+]*$/.test(row.line.text) &&
    row.place.topic === "own" &&
    !row.line.tokens.some(({ kind }) => ["dice", "bonus", "section"].includes(kind));
  let first = start;
  while (isLabel(rows[first - 1])) first--;
  return rows[start]?.rank === RANK.labelled && rows[first - 1]?.line.text === "" ? first : start;
}

function startsOf(rows: readonly Row[]): number[] {
  const foes: Foe[] = [];
  let foe: Foe = { start: 0, given: new Map(), rank: RANK.none };
  let lastGiven = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    if (row.place.topic === "form") foe.hasForms = true;
    // A second name, or hit points after mega-damage, is as much a sign as the same label again.
    const since = [...row.given.keys()].flatMap((key): { at: number; least: number }[] => {
      const others = key === "name" ? POOLS : key === "mdc" ? ["hp"] : key === "hp" ? ["mdc"] : [];
      const own = lastGiven.get(key);
      return own === undefined
        ? others
            .flatMap((other) => lastGiven.get(other) ?? [])
            .map((at) => ({
              at,
              least: key === "name" ? RANK.labelled : row.given.size > 2 ? RANK.inline : RANK.title,
            }))
        : [{ at: own, least: RANK.paragraph }];
    });
    const from = Math.max(...since.map(({ at }) => at)) + 1;
    const repeated = since.length > 0 ? bestOf(rows, from, index, Math.min(...since.map(({ least }) => least))) : -1;
    const machine = machineAt(rows, index, foe);
    const start = machine >= 0 ? machine : repeated;
    const first = rows[start];
    const isNamedLate = !foe.given.has("name") && foe.rank < RANK.plain && first?.rank === RANK.labelled;
    if (
      first &&
      start > foe.start &&
      !isNamedLate &&
      (machine >= 0 || isAnother(foe, first, givenFrom(rows, start, index)))
    ) {
      foes.push(foe);
      foe = { start: paragraphOf(rows, start), given: new Map(), rank: first.rank };
      lastGiven = new Map([...lastGiven].filter(([, at]) => at >= start));
      for (const [key, at] of lastGiven) foe.given.set(key, rows[at]?.given.get(key) ?? "");
    }
    if (foe.given.size === 0 && row.given.size > 0 && foes.length === 0)
      foe.rank = rows[bestOf(rows, 0, index, 0)]?.rank ?? 0;
    for (const [key, value] of row.given) {
      if (!foe.given.has(key)) foe.given.set(key, value);
      lastGiven.set(key, index);
    }
  }
  return [...foes, foe].map(({ start }) => start);
}

/** The title above the first value, unless a label gives the name. */
function titleIn(rows: readonly Row[], next?: Row): Title | null {
  if (rows.some(({ line, place }) => !isUnderOther(place) && givenIn(line.tokens).has("name"))) return null;
  const firstStat = rows.findIndex(({ given }) => given.size > 0);
  const last = firstStat < 0 ? rows.length - 1 : firstStat;
  // Above a list of foes that each have a line, a title is the list's.
  const isInList = next?.rank === RANK.inline && rows[last]?.rank === RANK.inline;
  const title = titleAmong(
    rows.map(({ line, rank, place }, at) => {
      const isUnder = isUnderOther(place) || (isInList && at < last);
      return { line, isUnder, mayName: isInList ? at === last : rank >= (isUnder ? RANK.phrase : RANK.sentence) };
    }),
    last,
  );
  const hasAlias = rows.some(({ line }) =>
    line.tokens.some((token) => token.kind === "text" && token.key === "alias" && token.value),
  );
  return hasAlias && title && !isCapitalised(title.text) && !title.isSure ? null : title;
}

export function passageOf(lines: readonly Line[]): Passage {
  return { lines, title: titleIn(rowsOf(lines)), isDoubtful: false };
}

export function passagesOf(lines: readonly Line[]): Passage[] {
  const rows = rowsOf(lines);
  const starts = startsOf(rows);
  const sizes = starts.map(
    (start, at) => new Set(rows.slice(start, starts[at + 1]).flatMap(({ given }) => [...given.keys()])).size,
  );
  return starts.map((start, at) => ({
    isDoubtful: (sizes[at] ?? 0) * 2 < (sizes[at - 1] ?? 0) && rows[start]?.rank !== RANK.labelled,
    lines: lines.slice(start, starts[at + 1]),
    title: titleIn(rows.slice(start, starts[at + 1]), rows[starts[at + 1] ?? -1]),
  }));
}
