// What makes a guess of a value that was read, once the whole block is known.
import type { Account, Span } from "./account.ts";
import type { Stat } from "./armour.ts";
import type { StatBlock } from "./block.ts";
import { STANDING } from "./claims.ts";
import type { BlockReader } from "./reader.ts";
import { subjectsIn } from "./subjects.ts";
import type { Line } from "./token.ts";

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

/** A paragraph whose hit points or scores were not taken may be about someone else, and so may all that it gave. */
function noteSecondPools(stats: readonly Stat[], lines: readonly Line[], account: Account): void {
  // One that a sentence only mentions is someone's if that has attacks too.
  const attacking = new Set(stats.flatMap(({ key, line }) => (key === "attacks" ? line : [])));
  const pools = stats.filter(
    ({ key, piece, standing, line }) =>
      /^(?:hp|mdc|ps)$/.test(key) && !piece && (standing <= STANDING.hinted || attacking.has(line)),
  );
  const own = pools.find((pool) => account.isRead(pool));
  let next = own ? lines.findIndex(({ text }, at) => at > own.line && text === "") : -1;
  for (const pool of next < 0 ? [] : pools.filter((one) => !account.isRead(one))) {
    if (pool.line < next) continue;
    for (next = pool.line; lines[next]?.text; next++) account.noteAllRead({ line: next }, "secondPool");
  }
}

/** Up to a sentence's end, a cell's edge, a semicolon or a label's colon. */
const CLAUSE = /(?:(?!(?<=[\p{Ll}\d %]{2})[.!?] )[^;:\t])+/gu;
/** Three words that run on to what was read, and are no entry of a list by themselves. */
const PHRASE = /\p{Ll}{2} [\p{L}\d]+ \p{Ll}{2}[^,\n]{0,200}\n/u;

/** Words that were not read may change whatever was read after them in their sentence. Brackets change nothing. */
function noteSentences(lines: readonly Line[], account: Account): void {
  for (const line of lines.keys()) {
    const blank = (aside: string): string => " ".repeat(aside.length);
    const unread = account.unreadOn(line).replace(/\([^()]*\)/g, blank);
    if (!PHRASE.test(unread)) continue;
    for (const { 0: clause, index } of (lines[line]?.text ?? "").replace(/\([^()]*\)/g, blank).matchAll(CLAUSE)) {
      const to = index + clause.length;
      const phrase = unread.slice(index, to).search(PHRASE);
      if (phrase >= 0 && lines[line]?.text[to] !== ":")
        account.noteAllRead({ line, from: index + phrase, to }, "inSentence");
    }
  }
}

/** A weapon's name is likely to be more than was read, if it follows words that were not. */
function noteWeaponNames(weapons: readonly Span[], account: Account): void {
  for (const [at, weapon] of weapons.entries()) {
    const before = account
      .unreadOn(weapon.line)
      .slice(0, weapon.from)
      .replace(/\([^()]*\)/g, "");
    const isFirst = weapons[at - 1]?.line !== weapon.line;
    const isAfterWords = (isFirst ? /\p{L}{3}[ ,"-]{1,3}$/u : /\p{L}{3}[,"]$/u).test(
      before.replace(/\b(?:and|or) $/, ""),
    );
    if (isAfterWords && !account.isListed(weapon)) account.note(weapon, "inSentence");
  }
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
  noteWeaponNames(reader.weapons.all, account);
  noteSentences(lines, account);
  // A vehicle's class is its kind, and no occupation.
  for (const text of block.type ? reader.texts : [])
    if (text.key === "occupation" && account.isRead(text)) account.note(text, "occupation");
}
