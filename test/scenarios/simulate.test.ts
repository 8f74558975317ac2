import { describe, expect, test } from "vitest";
import { outlookOf, simulate, SIMULATION_LIMITS, whyNotSimulate } from "../../src/scenario/simulate.ts";
import { type Build, fighter, formula, power, settings, weapon } from "../rules/builders.ts";

/** A fighter's side is the first letter of its id. */
const encounter = (builds: Record<string, Build>, rules = {}) => ({
  settings: settings(rules),
  entrants: Object.entries(builds).map(([id, build]) => ({ fighter: fighter(id, build), side: id[0] })),
});
const outlook = (builds, rules = {}, fights = 400) => {
  const met = encounter(builds, rules);
  return outlookOf(met, simulate(met, 1, fights));
};
const soldier = { sdc: 35, hp: 22, weapon: { damage: "2d6" }, armour: [{ ar: 12, sdc: 30 }] };
const dummy = { sdc: 0, hp: 1, conditions: ["paralysed"] };
const TABLES = { critTable: "d100", fumbleTable: "d100" };

test("the same seed gives the same tally, in one run or in batches, and another seed does not", () => {
  const met = encounter({ a1: soldier, a2: soldier, b1: soldier, b2: soldier }, TABLES);
  const whole = simulate(met, "x", 60);
  const first = simulate(structuredClone(met), "x", 25);
  expect(simulate(met, "x", 35, first)).toEqual(whole);
  expect(first.fights).toBe(25);
  expect(simulate(met, "y", 60)).not.toEqual(whole);
});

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

test("a fight that nobody can win is a draw at the last round", () => {
  const result = outlook({ a: { tier: "mdc" }, b: { tier: "mdc" } }, {}, 3);
  expect(result).toMatchObject({ draws: 1, wins: { a: 0, b: 0 }, rounds: { mean: SIMULATION_LIMITS.rounds } });
});

test("the unconscious are down, but not dead", () => {
  const { fighters } = outlook(
    { a: { weapon: { damage: "1" } }, b: dummy },
    { ruleset: "simple", massiveDamage: true },
  );
  expect(fighters.b).toMatchObject({ down: 1, death: 0 });
});

describe("tactics", () => {
  const tough = { ...dummy, tier: "mdc" };
  const lance = (state) => weapon("2d6", { id: "lance", pv: "D", shots: 1, state: { ...weapon().state, ...state } });
  const wins = (a) => outlook({ a, b: tough }, {}, 5).wins.a;

  test("the strongest weapon is used, picked up and reloaded, but not unpacked", () => {
    expect(wins({ gear: [weapon("1d6"), lance({})] })).toBe(1);
    expect(wins({ gear: [lance({ carry: "dropped", shotsFired: 1 })] })).toBe(1);
    expect(wins({ gear: [lance({ carry: "stowed" })] })).toBe(0);
    expect(wins({ gear: [lance({ harm: "destroyed" })] })).toBe(0);
  });

  test("a power is cast while it can be paid for", () => {
    const gear = [power({ damage: formula("9"), pv: "D" })];
    expect(wins({ gear, profile: { ppe: 5 } })).toBe(1);
    expect(wins({ gear, profile: { ppe: 4 } })).toBe(0);
  });

  test("the held break free first", () => {
    expect(wins({ gear: [lance({})], conditions: ["held", "prone"] })).toBe(1);
  });
});

test("an encounter needs two sides that can act, and has a limit", () => {
  expect(whyNotSimulate(encounter({ a: {}, b: {} }))).toBeNull();
  expect(whyNotSimulate(encounter({ a1: {}, a2: {}, b: { conditions: ["dead"] } }))?.reason).toBe("simulateSides");
  const crowd = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`${index}`, {}]));
  expect(whyNotSimulate(encounter(crowd))).toEqual({ reason: "simulateMany", details: { most: 500 } });
});
