// What makes a guess of a value that was read, once the whole block is known.
import type { Account, Span } from "./account.ts";
import type { Stat } from "./armour.ts";
import type { StatBlock } from "./block.ts";
import type { Bonus } from "./bonus-reader.ts";
import { STANDING } from "./claims.ts";
import { ARMOUR_WORDS, CLOTHING } from "./labels.ts";
import { isDetail, OF_ARMOUR } from "./outline.ts";
import type { BlockReader } from "./reader.ts";
import { isStory } from "./sentences.ts";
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

/** More numbers in the cells after a value are other columns of a table whose head was not understood. */
function noteOtherColumns(values: readonly Span[], lines: readonly Line[], account: Account): void {
  for (const value of values) {
    const after = lines[value.line]?.text.slice(value.to, value.to + 20) ?? "";
    if (account.isRead(value) && /^\t[+-]?\d+(?:\t|$)/.test(after)) account.note(value, "twoForms");
  }
}

const NEAREST_FOE = 6;

/** A paragraph whose hit points or scores were not taken may be about someone else, and so may all that it gave. */
function noteSecondPools(stats: readonly Stat[], lines: readonly Line[], account: Account): void {
  // One that a sentence only mentions is someone's if that has attacks too.
  const attacking = new Set(stats.flatMap(({ key, line }) => (key === "attacks" ? line : [])));
  const pools = stats.filter(
    ({ key, piece, standing, line }) =>
      /^(?:hp|mdc|ps)$/.test(key) &&
      !piece &&
      (standing <= STANDING.hinted || (standing === STANDING.form && key === "hp") || attacking.has(line)),
  );
  const own = pools.find((pool) => account.isRead(pool));
  if (!own) return;
  const gap = lines.findIndex(({ text }, at) => at > own.line && text === "");
  const ownEnd = gap < 0 ? Infinity : gap;
  let next = ownEnd;
  for (const pool of pools.filter((one) => !account.isRead(one))) {
    // Far below the foe's own, other hit points need no paragraph.
    const isFar = pool.key === "hp" && pool.line > own.line + NEAREST_FOE && next === ownEnd;
    if (pool.line < next && !isFar) continue;
    let first = pool.line;
    while (first > next && lines[first - 1]?.text) first--;
    for (next = first; lines[next]?.text; next++) account.noteAllRead({ line: next }, "secondPool");
  }
}

/** Other hit points or another main body, with other attacks beside them, may begin a foe that was not found. */
function noteSecondFoe({ stats, parts }: BlockReader, lines: readonly Line[], account: Account): void {
  const isOther = (span: Span): boolean => !account.isRead(span);
  const attacks = stats.filter((stat) => stat.key === "attacks" && stat.standing === STANDING.plain && isOther(stat));
  const pools = [
    ...stats.filter(({ key, standing }) => key === "hp" && standing === STANDING.plain),
    ...parts.filter(({ isMain, owner }) => isMain && !owner),
  ].filter(isOther);
  const near = new Set(attacks.flatMap(({ line }) => Array.from({ length: NEAREST_FOE + 1 }, (_, up) => line - up)));
  const first = pools.reduce((least, { line }) => (near.has(line) ? Math.min(least, line) : least), Infinity);
  for (let line = first; line < lines.length; line++) account.noteAllRead({ line }, "secondPool");
}

/** A line with a bonus that gave way to another is likely a second form's, and so are its other bonuses. */
function noteSecondBonuses(bonuses: readonly Bonus[], account: Account): void {
  const isSecond = (bonus: Bonus): boolean =>
    bonus.standing === STANDING.plain &&
    account.isRepeated(bonus) &&
    !bonus.rolls.some((roll) => roll.startsWith("lesser"));
  const lines = new Set(bonuses.filter(isSecond).map(({ line }) => line));
  for (const bonus of bonuses) if (lines.has(bonus.line)) account.noteAllRead(bonus, "secondPool");
}

/** Up to a sentence's end, a cell's edge, a semicolon or a label's colon. */
const CLAUSE = /(?:(?!(?<=[\p{Ll}\d %]{2})[.!?] )[^;:\t])+/gu;
/** Three words that run on to what was read, and are no entry of a list by themselves. */
const PHRASE = /\p{Ll}{2} [\p{L}\d]+ \p{Ll}{2}[^,\n]{0,200}\n/u;
/** `…that he can't wear`, straight after what was read. */
const DENIAL = /\n[ )]*(?:that|which|but) (?:\p{L}+ ){0,2}(?:\p{L}+n't|cannot|never|no longer|not) /u;

const withBracketsBlank = (text: string): string => text.replace(/\([^()]*\)/g, ({ length }) => " ".repeat(length));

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

/** A door has an A.R. and S.D.C. too. */
function noteRatings(stats: readonly Stat[], lines: readonly Line[], account: Account): void {
  const isOfThing = (line: Line | undefined): boolean =>
    line !== undefined && isStory(line) && !ARMOUR_WORDS.test(line.text) && !CLOTHING.test(line.text);
  const rated = new Set(stats.flatMap(({ key, line }) => (key === "ar" ? line : [])));
  const doubtful = new Set([...rated].filter((line) => isOfThing(lines[line])));
  for (const stat of stats)
    if (doubtful.has(stat.line) && OF_ARMOUR.test(stat.key)) account.noteAllRead(stat, "inSentence");
}

/** A foe, once all its values are read. `start` is the line of its title. */
interface Read {
  readonly block: StatBlock;
  readonly reader: BlockReader;
  readonly stats: readonly Stat[];
  readonly lines: readonly Line[];
  readonly start: number;
}

/** The first reason that fits a value is the one that is given. */
export function noteGuesses({ block, reader, stats, lines, start }: Read, account: Account): void {
  noteSubjects(reader, lines, account);
  noteOtherColumns([...reader.stats, ...reader.bonuses.all], lines, account);
  for (let line = 0; line < start; line++) account.noteAllRead({ line }, "aboveName");
  for (const [line, { isShared }] of lines.entries()) if (isShared) account.noteAllRead({ line }, "shared");
  noteSecondPools(stats, lines, account);
  noteSecondFoe(reader, lines, account);
  noteSecondBonuses(reader.bonuses.all, account);
  noteWeaponNames(reader.weapons.all, lines, account);
  noteSentences(lines, account);
  noteRatings(reader.stats, lines, account);
  // A vehicle's class is its kind, and no occupation.
  for (const text of block.type || block.sections.length > 0 ? reader.texts : [])
    if (text.key === "occupation" && account.isRead(text)) account.note(text, "occupation");
}
