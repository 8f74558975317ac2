// Which heading each line stands under.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { isProse, type Topic } from "./headings.ts";
import { COMPANION, DETAILS, namesGarment } from "./labels.ts";
import { hasMainBody, hasStat, type Line, type Token } from "./token.ts";

export interface Place {
  readonly topic: Topic;
  /** The heading had a line to itself, and so holds for more than a paragraph. */
  readonly isHeaded: boolean;
  /** The heading says that the damage below it is mega-damage. */
  readonly isMega?: boolean;
}

const OWN: Place = { topic: "own", isHeaded: false };
const OTHER = { here: { topic: "other", isHeaded: true }, next: { topic: "other", isHeaded: true } } as const;
/** No spell, weapon or piece of gear has one of these, so a line that begins with one is about the foe again. */
const ONLY_A_FOES = new Set<string>(["hp", "attacks", "xp", ...ATTRIBUTE_KEYS.filter((key) => key !== "spd")]);
export const OF_ARMOUR = /^(?:ar|sdc|mdc|armour.*)$/;
/** What marks an entry of a list, beyond doubt. */
const ENTRIES: Partial<Record<Topic, RegExp>> = {
  skills: /\d ?%|\bw\.?p\b/i,
  spells: /\(\d+\)|p\.?p\.?e/i,
  psionics: /\(\d+\)|i\.?s\.?p/i,
};
const IS_DETAIL = new RegExp(`^(?:${DETAILS}|(?:effective )?range) ?[:\\t]`, "i");

/** Whether a line says more of the weapon or the power above it, as `Payload: 20` does. */
export function isDetail(line: Line | undefined): boolean {
  const first = line?.tokens[0];
  const isKnown =
    (first?.kind === "stat" && first.key === "range") || (first?.kind === "section" && first.key === "damage");
  return isKnown || IS_DETAIL.test(line?.text ?? "");
}

/** `Bonus: +2 to strike`, which among a weapon's details is that weapon's. */
export function isStrikeBonus({ tokens: [first, ...rest] }: Line): boolean {
  const bonuses = rest.filter((token) => token.kind === "bonus");
  const isStrike = bonuses.length > 0 && bonuses.every(({ rolls }) => rolls.join() === "strike");
  return first?.kind === "section" && first.key === "bonuses" && isStrike;
}

