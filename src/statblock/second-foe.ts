// Figures that were given again, and differently, may be those of a second foe or form that was not found. What was read
// with them is a guess.
import type { Account, Span } from "./account.ts";
import type { Stat } from "./armour.ts";
import type { Bonus } from "./bonus-reader.ts";
import { STANDING } from "./claims.ts";
import { listsOn } from "./list-forms.ts";
import type { BlockReader } from "./reader.ts";
import type { Line, Token } from "./token.ts";
import { isSameValue } from "./values.ts";

const NEAREST_FOE = 6;

/** The lines of each paragraph, below the foe's own, whose hit points or strength were not taken. */
function paragraphsOfOthers(stats: readonly Stat[], lines: readonly Line[], account: Account): number[] {
  // One that a sentence only mentions is someone's if that has attacks too.
  const attacking = new Set(stats.flatMap(({ key, line }) => (key === "attacks" ? line : [])));
  const pools = stats.filter(
    ({ key, piece, standing, line }) =>
      /^(?:hp|mdc|ps)$/.test(key) &&
      !piece &&
      (standing <= STANDING.hinted || (standing === STANDING.form && key === "hp") || attacking.has(line)),
  );
  const own = pools.find((pool) => account.isRead(pool));
  if (!own) return [];
  const gap = lines.findIndex(({ text }, at) => at > own.line && text === "");
  const others: number[] = [];
  let next = gap < 0 ? Infinity : gap;
  for (const pool of pools.filter((one) => !account.isRead(one))) {
    // Far below the foe's own, other hit points need no paragraph.
    const isFar = pool.key === "hp" && pool.line > own.line + NEAREST_FOE && others.length === 0;
    if (pool.line < next && !isFar) continue;
    let first = pool.line;
    while (first > next && lines[first - 1]?.text) first--;
    for (next = first; lines[next]?.text; next++) others.push(next);
  }
  return others;
}

type Figure = Span & { readonly key: string; readonly value: string };

/** For each figure that differs from the first of its kind, the line on which it does. Any pool of life is of one kind. */
function givenAgain({ parts }: BlockReader, stats: readonly Stat[]): Map<string, number> {
  const figures: Figure[] = [
    ...stats.filter(({ piece, standing }) => !piece && standing <= STANDING.qualified),
    ...parts.flatMap((part) => (part.isMain && !part.owner ? { ...part, key: "hp" } : [])),
  ];
  const [firsts, again] = [new Map<string, Figure>(), new Map<string, number>()];
  for (const figure of figures.sort((a, b) => a.line - b.line)) {
    const key = figure.key === "mdc" ? "hp" : figure.key;
    const first = firsts.get(key);
    if (!first) firsts.set(key, figure);
    else if (figure.line > first.line + 1 && !again.has(key) && !isSameValue(first.value, figure.value))
      again.set(key, figure.line);
  }
  return again;
}

/** Where other attacks stand near another pool, or near several other scores. */
function startOfSecond(again: ReadonlyMap<string, number>): number {
  const attacks = again.get("attacks") ?? Infinity;
  const near = [...again].filter(
    ([key, line]) => /^(?:hp|sdc|iq|ps|pp|spd)$/.test(key) && Math.abs(line - attacks) <= 2 * NEAREST_FOE,
  );
  const isFoe = near.some(([key]) => key === "hp") || near.length > 2;
  return isFoe ? Math.min(attacks, ...near.map(([, line]) => line)) : Infinity;
}

/** Below someone else's pool, the lines of a list that the foe has had already. */
function secondLists(lines: readonly Line[], account: Account): number[] {
  const isPool = (token: Token): boolean =>
    token.kind === "stat" ? token.key === "hp" : token.kind === "part" && token.isMain;
  const isLeft = (line: number, token: Token): boolean =>
    isPool(token) && /\d/.test(token.text) && !account.isRead({ ...token, line });
  const other = lines.findIndex(
    ({ isOthers, tokens }, line) => isOthers ?? tokens.slice(0, 2).some((token) => isLeft(line, token)),
  );
  if (other < 0) return [];
  const had = new Set(lines.slice(0, other).flatMap((line) => (line.tokens[0]?.kind === "stat" ? [] : listsOn(line))));
  return lines.flatMap((line, at) => (at > other && listsOn(line).some((list) => had.has(list)) ? at : []));
}

/** The bonuses on a line with one that gave way to another. */
function secondBonuses(bonuses: readonly Bonus[], account: Account): Bonus[] {
  const isSecond = (bonus: Bonus): boolean =>
    bonus.standing === STANDING.plain &&
    account.isRepeated(bonus) &&
    !bonus.rolls.some((roll) => roll.startsWith("lesser"));
  const lines = new Set(bonuses.filter(isSecond).map(({ line }) => line));
  return bonuses.filter(({ line }) => lines.has(line));
}

/** `stats` are the foe's own, without its armour's. */
export function noteSecondFoe(
  reader: BlockReader,
  stats: readonly Stat[],
  lines: readonly Line[],
  account: Account,
): void {
  const start = startOfSecond(givenAgain(reader, stats));
  const doubtful = [
    ...paragraphsOfOthers(stats, lines, account),
    ...[...lines.keys()].filter((line) => line >= start),
    ...secondLists(lines, account),
  ];
  for (const line of new Set(doubtful)) account.noteAllRead({ line }, "secondPool");
  for (const bonus of secondBonuses(reader.bonuses.all, account)) account.noteAllRead(bonus, "secondPool");
}
