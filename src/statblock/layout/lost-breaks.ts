// A text that was taken from a page or a PDF can lose its line breaks. They leave nothing behind, or else a space.
import { STATBLOCK_LIMITS } from "../block.ts";
import { lineOf } from "../scan.ts";
import type { Line, Token } from "../token.ts";
import { isWeaponName } from "../weapons.ts";
import { isKnownLabel } from "./cells.ts";

const { raw } = String;

/** Where one line may have run straight into the next. `McGee`, `HtH`, `2D6` and `W.P.Axe` are whole. */
const JOINT = new RegExp(
  [
    raw`(?<=\p{Ll}{2}(?<!\bMac|\bVan)[.!?]?|[\d%)\]](?<!^\w[.)])[.'"]?(?<!^\d\.)|[DCE]\.(?=\p{Lu}\p{Ll}{2}|\p{Lu}\.\p{Lu}\.\p{Lu}?\.?:))(?=[*_]{0,3}"?\p{Lu}(?![\d)]))`,
    raw`(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})`,
    raw`(?<=[\p{L}\d.)%])(?=[•▸] ?|[-*] \p{Lu})`,
    raw`(?<=\p{L}{3}:?|\p{Ll}{2}\.|\.[CD]\.|\p{L}\))(?=\d{1,2}(?:st|nd|rd|th|[.)] \p{Lu}| \p{L}))`,
    raw`(?<=[: ]\+?\d{1,4})(?=\p{Ll}{2,15}:)`,
  ].join("|"),
  "gu",
);
const LABEL = /^[*_]{0,3}(\p{L}[\p{L}./-]{1,15}(?: [\p{L}.]{1,10}){0,2})(?: \(\w{1,20}\))?[*_]{0,3}:/u;
const LONGEST_LABEL = 60;
/** The unit of `30SDC`, `2D6MD` and `20Ft`, where no value follows to make a label of it. */
const UNIT = /^(?:\p{Lu}\.?){1,4}(?![\p{L}.]| ?[:=+-]? ?\d|(?: \p{L}+)?:)|^\p{Lu}\p{Ll}\b(?!:)/u;

interface Joint {
  readonly at: number;
  /** A label follows it, or a word follows a number. Any other may lie within a name such as `NightOwl`. */
  readonly isSure: boolean;
}

function jointsOn(line: string): Joint[] {
  return [...line.matchAll(JOINT)].flatMap(({ index: at }) => {
    const [before, after] = [line.slice(Math.max(0, at - LONGEST_LABEL), at), line.slice(at, at + LONGEST_LABEL)];
    const [word, label] = [/\p{L}*$/u.exec(before)?.[0] ?? "", LABEL.exec(after)?.[1]];
    // `HitPoints:` is a program's key.
    if ((/\d$/.test(before) && UNIT.test(after)) || (word && label && isKnownLabel(`${word} ${label}`))) return [];
    const isLabelled = label !== undefined && (isKnownLabel(label) || isWeaponName(label));
    const isAfterValue =
      /(?:[ +:-][\d,]+[%)]?|\dd\d+|\d each)$/i.test(before) && /^\*{0,3}\p{Lu}(?:\p{Ll}{2}|\.P\.)/u.test(after);
    return { at, isSure: isLabelled || isAfterValue };
  });
}

const cutAt = (line: string, offsets: readonly number[]): string[] =>
  [0, ...offsets].map((from, at) => line.slice(from, offsets[at]).trim());

const LEAST_SURE = 3;

/** The lines that one was made of. */
export interface Parted {
  readonly lines: readonly string[];
  /** More breaks may have been lost than were found. */
  readonly isRunOn: boolean;
}

/** Lines are parted for as long as they make no more than a text may have. */
function withinLimit(lines: readonly string[], part: (line: string, index: number) => Parted): Parted[] {
  let room = STATBLOCK_LIMITS.lines - lines.length;
  return lines.map((line, index) => {
    const parted = part(line, index);
    room -= parted.lines.length - 1;
    return room < 0 ? { ...parted, lines: [line] } : parted;
  });
}

