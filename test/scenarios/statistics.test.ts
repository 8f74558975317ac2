// Over many fights, the simulator comes out as arithmetic and symmetry say.
import { expect, test } from "vitest";
import { outlook, soldier, TABLES } from "./encounters.ts";

test("a persona duel comes out as its arithmetic says", () => {
  // Either blow that lands kills. a hits on 11–20 and b on 16–20, and each goes first half the time.
  const duellist = { hp: 2, weapon: { damage: "20" } };
  const result = outlook(
    { a: { ...duellist, defence: 16 }, b: { ...duellist, defence: 11 } },
    { ruleset: "persona" },
    8000,
  );
  const ends = 1 - 0.5 * 0.75;
  expect(result.wins.a).toBeCloseTo((0.5 / ends + (0.75 * 0.5) / ends) / 2, 1.5);
  expect(result.rounds.mean).toBeCloseTo(1 / ends, 1);
  expect(result.rounds.shares[0]).toBeCloseTo(ends, 1.5);
  expect(result).toMatchObject({ draws: 0, rounds: { median: 1 } });
  expect(result.fighters.b).toEqual({ side: "b", death: result.wins.a, down: result.wins.a, lostLimb: 0 });
});

test.each(["fantasy", "simple"])("in %s, equals win equally often, and two beat one", (ruleset) => {
  expect(Math.abs(outlook({ a: soldier, b: soldier }, { ruleset, ...TABLES }, 1000).wins.a - 0.5)).toBeLessThan(0.06);
  expect(outlook({ a1: soldier, a2: soldier, b: soldier }, { ruleset, ...TABLES }, 200).wins.a).toBeGreaterThan(0.85);
});

test("limbs are lost less often in a campaign than as written", () => {
  const lostLimb = (rules) => outlook({ a: soldier, b: soldier }, rules).fighters.a.lostLimb;
  expect(lostLimb({ overflow: "body", maiming: "finishing" })).toBeLessThan(lostLimb({}) - 0.05);
});
