// The numbers that a foe has one of: its attributes, its pools, its level and the like.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import type { Account } from "./account.ts";
import type { Stat } from "./armour.ts";
import { BLOCK_POOLS, type NumberKey, RANGES, type StatBlock } from "./block.ts";
import { choose, STANDING, withoutRepeated } from "./claims.ts";
import { isScore } from "./qualifiers.ts";
import type { Line } from "./token.ts";
import { type Reading, readPool, readValue, within } from "./values.ts";

const MOST_SCORE = 1000;

const OTHER_WORLD =
  /\b(?:non-? ?(?:m\.?d\.?c|mega-?damage)|s\.?d\.?c)\.? (?:world|setting|dimension|environment|game)/i;

/** What a foe of mega-damage would have in a world without it is not read. */
export function withoutOtherWorld(
  stats: readonly Stat[],
  hasLocations: boolean,
  lines: readonly Line[],
  account: Account,
): readonly Stat[] {
  if (!hasLocations && !stats.some(({ key, piece }) => key === "mdc" && !piece)) return stats;
  const starts = lines.map(({ text }) => OTHER_WORLD.exec(text)?.index ?? Infinity);
  const isOther = ({ key, line, to }: Stat): boolean =>
    /^(?:hp|sdc|ar|naturalAr)$/.test(key) && to > (starts[line] ?? Infinity);
  return withoutRepeated(stats, isOther, account);
}

/** Beside M.D.C. that is plainly given, hit points and S.D.C. that only a sentence gives are for such a world too. */
function withoutOtherTier(stats: readonly Stat[], account: Account): readonly Stat[] {
  const lives = stats.filter(({ key }) => key === "hp");
  if (!stats.some(({ key, standing }) => key === "mdc" && standing <= STANDING.hinted)) return stats;
  // Either may be the one that is meant.
  if (lives.some(({ standing }) => standing < STANDING.qualified))
    return stats.map((stat) => (stat.key === "hp" ? { ...stat, doubt: "twoTiers" } : stat));
  const told = new Set(lives.map(({ line }) => line));
  return withoutRepeated(stats, ({ key, line }) => (key === "hp" || key === "sdc") && told.has(line), account);
}

const [FEW_SCORES, ALL_SCORES] = [4, 6];

/** A few scores by themselves, as a class asks for, give way to a whole set. */
function withWholeSetFirst(stats: readonly Stat[]): readonly Stat[] {
  const sets: Stat[][] = [];
  for (const stat of stats.filter(({ key, standing }) => isScore(key) && standing <= STANDING.hinted)) {
    const last = sets.at(-1) ?? [];
    const goesOn = stat.line - (last.at(-1)?.line ?? -Infinity) <= 1 && !last.some(({ key }) => key === stat.key);
    if (goesOn) last.push(stat);
    else sets.push([stat]);
  }
  const whole = sets.findIndex(({ length }) => length >= ALL_SCORES);
  const lesser = new Set(sets.filter(({ length }, at) => at < whole && length <= FEW_SCORES).flat());
  return stats.map((stat) => (lesser.has(stat) ? { ...stat, standing: STANDING.qualified } : stat));
}

/** Pools come last, because their dice can name attributes and go by level. */
export function readStats(block: StatBlock, all: readonly Stat[], account: Account): void {
  const stats = withWholeSetFirst(withoutOtherTier(all, account));
  const chosen = <T>(key: string, read: (typed: string) => Reading<T>): T | undefined =>
    choose(
      stats.filter((stat) => stat.key === key).map((stat) => [stat, read(stat.value)]),
      account,
    );
  for (const key of ATTRIBUTE_KEYS) {
    const value = chosen(key, (typed) => within(readValue(key, typed), 0, MOST_SCORE));
    if (value !== undefined) block.attributes[key] = value;
  }
  for (const key of Object.keys(RANGES) as NumberKey[]) {
    const value = chosen(key, (typed) => within(readValue(key, typed), RANGES[key][0], RANGES[key][1]));
    if (value !== undefined) block[key] = value;
  }
  const pool = (typed: string): Reading<number | string> => readPool(typed, block.attributes, block.level ?? 1);
  // With no hit points it would be made dead.
  const life = (typed: string): Reading<number | string> =>
    pool(typed).value === 0 ? { doubt: "outOfRange" } : pool(typed);
  for (const key of BLOCK_POOLS) {
    const value = chosen(key, key === "hp" ? life : pool);
    if (value !== undefined) block[key] = value;
  }
  // A creature of mega-damage has that one pool, and dies without it.
  const mdc = chosen("mdc", (typed) => (block.hp === undefined ? life(typed) : {}));
  if (mdc !== undefined) Object.assign(block, { hp: mdc, tier: "mdc" });
}