/** Where a break has left nothing, as in `IQ: 12ME: 14`. */
export function partedAtJoints(lines: readonly string[]): Parted[] {
  const joints = lines.map(jointsOn);
  const isThroughout = joints.flat().filter(({ isSure }) => isSure).length >= LEAST_SURE;
  return withinLimit(lines, (line, index) => {
    const offsets = (joints[index] ?? []).flatMap(({ at, isSure }) => (isSure || isThroughout ? at : []));
    if (offsets.length === 0) return { lines: [line], isRunOn: false };
    // A table's row stays one.
    const parts = line.startsWith("|") ? [cutAt(line, offsets).join(", ")] : cutAt(line, offsets);
    return { lines: parts, isRunOn: isThroughout };
  });
}

/** The part of a block that a token belongs to, if it can open one. */
function partOf(token: Token): string | undefined {
  if (token.kind === "prose") return token.topic ?? undefined;
  if (token.kind === "section") return token.key === "damage" ? undefined : token.key;
  if (token.kind === "stat") return /^(?:hp|mdc|attacks|iq|level)$/.test(token.key) ? token.key : undefined;
  return token.kind === "text" ? token.key : undefined;
}

const SHORTEST_RUN = 120;
const LEAST_PARTS = 2;
/** Before and after a list by location, and at each numbered weapon. */
const AROUND_LISTS =
  /(?<=\S) (?=[MS]\.?D\.?C\.? by [Ll]ocation:)|(?<=by [Ll]ocation:[^:]{1,400}(?:\d|each)) (?=[A-Z][A-Za-z. ]{1,20}:)|(?<=\.|(?:[Ss]ystems|[Ww]eapons):) \d\. (?=[A-Z])/;

/** These follow a name, and are else taken for the end of a longer label. */
const BEFORE_WHO = /(?<=[\p{L}")]) (?=(?:Race|Species|Occupation|[OR]\.?C\.?C\.?|(?:Real|True) Name): )/u;

/** A long line has lost its breaks if several parts of a block follow one another with only a space between. */
function atSpaces(line: string, all: readonly Token[]): Parted {
  if (line.length < SHORTEST_RUN) return { lines: [line], isRunOn: false };
  const tokens = all.filter(({ from, to }) => to > from);
  const isAfter = (marks: RegExp, { from }: Token): boolean => marks.test(line.slice(Math.max(0, from - 4), from));
  const starts = tokens.filter((token) => partOf(token) && (/^[^\d]*:/.test(token.text) || isAfter(/[\d)%] $/, token)));
  // Figures with their labels are often typed in one line, and cannot be taken amiss.
  const hasWords = tokens.some(({ kind }) => !["stat", "bonus", "break", "aside"].includes(kind));
  const isRunOn =
    hasWords && new Set(starts.filter((token) => isAfter(/[^.,;:\t-] $/, token)).map(partOf)).size >= LEAST_PARTS;
  const offsets = starts.filter((token) => isRunOn && token.text.includes(":") && isAfter(/[^:] $/, token));
  const lines = cutAt(line, [...new Set(offsets.map(({ from }) => from))]).flatMap((one) =>
    isRunOn ? one.split(BEFORE_WHO) : one,
  );
  return { lines: line.length < 2 * SHORTEST_RUN ? lines : lines.flatMap((one) => one.split(AROUND_LISTS)), isRunOn };
}

/** Where a break has left a space. */
export function partedAtSpaces(lines: readonly Line[]): Line[] {
  const parted = withinLimit(
    lines.map(({ text }) => text),
    (text, at) => atSpaces(text, lines[at]?.tokens ?? []),
  );
  return lines.flatMap((line, at) => {
    const { lines: parts = [], isRunOn = false } = parted[at] ?? {};
    return (parts.length > 1 ? parts.map(lineOf) : [line]).map((one): Line => (isRunOn ? { ...one, isRunOn } : one));
  });
}
