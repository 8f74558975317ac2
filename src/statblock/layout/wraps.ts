// Lines that a page's edge or a hand has broken are joined again.
import { A_STAT, ROLL, STAT_LABELS, TEXT_LABELS } from "../labels.ts";
import { needsNoPercentage } from "../lists.ts";
import { isCapitalised } from "../sentences.ts";
import type { Line } from "../token.ts";
import { isLabel } from "./cells.ts";

const LABEL = [...Object.values(STAT_LABELS), ROLL].join("|");
const ENDS_IN_LABEL = new RegExp(
  `(?:^|[,;:\\t] ?|(?<=\\d) (?=[^:]*:$))(?:${LABEL})(?: \\([^()]{1,60}\\)(?=:))? ?:?$`,
  "i",
);
const OPENS_WITH_STAT = new RegExp(`^${A_STAT} \\d`, "i");
const ONLY_A_VALUE =
  /^(?!\d+[a-z]{2}(?::| -))(?:[+-]?\d|(?:two|three|four|five|six|seven|eight|nine|ten)(?:$|[.,]| [([])|current:? \d|n\/a|none|not applicable|p\.? ?e\.? ?[+x])/i;
const TEXT_LABEL = new RegExp(
  `^(?:${TEXT_LABELS.name}|${TEXT_LABELS.alias}|hand to hand(?: type| style)?|${TEXT_LABELS.alignment}|${TEXT_LABELS.occupation}|${TEXT_LABELS.race}|${TEXT_LABELS.job}):?$`,
  "i",
);
/** It ends in a joining word, a plus sign or an open bracket. */
const UNFINISHED = /(?: (?:and|or|to|on|per|with|vs\.?|x|of|the)|(?<!\d)\d \+|d\d+ ?\+|\. ?\+|\([^()]{0,400})$/i;
const IS_WEAPON = /^[a-z ()-]{3,30} \d+d\d[^.]{0,40}$/i;
const LONGEST_JOIN = 500;
const LONGEST_PARAGRAPH = 2000;
const [NARROWEST_PAGE, WIDEST_PAGE] = [36, 130];

/** `Natural Armor`, and then `Rating: 9`. */
function breaksLabel(line: string, next: string): boolean {
  const [start, end] = [/(?:^|\d[.,;]? |\. )([a-z ]{3,30})$/i.exec(line)?.[1], /^[a-z ]{3,30}:/i.exec(next)?.[0]];
  return (
    start !== undefined &&
    end !== undefined &&
    !/^(?:spells|damage)/i.test(end) &&
    isLabel(`${start} ${end}`) &&
    !(start === line && isLabel(end))
  );
}

/** Whether a line was broken in the middle of something, as a narrow page does. */
function runsOn(line: string, next: string, mayGoOn: boolean): boolean {
  if (next === "" || line.length > LONGEST_JOIN) return false;
  // A list of skills or spells breaks off in the middle of a name.
  const cut = line.length > 55 ? /\d[%)\]], ([\p{L} ]+:?)$/u.exec(line)?.[1] : undefined;
  if (cut && !needsNoPercentage(cut) && /^[\p{L} ]+ (?:\d+%|[([]\d+[)\]])(?:,| and |\.?$)/u.test(next)) return true;
  if (/, ?w\.?p\.?(?: energy| heavy| automatic)?$/i.test(line)) return true;
  if (/\. (?:mega-)?damage:$/i.test(line)) return /^\d+d\d/i.test(next);
  if (/\dd\d+$/i.test(line.slice(-8)) && /^m\.d\.(?!c)/i.test(next)) return true;
  if (/\d ?(?:ft\.?|feet,?)$/i.test(line) && /^\d\d? ?in(?:ch|\b)/i.test(next)) return true;
  if (/^\+\d\d?$/.test(next) && isLabel(`vs ${line}`)) return true;
  if (/^\d+%, /.test(next)) return /%, [\p{L} :]+$/u.test(line);
  if (/^\d+%$/.test(next)) return /^\p{L}[^\d]*$|%, [\p{L} :]+$/u.test(line);
  if (/^\d+(?: each)?$/.test(next) && /^\p{L}[^:]{1,40}:$/u.test(line)) return true;
  if (/, ?[+-]\d+$/.test(line)) return !/^(?!to |on )[^:]{1,30}:/i.test(next);
  if (
    (UNFINISHED.test(line) && (/[\p{Ll}\d(]/u.test(line) || !/\p{Ll}/u.test(next))) ||
    (/\p{Ll},?$/u.test(line) && /^(?:and |or |\(\d+(?:[dD]\d|%|\)[,.]))/.test(next)) ||
    (/\d (?:to )?save$/i.test(line) && /^(?:vs?\b|versus|against)/i.test(next)) ||
    (/ (?:do|does|takes?)(?: double| half)?$/.test(line) && !/^\p{Lu}/u.test(next)) ||
    breaksLabel(line, next)
  )
    return true;
  // A sentence goes on in lower case, where a list in lower case has no capital at all.
  if (
    mayGoOn &&
    line.length > NARROWEST_PAGE &&
    /\p{Lu}.*[\p{L},]$/u.test(line) &&
    /^(?!vs)\p{Ll}{2}[^:]*$/u.test(next)
  )
    return (
      !OPENS_WITH_STAT.test(next) &&
      !isLabel(next.replace(/ - .*/, "")) &&
      !(IS_WEAPON.test(next) && /\dd\d.*[^,]$/i.test(line))
    );
  if (/\d (?:to|on) [a-z ,]+,$/i.test(line)) return /^[a-z ,]+(?:$|[,.;])/.test(next);
  return ENDS_IN_LABEL.test(line) && ONLY_A_VALUE.test(next) && !/^\S+ ?(?:to|on) /i.test(next);
}

const opensWithLabel = (line: string): boolean => isLabel(/^[^:(]{2,40}?(?= ?(?:\([^()]*\))?:)/.exec(line)?.[0] ?? "");

function opensWithName(line: string): boolean {
  const name = /^\p{Lu}[^:.,(]{2,40}?(?=(?: \([^()]*\))?: )/u.exec(line)?.[0];
  return name !== undefined && isCapitalised(name);
}

const isPageWide = (width: number): boolean => width > NARROWEST_PAGE && width < WIDEST_PAGE;
const widthOf = (lines: readonly string[]): number => lines.reduce((most, { length }) => Math.max(most, length), 0);

/** Which of some lines had no room for the next word, and how many of those break a sentence. */
function fullIn(lines: readonly string[]): { isFull: boolean[]; signs: number } {
  const width = widthOf(lines);
  const isFull = lines.map((line, at) => {
    const next = lines[at + 1] ?? "";
    return isPageWide(width) && next !== "" && line.length + (next.split(" ")[0]?.length ?? 0) > width * 0.85;
  });
  const isSign = (line: string, at: number): boolean =>
    isFull[at] === true &&
    /\p{Lu}/u.test(line) &&
    /^(?:\p{Ll}{3}|\d+,)/u.test(lines[at + 1] ?? "") &&
    !opensWithLabel(lines[at + 1] ?? "");
  return { isFull, signs: lines.filter(isSign).length };
}

/**
 * Which lines a page's edge has broken: each full one in a paragraph that shows signs of it. Where only the rest of the
 * text does, it must break off in the middle of a list or a sentence, too.
 */
function wrappedIn(lines: readonly string[]): boolean[] {
  const page = fullIn(lines);
  const wrapped = lines.map(
    (line, at) =>
      page.signs > 1 &&
      page.isFull[at] === true &&
      /[,.] .*[^.):]$/.test(line) &&
      !/^[^,]{0,30}:/.test(lines[at + 1] ?? ""),
  );
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (lines[end] && !lines[end]?.includes("\t")) end++;
    const { isFull, signs } = fullIn(lines.slice(start, end));
    if (signs > 1) for (const [at, is] of isFull.entries()) wrapped[start + at] = is;
  }
  return wrapped;
}

export type Unscanned = Omit<Line, "tokens">;

/** The two lines as one, if the second is more of the first. */
function joinOf(
  { text: last, isHeading }: Unscanned,
  below: Unscanned,
  isFull: boolean,
  mayGoOn: boolean,
): string | undefined {
  const next = below.text;
  if (below.isHeading) return undefined;
  if (
    TEXT_LABEL.test(last) &&
    /^[^\d:]+$/.test(next) &&
    (!isLabel(next.replace(/ - .*/, "")) || /^martial/i.test(next))
  )
    return `${last.replace(/:$/, "")}: ${next}`;
  const isNewEntry = last.endsWith(".")
    ? opensWithLabel(next) ||
      (next.length < NARROWEST_PAGE && !/[.,:]/.test(next) && isCapitalised(next)) ||
      opensWithName(next)
    : isCapitalised(last.slice(-30)) && opensWithLabel(next);
  const isWeapon =
    /^\p{Lu}[\p{L} ]{2,30}(?::| -+) \d+[dD]\d/u.test(next) &&
    !/(?:,|\p{Lu}\p{Ll}+)$/u.test(last) &&
    !opensWithLabel(next);
  const isWrapped = isFull && !isHeading && last.length < LONGEST_PARAGRAPH && !isNewEntry && !isWeapon;
  if (/\p{Ll}-$/u.test(last) && /^\p{Ll}{2}/u.test(next) && last.length < LONGEST_PARAGRAPH)
    return last.slice(0, -1) + next;
  return isWrapped || (last && !(isHeading && UNFINISHED.test(last)) && runsOn(last, next, mayGoOn))
    ? `${last} ${next}`
    : undefined;
}

/** `items` are the lines that had a bullet or a number, and so begin something. */
export function withoutWraps(lines: readonly Unscanned[], items: ReadonlySet<string>): Unscanned[] {
  const wrapped = wrappedIn(lines.map(({ text }) => text));
  // Where paragraphs begin in lower case, a line that does so need not go on from the one above.
  const isCased = lines.filter(({ text }, at) => !lines[at - 1]?.text && /^\p{Ll}{2}/u.test(text)).length < 2;
  const joined: Unscanned[] = [];
  for (const [at, next] of lines.entries()) {
    const [last, isItem] = [joined.at(-1), items.has(next.text)];
    const both = last && joinOf(last, next, wrapped[at - 1] === true && !isItem, isCased && !isItem);
    if (both === undefined) joined.push(next);
    else joined[joined.length - 1] = { text: both, isHeading: false };
  }
  return joined;
}
