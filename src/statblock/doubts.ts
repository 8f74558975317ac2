// What makes a guess of a value that was read, once the whole block is known.
import type { Account, Span } from "./account.ts";
import type { Stat } from "./armour.ts";
import { namesGarment } from "./labels.ts";
import { isDetail, OF_ARMOUR } from "./outline.ts";
import type { BlockReader } from "./reader.ts";
import { noteSecondFoe } from "./second-foe.ts";
import { isStory, withBracketsBlank } from "./sentences.ts";
import { subjectsIn } from "./subjects.ts";
import type { Line } from "./token.ts";
import type { ReadWeapon } from "./weapon-reader.ts";
import { isWeaponName } from "./weapons.ts";

/** A value is a guess if it follows words that may say whose it is, unless they were read, as a weapon's name is. */
function noteSubjects({ stats, bonuses, weapons }: BlockReader, lines: readonly Line[], account: Account): void {
  const subjectOf = subjectsIn(lines);
  const note = (value: Span, mayBeNamed: boolean): void => {
    const subject = subjectOf(value);
    const isNamed = subject && mayBeNamed && account.isRead(subject) && !account.isListed(subject);
    if (subject && !isNamed && account.isRead(value) && !account.isListed(value)) account.note(value, "afterWords");
  };
  for (const stat of stats) note(stat, stat.piece !== null);
  for (const bonus of bonuses.all) note(bonus, false);
  for (const weapon of weapons.all) note(weapon, !/^vehicle/i.test(lines[weapon.line]?.text ?? ""));
}

/** A number after a value is another column of a table that was not understood, or what the value has become. */
function noteOtherColumns(values: readonly Span[], lines: readonly Line[], account: Account): void {
  for (const value of values) {
    const after = lines[value.line]?.text.slice(value.to, value.to + 20) ?? "";
    const next = /^(?:\t[+-]?(?=\d+(?:\t|$))|, (?=\d+ (?:with|w\/|if|when|now)))/.exec(after);
    const isLeft = next && !account.isRead({ ...value, from: value.to + next[0].length });
    if (isLeft && account.isRead(value)) account.note(value, "twoForms");
  }
}

/** Up to a sentence's end, a cell's edge, a semicolon or a label's colon. */
const CLAUSE = /(?:(?!(?<=[\p{Ll}\d %]{2})[.!?] )[^;:\t])+/gu;
/** Three words that run on to what was read, and are no entry of a list by themselves. */
const PHRASE = /\p{Ll}{2} [\p{L}\d]+ \p{Ll}{2}[^,\n]{0,200}\n/u;
/** `…that he can't wear`, straight after what was read. */
const DENIAL = /\n[ )]*(?:that|which|but) (?:\p{L}+ ){0,2}(?:\p{L}+n't|cannot|never|no longer|not) /u;

/** Words that were not read may change whatever was read after them in their sentence, or deny it. Brackets change nothing. */
function noteSentences(lines: readonly Line[], account: Account): void {
  for (const [line, { text }] of lines.entries()) {
    const unread = withBracketsBlank(account.unreadOn(line));
    if (!PHRASE.test(unread) && !DENIAL.test(unread)) continue;
    for (const { 0: clause, index } of withBracketsBlank(text).matchAll(CLAUSE)) {
      const to = index + clause.length;
      const own = unread.slice(index, to);
      const phrase = DENIAL.test(own) ? 0 : own.search(PHRASE);
      if (phrase >= 0 && text[to] !== ":") account.noteAllRead({ line, from: index + phrase, to }, "inSentence");
    }
  }
}

/** Words that were not read may be a weapon's name, if they stand before the one that was read, or below it. */
function noteWeaponNames(weapons: readonly ReadWeapon[], lines: readonly Line[], account: Account): void {
  for (const [at, { weapon, nameLine, ...span }] of weapons.entries()) {
    const unread = account.unreadOn(span.line).slice(0, span.from);
    const before = unread.replace(/\([^()]*\)|\b(?:and|or) $/g, "");
    const isFirst = weapons[at - 1]?.line !== span.line || /(?:\.|\n) \p{Lu}[^.\n]*$/u.test(before.slice(-80));
    const isAfterWords = (isFirst ? /\p{L}{3}[ ,"-]{1,3}$/u : /\p{L}{3}[,"]$/u).test(before);
    const below = (nameLine ?? span.line) + 1;
    const hasRival =
      below < span.line &&
      !isWeaponName(weapon.name) &&
      !isDetail(lines[below]) &&
      /^\p{Lu}/u.test(account.unreadOn(below));
    if ((isAfterWords || hasRival) && !account.isListed(span)) account.note(span, "inSentence");
  }
}

/** A foe that goes by an alias may have had a title above it, which was not found. */
function noteAlias({ texts }: BlockReader, lines: readonly Line[], account: Account): void {
  const first = lines.findIndex(({ text }) => text !== "");
  for (const text of texts) {
    const isTitle = /^(?:hero|villain|super) ?name/i.test(lines[text.line]?.text.slice(text.from) ?? "");
    if (text.key === "alias" && text.value && !isTitle && text.line > first) account.noteAllRead(text, "title");
  }
}

/** A door has an A.R. and S.D.C. too. */
function noteRatings(stats: readonly Stat[], lines: readonly Line[], account: Account): void {
  const isOfThing = (line: Line | undefined): boolean =>
    line !== undefined && isStory(line) && !namesGarment(line.text);
  const rated = new Set(stats.flatMap(({ key, line }) => (key === "ar" ? line : [])));
  const doubtful = new Set([...rated].filter((line) => isOfThing(lines[line])));
  for (const stat of stats)
    if (doubtful.has(stat.line) && OF_ARMOUR.test(stat.key)) account.noteAllRead(stat, "inSentence");
}

/** A foe, once all its values are read. `start` is the line of its title. */
interface Read {
  readonly reader: BlockReader;
  readonly stats: readonly Stat[];
  readonly lines: readonly Line[];
  readonly start: number;
}

/** The first reason that fits a value is the one that is given. */
export function noteGuesses({ reader, stats, lines, start }: Read, account: Account): void {
  noteSubjects(reader, lines, account);
  noteOtherColumns([...reader.stats, ...reader.bonuses.all], lines, account);
  for (const [line, { text }] of lines.slice(0, start).entries())
    if (/\d|: ./.test(text)) account.noteAllRead({ line }, "aboveName");
  for (const [line, { isShared }] of lines.entries()) if (isShared) account.noteAllRead({ line }, "shared");
  noteSecondFoe(reader, stats, lines, account);
  noteWeaponNames(reader.weapons.all, lines, account);
  noteSentences(lines, account);
  noteRatings(reader.stats, lines, account);
  noteAlias(reader, lines, account);
  // Where line breaks were lost, a name can take in the words beside it, and two numbers can be one.
  if (lines.some(({ isRunOn }) => isRunOn)) for (const line of lines.keys()) account.noteAllRead({ line }, "runOn");
}