/** Whether a line of a list is all one entry, whatever labels there seem to be in it. */
export function isEntry({ text, tokens: [first] }: Line): boolean {
  if (first?.kind === "text") return first.key === "occupation" && /\d%/.test(text);
  if (first?.kind === "prose") return first.topic === null && /^[^:]*:[^:]{0,40}(?:\d%|\[\d)/.test(text);
  return first !== undefined && ["words", "dice", "aside", "break"].includes(first.kind);
}

function opensWithArmour(line: Line | undefined): boolean {
  const first = line?.tokens[0];
  return first?.kind === "stat" && OF_ARMOUR.test(first.key);
}

function topicOf(token: Token): Topic | null {
  return token.kind === "section" ? token.key : token.kind === "prose" ? token.topic : null;
}

const isHeadingAlone = (line: Line | undefined): boolean =>
  line?.tokens[0]?.kind === "section" && (line.tokens.length === 1 || line.isHeading);

/** Whether a line that is no heading is still part of what stands above it. */
function staysUnder({ topic, isHeaded }: Place, lines: readonly Line[], index: number, line: Line): boolean {
  const [before, after] = [lines[index - 1], lines[index + 1]];
  const [first] = line.tokens;
  const opensParagraph = before?.text === "";
  if (topic === "form") return isHeaded && first?.kind !== "text";
  if (topic === "other") return isHeaded && (!opensParagraph || isHeadingAlone(lines[index - 2]));
  if (first?.kind === "text")
    return (
      isHeaded &&
      (first.key === "name" || /^designation/i.test(first.text)
        ? isDetail(after) ||
          line.tokens.some((token) => topicOf(token) === "damage") ||
          (topic === "armour" &&
            (opensWithArmour(after) ||
              (hasStat(line.tokens, /^(?:ar|mdc)$/) && !hasStat(line.tokens, /^(?:attacks|hp)$/))))
        : first.key !== "alignment" && first.key !== "alias")
    );
  if (first?.kind === "stat" && ONLY_A_FOES.has(first.key)) return false;
  if (first?.kind === "stat" && first.key === "level" && topic === "spells") return isHeaded;
  if (topic === "saves")
    return (
      first?.kind !== "stat" ||
      (first.key === "horrorFactor" && !opensParagraph && (isHeaded || !/^\d\d/.test(first.value)))
    );
  if (topic === "locations") return first?.kind === "part";
  if (first?.kind !== "stat" && first?.kind !== "bonus") {
    const hasValues = line.tokens.some(({ kind }) => kind !== "words" && kind !== "break" && kind !== "aside");
    return (
      isHeaded ||
      !isProse(topic) ||
      (before?.text.endsWith(",") ?? false) ||
      (!hasValues && (line.text.includes("%") || ENTRIES[topic]?.test(line.text) === true))
    );
  }
  if (isDetail(line)) return true;
  if (opensWithArmour(line) && topic === "armour") return true;
  if (!isHeaded || opensParagraph) return false;
  return isProse(topic) || topic === "partial" || isDetail(before) || opensWithArmour(line);
}

const FARTHEST = 12;

/** A list goes on into a new paragraph only if that has an entry of its kind, or the list has a blank line after each. */
function endsList({ topic }: Place, lines: readonly Line[], index: number): boolean {
  const [entry, line] = [ENTRIES[topic], lines[index]];
  const isAfterGap = lines[index - 1]?.text === "";
  if (!entry || !line || !(isAfterGap || line.isHeading)) return false;
  const below = lines.slice(index, index + FARTHEST);
  const end = below.findIndex(({ text, isHeading }, at) => at > 0 && (text === "" || isHeading));
  const paragraph = end < 0 ? below : below.slice(0, end);
  if (paragraph.some(({ text }) => entry.test(text.slice(0, 60)))) return false;
  if (topic === "skills" && /^(?:related|secondary|scholastic|elective):?$/i.test(line.text)) return false;
  const isFirst = isHeadingAlone(lines[index - 2]);
  const isSpaced = paragraph.length === 1 && !lines[index - 3]?.text && line.text.length < 40;
  return line.isHeading || !(isFirst || isSpaced);
}

/** `Her old pony has…` */
const opensWithCompanion = ({ text }: Line): boolean =>
  COMPANION.test(/^(?:his|her)(?: [a-z]+){1,2}(?=,| (?:is|has)\b)/i.exec(text)?.[0] ?? "");

/** `She rides a mule (HP 25, kick 2D6)`. */
function isOfCompanion({ text, tokens }: Line): boolean {
  const end = text.search(/\b(?:hp|hit points|sdc|mdc|ar)\b|[a-z]\.[a-z]\./i);
  return (
    hasStat(tokens, /^(?:hp|[sm]dc)$/) &&
    !namesGarment(text.slice(0, end)) &&
    COMPANION.test(text.slice(0, Math.min(end, 100)))
  );
}

/** `Familiar: an owl` opens a paragraph that is all about the owl. */
function opensCompanion(lines: readonly Line[], index: number): boolean {
  const [first] = lines[index]?.tokens ?? [];
  return !lines[index - 1]?.text && first?.kind === "section" && first.key === "other" && lines[index + 1]?.text !== "";
}

/** `Name: Anchor Chain`, over its range and its damage, is a weapon under any heading. */
function opensWeapon(lines: readonly Line[], index: number): boolean {
  const [first] = lines[index]?.tokens ?? [];
  const below = lines.slice(index + 1, index + 4);
  const damage = below.findIndex(({ tokens: [label] }) => label?.kind === "section" && label.key === "damage");
  const isNamed = first?.kind === "text" && /^(?:name|designation)/i.test(first.text);
  return isNamed && damage >= 0 && below.slice(0, damage).every(isDetail);
}

const WHEN =
  /^(?:\d{1,2}(?:st|nd|rd|th)|\d{4}-\d\d-\d\d|\d\d?\/\d\d?(?:\/\d{2,4})?|(?:s|ep\.? ?|session |issue #?)\d{1,3}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?::| -|,) /i;

/** `7th: HP 35` is a line of a log, and tells what once was. */
const isOfLog = ({ text, tokens }: Line): boolean =>
  WHEN.test(text) && hasStat(tokens, /^(?:hp|sdc|attacks|ps|horrorFactor)$/);

/** `O.C.C. minimums are I.Q. 7 and M.E. 9`. */
function isOfMinimums({ tokens: [first] }: Line): boolean {
  return (
    first?.kind === "words" &&
    /\b(?:minimums?|require[sd]|requirements?|must have|needs?) ?(?:are|is|of|an?|at least)?:?$/i.test(first.text)
  );
}

function placeAfter(above: Place, lines: readonly Line[], index: number, line: Line): { here: Place; next: Place } {
  const before = lines[index - 1];
  const [first, second] = line.tokens;
  const only = (place: Place): { here: Place; next: Place } => ({ here: place, next: place });
  if (!first) return only(above.isHeaded ? above : OWN);
  const opening = topicOf(first);
  // In a list of saves, `Psionics:` is one that was left blank.
  if (above.topic === "saves" && before?.text !== "" && /^(?:magic|psionics)(?:.*:)?$/i.test(line.text))
    return only(above);
  if (opening && first.kind === "section" && (!second || (line.isHeading && opening === "other"))) {
    // Armour has its own list by location, and so has a mount.
    const isOfGear = opening === "locations" && ["armour", "gear", "other"].includes(above.topic);
    const isMega = /mega|\(m\.?d\b/i.test(first.text);
    return only(isOfGear ? above : { topic: opening === "damage" ? "weapons" : opening, isHeaded: true, isMega });
  }
  // No weapon has a main body.
  if (above.topic === "weapons" && hasMainBody(line)) return only(OWN);
  const isOfEntry = ["bonuses", "partial", "damage", "notes", "locations"].includes(opening ?? "");
  const stays = opening
    ? (isOfEntry || (opening === "own" && above.topic === "other")) && above.isHeaded && before?.text !== ""
    : staysUnder(above, lines, index, line) && !endsList(above, lines, index);
  const here = stays ? above : OWN;
  const last = line.tokens.map(topicOf).findLast((topic) => topic !== null);
  const opens = last && !(here.isHeaded && (stays || !opening));
  return { here, next: opens ? { topic: last === "damage" ? "weapons" : last, isHeaded: false } : here };
}

/** The place in which each line begins. */
export function outline(lines: readonly Line[]): Place[] {
  let place = OWN;
  let [hasScores, hasPool] = [false, false];
  const isSheet =
    lines.some(({ tokens }) => hasStat(tokens, /^iq$/)) &&
    lines.filter(({ tokens }) => hasStat(tokens, /^hp$/)).length === 2;
  return lines.map((line, index) => {
    const isOfOwner = (hasScores && hasPool) || (isSheet && /^\p{L}+:/u.test(line.text));
    if (
      (isOfOwner && isOfCompanion(line)) ||
      (hasPool && opensWithCompanion(line)) ||
      isOfMinimums(line) ||
      isOfLog(line)
    )
      return { topic: "other", isHeaded: false };
    hasScores ||= hasStat(line.tokens, /^(?:iq|me)$/);
    hasPool ||= hasStat(line.tokens, /^(?:hp|mdc)$/);
    // What stands above the pools is what a class asks for, and has no headings of its own.
    if (place.topic === "other" && !hasPool && line.tokens[0]?.kind === "section") place = OWN;
    if (hasPool && opensWeapon(lines, index)) place = { topic: "weapons", isHeaded: true };
    const { here, next } = hasPool && opensCompanion(lines, index) ? OTHER : placeAfter(place, lines, index, line);
    place = next;
    return here;
  });
}
