// Which line above a foe's values is its name. Each is weighed, and the best is a guess unless it stands well clear.
import type { Account } from "./account.ts";
import { OTHER_LABELS } from "./labels.ts";
import { isCapitalised, withoutStop, wordsIn } from "./sentences.ts";
import type { Line, Token } from "./token.ts";
import { isLevel, isUnlabelled, whoIn } from "./unlabelled.ts";

/** What a page, a forum or a GM's notes put around a stat block. */
const PAGE_WORDS = new RegExp(
  [
    String.raw`^(?:contents|edit|share|home|index|top|quote|encounter|posts?|joined|spoiler|player|u/\S+|r/\S+)\b`,
    String.raw`^(?:re|subject|from|date|labels|categories) ?:|^(?:posted|post by|jump to|back to|created by|by) `,
    String.raw`\b(?:session|chapter|room|area|part|issue|episode) #?\d|\b(?:wiki|campaign|rifts|conversions?|homebrew|npcs)\b`,
    String.raw`^(?:general|personal|basics)$|\b(?:file|template|dossier)\b`,
    String.raw`\bcharacter (?:sheet|record|submission)|\bof the (?:day|week|month)\b|>>|::|\] ?\[`,
    String.raw`\b\d\d?:\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b|\d \w+\.? ago\b|\d, (?:19|20)\d\d\b`,
  ].join("|"),
  "i",
);
const OTHER_LABEL = new RegExp(`^(?:${OTHER_LABELS}):`, "i");
const LONGEST_NAME = 80;
const MOST_WORDS = 8;

