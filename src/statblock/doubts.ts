// What makes a guess of a value that was read, once the whole block is known.
import type { Account, Span } from "./account.ts";
import type { Stat } from "./armour.ts";
import { STANDING } from "./claims.ts";
import type { BlockReader } from "./reader.ts";
import { subjectsIn } from "./subjects.ts";
import type { Line } from "./token.ts";

/** A value is a guess if it follows words that may say whose it is, unless they were read, as a weapon's name is. */
export function noteSubjects({ stats, bonuses, weapons }: BlockReader, lines: readonly Line[], account: Account): void {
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
export function noteOtherColumns(values: readonly Span[], lines: readonly Line[], account: Account): void {
  for (const value of values) {
    const after = lines[value.line]?.text.slice(value.to, value.to + 20) ?? "";
    if (account.isRead(value) && /^\t[+-]?\d+(?:\t|$)/.test(after)) account.note(value, "twoForms");
  }
}

/** A paragraph that gives hit points which were not taken may be about someone else, and so may all that it gave. */
export function noteSecondPools(stats: readonly Stat[], lines: readonly Line[], account: Account): void {
  // One that a sentence only mentions is someone's if that has attacks too.
  const attacking = new Set(stats.flatMap(({ key, line }) => (key === "attacks" ? line : [])));
  const pools = stats.filter(
    ({ key, piece, standing, line }) =>
      /^(?:hp|mdc)$/.test(key) && !piece && (standing <= STANDING.hinted || attacking.has(line)),
  );
  const own = pools.find((pool) => account.isRead(pool));
  let next = own ? lines.findIndex(({ text }, at) => at > own.line && text === "") : -1;
  for (const pool of next < 0 ? [] : pools.filter((one) => !account.isRead(one))) {
    if (pool.line < next) continue;
    for (next = pool.line; lines[next]?.text; next++) account.noteAllRead(next, "secondPool");
  }
}
