// Which line above a foe's values is its title. Each is weighed, and the best is a guess unless it stands well clear.
import { isAuthor, isOfPage } from "./layout/pages.ts";
import { isKnownLabel, isOtherLabel } from "./layout/cells.ts";
import { CALLED, nameOn, type Title } from "./names.ts";
import { isCapitalised, wordsIn } from "./sentences.ts";
import { hasStat, type Line, type Token } from "./token.ts";
import { isLevel, isUnlabelled, opensWithRace } from "./unlabelled.ts";

/** A title such as `In Armour` is about the foe above. */
export const A_STATE = /^(?:in|with|without|when|while|if|after|as) /i;

const FEATURED =
  /(?: of the (?:day|week|month)|^new (?:monster|creature|race|villain|npc|vehicle)|^pregen)[ #\d]*(?::| -+) $/i;
/** What a wiki or a blog puts below a page's title. */
const BELOW_TITLE = /^(?:sign in to edit|from .{1,40}wiki$|jump to:? nav|rating: [+-]?\d|posted on )/i;

const WEIGHTS = {
  called: 12,
  featured: 6,
  ofClass: 6,
  ofPage: 6,
  capitalised: 4,
  severalWords: 4,
  heading: 4,
  opensParagraph: 3,
  repeated: 2,
  subject: 4,
  aboveValues: 3,
  last: 3,
  besideLevel: -3,
  race: -3,
  part: -8,
  sentence: -4,
  underHeading: -6,
  aboveMenu: -6,
  author: -8,
  possessive: -6,
  state: -8,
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

type Named = Omit<Title, "isSure">;
type Weighed = Named & { readonly weight: number };

function signsOf(
  lines: readonly Line[],
  { line: at, text: name, isPart, from, to }: Named,
): Record<Exclude<Sign, "last">, boolean> {
  const [above, lead] = [lines[at - 1], lines[at]?.text.slice(0, from) ?? ""];
  const { tokens = [], isHeading = false } = lines[at] ?? {};
  const own = name.match(/\p{Lu}[\p{L}-]{3,}/gu)?.map((word) => word.toLowerCase()) ?? [];
  const isRepeatedIn = ({ text, tokens: [first] }: Line, line: number): boolean =>
    line !== at && first?.kind !== "text" && own.some((word) => text.toLowerCase().includes(word));
  // `Odo is a thief`, below `Odo Fen`.
  const isSubjectOf = ({ text }: Line): boolean =>
    [name, name.split(" ")[0]].includes(/^(\p{Lu}\S+(?: \p{Lu}\S+){0,3}) \p{Ll}+s /u.exec(text)?.[1] ?? "");
  const opensValues = (line: Line): boolean => line.tokens[0]?.kind === "text" || hasStat(line.tokens, /^(?:iq|ps)$/);
  const isPlain = isCapitalised(name.replace(/(?:,| - ).*/, ""));
  return {
    called: CALLED.test(lead),
    featured: FEATURED.test(lead),
    ofClass: /^ r\.?c\.?c\.?$/i.test(lines[at]?.text.slice(to) ?? ""),
    ofPage: BELOW_TITLE.test(lines[at + 1]?.text ?? "") || / [>»]$/.test(above?.text ?? ""),
    author: isAuthor(lines, at),
    capitalised: isPlain,
    severalWords: isPart && isPlain && wordsIn(name) > 1,
    heading: isHeading,
    opensParagraph: !above?.text || isOfPage(above.text),
    repeated: lines.slice(0, MOST_LINES).some(isRepeatedIn),
    subject: isPlain && !isPart && lines.slice(at + 1, MOST_LINES).some(isSubjectOf),
    aboveValues:
      isPlain && !isPart && !above?.text && lines.slice(at + 1, at + 3).some(opensValues) && !!lines[at + 1]?.text,
    aboveMenu: lines.slice(at + 1, at + 3).some(({ text }) => /^\W*home\b/i.test(text)),
    state: A_STATE.test(name) || /^(?:His|Her|Their) \p{Ll}/u.test(name),
    possessive: at === 0 && name.includes("'s "),
    besideLevel: tokens.some((token) => isLevel(token) || isUnlabelled(token)),
    race: opensWithRace(name) && tokens.some(isLevel),
    // `Mental: I.Q. 9` is one of the foe's own lines.
    part: isPart || (at > 0 && hasStat(tokens, /^(?:iq|ps)$/) && !hasStat(tokens, /^(?:hp|[sm]dc)$/)),
    sentence: !isPlain && (wordsIn(name) > 3 || /\p{L}{3}\. /u.test(name)),
    underHeading: lines
      .slice(0, at)
      .some(({ text, tokens: [first] }) => (first?.kind === "section" || first?.kind === "text") && !isOfPage(text)),
  };
}

function weighed(lines: readonly Line[], names: readonly Named[]): Weighed[] {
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
  const { repeated, race, state } = signsOf(lines, name);
  // `Ogre Mercenary, 5th level` may only say who it is.
  return (hasLabels || repeated) && !race && !state;
}

/** The name on a line, if the line may be a title. One with capitals and no figures may, wherever it stands. */
function namedOn({ line, mayName, isUnder }: TitleLine, at: number, lines: readonly Line[]): Named[] {
  const name = nameOn(line);
  if (!name) return [];
  const text = line.text.slice(name.from, name.to);
  const isInSentence = name.isPart && line.tokens[0]?.kind === "words";
  const isPlain = isCapitalised(text) && !text.includes("%") && !line.tokens.some(isFigure);
  const contents = lines.slice(0, at).findIndex((above) => /^contents/i.test(above.text));
  const isInContents =
    contents >= 0 &&
    !lines.slice(at + 1, at + 3).some(({ tokens }) => tokens[0]?.kind === "text") &&
    (/^\d/.test(line.text) || lines.slice(contents, at).some((above) => above.text.replace(/^[\d.]+ /, "") === text));
  const isOther =
    !/\p{L}/u.test(text) ||
    /^(?:s?he|it|they|th(?:is|at|ese|ose|ere)|here)$/i.test(text) ||
    /^\*?".*[.!?]"\*?$|^<\/\w+>$/.test(line.text) ||
    /^[\d.]+ (?:feet|ft)\b/i.test(text) ||
    isInContents ||
    // A table's head.
    (text.includes(" ") && text.split(" ").every(isKnownLabel)) ||
    isOfPage(text) ||
    /^(?:location|author|game):/i.test(line.text) ||
    line.text.endsWith(" wrote:") ||
    isOtherLabel(text.replace(/(?::| - ).*/, "")) ||
    /\bname'?s?: /i.test(line.text.slice(0, name.from));
  const isPointedAt =
    (isOfPage(line.text) && line.text.endsWith(` - ${text}`)) || CALLED.test(line.text.slice(0, name.from));
  const mayBe = mayName || isPointedAt || (isPlain && !isInSentence && !isUnder);
  return mayBe && !isOther ? [{ ...name, line: at, text }] : [];
}

function isSure(best: Weighed, others: readonly Weighed[], lines: readonly Line[]): boolean {
  const isRival = ({ text, weight, isPart, line }: Weighed): boolean =>
    !text.toLowerCase().includes(best.text.toLowerCase()) &&
    (weight > best.weight - CLEAR ||
      (line < best.line && !isPart && wordsIn(best.text) === 1 && wordsIn(text) > 1 && isCapitalised(text)) ||
      (line > best.line &&
        !isPart &&
        (!lines[best.line]?.isHeading || (line === best.line + 1 && isCapitalised(text) && wordsIn(best.text) === 1))));
  const isPlain = isCapitalised(best.text)
    ? !/ - |[#:=]\S|: |,(?! the \p{Lu})|^\d/u.test(best.text)
    : wordsIn(best.text) <= 3 && !best.text.includes(",");
  const isAfterMark = lines[best.line]?.tokens[0]?.kind === "break";
  return isPlain && !best.isPart && !isAfterMark && isConfirmed(lines, best) && !others.some(isRival);
}

/** The title among a foe's lines, up to `last`, which has the first of its values. */
export function titleAmong(all: readonly TitleLine[], last: number): Title | null {
  const skipped = Math.max(0, last - MOST_LINES);
  const lines = all.slice(skipped).map(({ line }) => line);
  const names = all.slice(skipped, last + 1).flatMap((one, at) => namedOn(one, at, lines));
  const [best, ...others] = weighed(lines, names).sort((a, b) => b.weight - a.weight || b.line - a.line);
  return best ? { ...best, line: skipped + best.line, isSure: isSure(best, others, lines) } : null;
}