export const isOfPage = (text: string): boolean => PAGE_WORDS.test(text.replace(/(?<=.)\(.*/, ""));

/** Where a name stands. It is `isPart` of the words on its line where a sentence or a post's title holds it. */
interface Name {
  readonly from: number;
  readonly to: number;
  readonly isPart: boolean;
}

/**
 * In `Odo is a thief` the name ends at the verb, and in `Thugs x6` at the count. In `the door is held by two Ogres (HP 30)`
 * it is the last words.
 */
function nameWithin(line: string, from: number, to: number): Name {
  const words = line.slice(from, to);
  const stop = words.search(/(?<=\p{L}\p{Ll}{2})\. \p{Lu}\p{Ll}+ \p{Ll}/u);
  if (stop >= 0) return nameWithin(line, from, from + stop);
  const last = words.slice(-LONGEST_NAME).match(/(?<= \p{Ll}+ )\p{Lu}\S*(?: \p{Lu}\S*)*$/u)?.[0];
  const verb = words.search(/ (?:is|was|has|are|have)(?: |$)/);
  if (last && (wordsIn(words) >= MOST_WORDS || verb >= 0) && line.startsWith(" (", to))
    return { from: to - last.length, to, isPart: true };
  if (verb >= 0 && /^\P{Ll}/u.test(words)) return { from, to: from + verb, isPart: true };
  // `3 Goblins` and `Stats for Odo` have words before the name.
  const count = /^\d{1,2} (?=\p{Lu}.*(?:s|men)$)|^(?:\w+ )?[Ss]tats for (?=\p{Lu})/u.exec(words)?.[0];
  if (count) return { from: from + count.length, to, isPart: false };
  const name = words.replace(/ x ?\d+:?$| [ro]\.?c\.?c\.?$|,? a\.?k\.?a\b.*/i, "");
  return { from, to: from + name.length, isPart: false };
}

/** `Villain of the Week #3: Cold Caller`. */
const AFTER_COLON = /(?<=^[^\t]{1,60}: (?:the |\d{1,2} )?)["\p{Lu}][^\t:(]{1,60}?(?= ?\(|$)/u;

function nameOn({ text, tokens }: Line): Name | null {
  const start = tokens.findIndex(({ kind }) => kind !== "aside" && kind !== "break");
  const first = tokens[start];
  const tail = first?.kind === "prose" && !OTHER_LABEL.test(text) ? AFTER_COLON.exec(text) : null;
  if (tail) return { from: tail.index, to: tail.index + tail[0].length, isPart: true };
  // With no other title, `Anarchist` is a name.
  if (first && isUnlabelled(first) && tokens.length === 1) return { from: 0, to: first.to, isPart: true };
  if (first?.kind !== "words") return null;
  const after = tokens.findIndex(({ kind }, at) => at > start && kind !== "words" && kind !== "break");
  const words = tokens.slice(start, after < 0 ? undefined : after).filter(({ kind }) => kind === "words");
  // In `Orc: sly, HP 20` the name ends at the colon.
  const label = words.findIndex((word) => (isCapitalised(text) ? /:$/ : /:$|\p{Ll}{3}\.$/u).test(word.text));
  // In `Odo - thief, level 3` it ends at the dash, in `Odo | thief` with its cell, and in `Odo, elf thief` at the race.
  const isEnd = (token: Token): boolean =>
    /^-+$/.test(token.text) ||
    (token.kind === "break" && token.cell) ||
    (token.text === "," &&
      whoIn(
        text
          .slice(token.to, token.to + LONGEST_NAME)
          .trim()
          .split(/[,(]/)[0]
          ?.trim() ?? "",
      )[0]?.key === "race");
  const isAllName = after < 0 && isCapitalised(text.replace(/\s+/g, " "));
  const end = tokens.slice(start, isAllName ? start : after < 0 ? undefined : after).find(isEnd)?.from ?? Infinity;
  const named = (label < 0 ? words : words.slice(0, label + 1)).filter((word) => word.from < end);
  return nameWithin(text, first.from, named.at(-1)?.to ?? first.to);
}

export interface Title extends Name {
  readonly line: number;
  readonly text: string;
  readonly isSure: boolean;
}

const WEIGHTS = {
  capitalised: 4,
  severalWords: 4,
  heading: 4,
  opensParagraph: 3,
  repeated: 2,
  last: 3,
  besideLevel: -3,
  race: -3,
  part: -8,
  sentence: -4,
  underHeading: -3,
} as const;
type Sign = keyof typeof WEIGHTS;
/** By how much a sure name outweighs any other. */
const CLEAR = 6;
const MOST_LINES = 80;

/** A line above a foe's values, and whether its form allows it to be a title. */
export interface TitleLine {
  readonly line: Line;
  readonly mayName: boolean;
  /** It stands under a heading for weapons, say. */
  readonly isUnder: boolean;
}

type Named = Name & { readonly line: number; readonly text: string };

const isStat =
  (keys: RegExp) =>
  (token: Token): boolean =>
    token.kind === "stat" && keys.test(token.key);

function signsOf(
  lines: readonly Line[],
  { line: at, text: name, isPart }: Named,
): Record<Exclude<Sign, "last">, boolean> {
  const [above, { tokens = [], isHeading = false } = {}] = [lines[at - 1], lines[at]];
  const own = name.match(/\p{Lu}[\p{L}-]{3,}/gu)?.map((word) => word.toLowerCase()) ?? [];
  const isRepeatedIn = ({ text, tokens: [first] }: Line, line: number): boolean =>
    line !== at && first?.kind !== "text" && own.some((word) => text.toLowerCase().includes(word));
  const isPlain = isCapitalised(name.replace(/(?:,| - ).*/, ""));
  return {
    capitalised: isPlain,
    severalWords: isPart && isPlain && wordsIn(name) > 1,
    heading: isHeading,
    opensParagraph: !above?.text || isOfPage(above.text),
    repeated: lines.slice(0, MOST_LINES).some(isRepeatedIn),
    besideLevel: tokens.some((token) => isLevel(token) || isUnlabelled(token)),
    race: whoIn(name)[0]?.key === "race" && tokens.some(isLevel),
    // `Mental: I.Q. 9` is one of the foe's own lines.
    part: isPart || (at > 0 && tokens.some(isStat(/^(?:iq|ps)$/)) && !tokens.some(isStat(/^(?:hp|[sm]dc)$/))),
    sentence: !isPlain && (wordsIn(name) > 3 || /\p{L}{3}\. /u.test(name)),
    underHeading: lines.slice(0, at).some(({ tokens: [first] }) => first?.kind === "section" || first?.kind === "text"),
  };
}

function weighed(lines: readonly Line[], names: readonly Named[]): (Named & { readonly weight: number })[] {
  const signs = names.map((name) => signsOf(lines, name));
  // Of several that would do, the one nearest the values is likeliest to be theirs.
  const last = signs.findLastIndex(
    (own) =>
      own.capitalised && own.opensParagraph && !own.part && !own.besideLevel && !own.sentence && !own.underHeading,
  );
  return names.map((name, at) => {
    const own: Partial<Record<Sign, boolean>> = { ...signs[at], last: at === last };
    const weight = (Object.keys(WEIGHTS) as Sign[]).reduce((sum, sign) => sum + (own[sign] ? WEIGHTS[sign] : 0), 0);
    return { ...name, weight };
  });
}

const isFigure = (token: Token): boolean =>
  token.kind === "aside"
    ? token.inner.some(isFigure)
    : ["dice", "bonus", "part"].includes(token.kind) || (token.kind === "stat" && !isLevel(token));

/** A name is borne out by the foe's own labels just below it, or by being used again. */
function isConfirmed(lines: readonly Line[], name: Named): boolean {
  const [own, ...below] = lines.slice(name.line, name.line + MOST_LINES).filter(({ text }) => text !== "");
  const isKnown = ({ kind }: Token): boolean => !["words", "break", "aside", "prose"].includes(kind);
  const hasLabels = [own, below[0]].some(
    (line) => !line || line.tokens.some((token) => isKnown(token) || isFigure(token)),
  );
  const { repeated, race } = signsOf(lines, name);
  // `Ogre Mercenary, 5th level` may only say who it is.
  return (hasLabels || repeated) && !race;
}

/** The title among a foe's lines, up to `last`, which has the first of its values. */
export function titleAmong(candidates: readonly TitleLine[], last: number): Title | null {
  const skipped = Math.max(0, last - MOST_LINES);
  const near = candidates.slice(skipped);
  const names = near.slice(0, last - skipped + 1).flatMap(({ line, mayName, isUnder }, at) => {
    const name = nameOn(line);
    const text = line.text.slice(name?.from, name?.to);
    const isWhole = !name?.isPart || line.tokens[0]?.kind !== "words";
    const mayBe =
      mayName ||
      (isWhole &&
        isCapitalised(text) &&
        !text.includes("%") &&
        line.tokens.every((token) => !isFigure(token)) &&
        !isUnder);
    const isInContents = /^\d/.test(line.text) && near.slice(0, at).some((above) => /^contents/i.test(above.line.text));
    return name && mayBe && !isInContents && !isOfPage(text) && !OTHER_LABEL.test(text)
      ? { ...name, line: at, text }
      : [];
  });
  const [best, ...others] = weighed(
    near.map(({ line }) => line),
    names,
  ).sort((a, b) => b.weight - a.weight || b.line - a.line);
  if (!best) return null;
  const isRival = ({ text, weight, isPart, line }: typeof best): boolean =>
    !text.toLowerCase().includes(best.text.toLowerCase()) &&
    (weight > best.weight - CLEAR || (line > best.line && !isPart && !near[best.line]?.line.isHeading));
  const isPlain = isCapitalised(best.text) ? !/ - |[#:=]\S|: |,(?! the )|^\d/.test(best.text) : wordsIn(best.text) <= 3;
  return {
    ...best,
    line: skipped + best.line,
    isSure:
      isPlain &&
      !best.isPart &&
      isConfirmed(
        near.map(({ line }) => line),
        best,
      ) &&
      !others.some(isRival),
  };
}

/** The words that go on from a name, as `has` does in `Odo has`. */
function afterName(token: Token, to: number): Token[] {
  return token.to > to + 1 && token.kind === "words"
    ? [{ ...token, from: to + 1, text: token.text.slice(to + 1 - token.from) }]
    : [];
}

/** Takes the name from the title, and leaves the rest of that line to be read. */
export function withoutName(
  lines: readonly Line[],
  title: Title | null,
  account: Account,
): { name: string; lines: readonly Line[] } {
  const line = title && lines[title.line];
  if (!line) return { name: "", lines };
  const { from, to, isPart } = title;
  account.read(title, title.isSure ? undefined : "title");
  const rest = line.tokens
    .flatMap((token) => (token.from >= to || (token.to <= from && !isPart) ? token : afterName(token, to)))
    .flatMap((token) =>
      token.kind === "aside" && token.from <= to + 1 && token.inner.some(({ kind }) => kind === "stat")
        ? token.inner
        : token,
    );
  const name = line.text.slice(from, to).replace(/ ?:$/, "").replace(/\t+/g, " ");
  return { name: withoutStop(name), lines: lines.with(title.line, { ...line, tokens: rest }) };
}
