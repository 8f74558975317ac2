import { describe, expect, test } from "vitest";
import { armed, craft } from "../builders.ts";
import { defenceBonus, simple, totalOf } from "./simple.ts";

const cannon = armed("5", { delivery: "gun" });

describe("a vehicle", () => {
  const dodge = (a, b) => defenceBonus("dodge", { ...cannon, ...a }, b);

  test("dodges with its pilot's combat bonus, +1 for a step of speed and +3 for two", () => {
    expect(dodge({}, { ...craft(), attributes: { pp: 14 } })).toBe(2);
    expect(
      [
        [0, 1],
        [0, 2],
        [1, 2],
        [2, 0],
        [1, 1],
      ].map(([its, own]) => dodge(craft("jet", its), craft("mecha", own))),
    ).toEqual([1, 3, 1, 0, 0]);
  });

  test.each([
    ["variable", 6],
    ["jet", 6],
    ["battlePod", 6],
    ["mecha", 2],
    ["helicopter", 2],
    ["ground", 0],
    ["starship", 0],
  ])("a %s has +%i against a starship's guns", (kind, bonus) => {
    expect(dodge(craft("starship"), craft(kind))).toBe(bonus);
  });

  test("evasive action takes all the round's attacks, for +1 on the ground, +3 in the air, or twice the speed bonus against its like", () => {
    const evading = (a, b) => {
      const fight = simple({ a: { ...cannon, ...a }, b });
      fight.act({ kind: "evade", by: "b" });
      const option = () => fight.strike().option("defence", "dodge");
      return [fight.b.actions, option().cost, option().worksOn - 9, (fight.newRound(), fight.b.marks)];
    };
    const racer = craft("ground", 0, { modes: [{ name: "", speed: "high", airborne: false }] });
    expect([evading(craft("jet", 2), craft()), evading(craft("jet", 2), craft("variable", 2))]).toEqual([
      [0, 0, 1, []],
      [0, 0, 3, []],
    ]);
    expect([evading(craft("ground"), racer)[2], evading(craft("mecha"), racer)[2]]).toEqual([6, 4]);
    const fight = simple({ a: craft() });
    fight.strike();
    expect(["a", "b"].map((by) => fight.act({ kind: "evade", by }).refusal)).toEqual(["mustOpen", "notVehicle"]);
  });

  test("mecha within 150 m have +1 to strike", () => {
    const total = (kind, distance) => totalOf({ ...craft(kind), ...cannon }, { distance });
    expect([
      total("mecha", 492),
      total("variable", 5),
      total("battlePod", 5),
      total("mecha", 493),
      total("mecha", undefined),
      total("jet", 5),
    ]).toEqual([16, 16, 16, 15, 15, 15]);
  });

  test("transforms for an action, or free with another; a pilot of 75% can transform, fire and transform back", () => {
    const fight = simple({ a: { ...craft(), ...cannon }, b: { ...craft("jet", 0, { pilotSkill: 74 }), ...cannon } });
    const transform = (mode, free?) =>
      fight.act({ kind: "transform", by: "a", mode, free }).refusal ?? [fight.fighter("a").body.mode, fight.a.actions];
    expect([transform(2), transform(1, true), transform(1), transform(3)]).toEqual([
      [2, 3],
      [1, 3],
      "inModeAlready",
      "noSuchMode",
    ]);
    expect([
      fight.strike({ mode: 2 }).fact("transformsBriefly").details,
      fight.fighter("a").body.mode,
      fight.a.actions,
    ]).toEqual([{ name: "flier" }, 1, 2]);
    expect(
      [fight.strike({ by: "b", mode: 2 }), fight.strike({ mode: 7 }), simple().strike({ mode: 0 })].map(
        ({ refusal }) => refusal,
      ),
    ).toEqual(["unskilledPilot", "noSuchMode", "noSuchMode"]);
  });

  test("a pin-point barrier is free to switch on, guards one place, and takes an action to move", () => {
    const fight = simple({ a: cannon, b: craft("starship", 0, { hasBarrier: true }) });
    const barrier = (part, by = "b") => fight.act({ kind: "barrier", by, part }).refusal ?? fight.b.actions;
    expect([
      barrier("mainBody"),
      fight.strike().result,
      barrier("mainBody"),
      barrier("head"),
      fight.strike().result,
    ]).toEqual([4, "stopped", "barrierThere", 3, "hit"]);
    expect([
      barrier(null),
      barrier("head", "a"),
      fight.act({ kind: "hazard", cause: "fall", damage: "1", on: [{ id: "b" }] }).result,
    ]).toEqual([3, "noBarrier", "hit"]);
  });

  test("finds a target on sensors by its pilot's skill, sets up a laser link for an action, and does not heal", () => {
    const fight = simple({ a: { ...craft(), ...cannon, wounds: { head: { sdc: 5 } } } });
    expect([74, 75].map((skill) => fight.strike({ situation: ["sensorsOnly"] }, { skill }).result)).toEqual([
      "hit",
      "miss",
    ]);
    fight.act({ kind: "laserLink", by: "a" });
    fight.act({ kind: "rest", party: ["a"], days: 9, care: "none" });
    expect(fight.a).toMatchObject({ actions: 1, sdc: 995 });
  });
});

test("one on foot has no bonus against a starship, and a vehicle none for its speed against a blast", () => {
  expect(defenceBonus("dodge", { ...cannon, ...craft("starship") }, {})).toBe(0);
  const blast = simple({ b: craft("jet", 2) }).act({ kind: "hazard", cause: "blast", damage: "5", on: [{ id: "b" }] });
  expect(blast.option("defence", "dodge").terms).toEqual([]);
});

test("evasive action can be taken outside combat and counts against one on foot, who cannot transform", () => {
  const fight = simple({ a: cannon, b: craft() }).outOfCombat();
  fight.act({ kind: "evade", by: "b" });
  expect(fight.strike().option("defence", "dodge").terms).toEqual([{ source: "evading", value: 1 }]);
  expect(fight.act({ kind: "transform", by: "a", mode: 1 }).refusal).toBe("noSuchMode");
});
