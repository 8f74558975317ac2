import type { Formula } from "../../rules/dice.ts";

/** The results that a roll can have, each with its chance. */
export type Chances = readonly (readonly [result: number, chance: number])[];

/** Unwinds a count that would keep a person waiting. */
export class TooManyWays extends Error {}

/** The most results that one roll may have. */
const MOST_RESULTS = 1000;

function withDie(soFar: Chances, sides: number, times: number): Chances {
  const sums = new Map<number, number>();
  for (const [sum, chance] of soFar) {
    for (let face = 1; face <= sides; face++) {
      const next = sum + face * times;
      sums.set(next, (sums.get(next) ?? 0) + chance / sides);
    }
    if (sums.size > MOST_RESULTS) throw new TooManyWays();
  }
  return [...sums];
}

/** A formula's dice, without its typed bonus. */
export function sumChances({ dice, fixed }: Formula): Chances {
  let sums: Chances = [[fixed, 1]];
  for (const { count, sides, times } of dice) {
    for (let die = 0; die < count; die++) sums = withDie(sums, sides, times);
  }
  return sums;
}

/** One die, or the higher of two. */
export function dieChances(sides: number, advantage: boolean): Chances {
  return Array.from({ length: sides }, (_, below) => [below + 1, advantage ? (2 * below + 1) / sides ** 2 : 1 / sides]);
}

/** A d20 that works on its highest faces, as its two results. */
export function worksChances(worksOn: number): Chances {
  const both: Chances = [
    [1, 1 - worksOn / 20],
    [20, worksOn / 20],
  ];
  return both.filter(([, chance]) => chance > 0);
}

/** Lets one result stand for all of its kind. */
export function lumped(chances: Chances, kindOf: (result: number) => unknown): Chances {
  const kinds = new Map<unknown, [number, number]>();
  for (const [result, chance] of chances) {
    const kind = kindOf(result);
    const first = kinds.get(kind);
    if (first) first[1] += chance;
    else kinds.set(kind, [result, chance]);
  }
  return [...kinds.values()];
}
