// What comes after a first blow or a defence: the bonuses that it takes, and what can be done about it.
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/rulesets/settings.ts";
import { armed, armour } from "../builders.ts";
import { simple } from "./simple.ts";

test("a catch has the strike bonus of one who is trained", () => {
  const total = (trained) => {
    const fight = simple({ a: armed("1", { delivery: "thrown" }), b: { trained, bonuses: { strike: 3 } } });
    return fight.strike({ defence: "dodgeAndCatch" }, { defence: 19, catch: 1 }).fact("catch.fails").sum.total;
  };
  expect([true, false].map(total)).toEqual([4, 1]);
});

test("the strike after a parry cannot be rolled with, and a power block can", () => {
  const asked = (defence) =>
    simple()
      .strike({ defence }, { defence: 19 })
      .questions.map(({ purpose }) => purpose);
  expect(["parryAndStrike", "powerBlock"].map(asked)).toEqual([["defence"], ["defence", "soften"]]);
});

test("a weapon that is thrown is a thrown thing, which can be caught", () => {
  expect(simple({ a: armed() }).strike({ move: "throwWeapon" }).open("defence")).toContain("dodgeAndCatch");
});

test("a flip into nobody is one blow, and a grab leads to no kick where none is allowed", () => {
  const fight = simple();
  fight.strike({ move: "roundhouseKick" });
  expect(
    [simple().strike({ move: "bodyFlip" }), fight.strike({ move: "grabAndKick" })].map(({ blows }) => blows.length),
  ).toEqual([1, 1]);
});

test("only the first strike roll of an action draws on a table", () => {
  const fumbles = { rules: { fumbleTable: "d20" }, c: {} };
  const second = (move, on) => simple(fumbles).strike({ move, on: on.map((id) => ({ id })) }, { strike: [12, 1] });
  const choke = simple(fumbles);
  choke.strike({ move: "choke" }, { strike: 9 });
  const blows = [
    second("bodyFlip", ["b", "c"]),
    second("grabAndKick", ["b"]),
    choke.act({ kind: "squeeze", by: "a", way: "regrip" }, { strike: 1 }),
  ];
  expect(blows.map(({ keys }) => keys.at(-1))).toEqual(["strike.fumbles", "strike.fumbles", "strike.fumbles"]);
});

test("a knockout is saved against on the body save as the GM has set it", () => {
  const [body, ...others] = DEFAULT_SETTINGS.saves;
  const after = (save) => {
    const fight = simple({ rules: { saves: [...others, { ...body, target: 8 }] } });
    fight.strike({ knockout: true }, { strike: 13, save });
    return fight.b.conditions;
  };
  expect([8, 7].map(after)).toEqual([["dazed"], ["unconscious"]]);
});

test("a card says that a blow is too low only where more was declared, and too hard only where it reached the body", () => {
  const told = (declared, strike, b = {}) => simple({ b }).strike(declared, { strike }).keys;
  expect(
    [told({}, 12), told({ deathBlow: true }, 13), told({ deathBlow: true }, 12)].map((keys) => keys.includes("tooLow")),
  ).toEqual([false, false, true]);
  expect(told({}, 12, { tier: "mdc", gear: [armour(1, 9)] }).at(-1)).toBe("armour.absorbs");
});

describe("a grip", () => {
  const gripped = (move, setup = {}, strike = 12) => {
    const fight = simple(setup);
    fight.strike({ move }, { strike });
    return fight;
  };
  const squeeze = (fight, way, dice?) => fight.act({ kind: "squeeze", by: "a", way }, dice);

  test("that is an entangle is kept, and held against a strike, with the entangle bonus", () => {
    const fight = gripped("entangle", { a: { bonuses: { entangle: 4 } } });
    const keeps = [squeeze(fight, "keep"), fight.act({ kind: "escape", by: "b", way: "strike" })];
    expect(keeps.map(({ fact }) => fact("struggle.keeps").sum.total)).toEqual([5, 5]);
  });

  test("that was an entangling defence lapses unless it is kept in the next round", () => {
    const fight = simple();
    fight.strike({ defence: "entangle" }, { defence: 19 });
    const later = () => (fight.newRound(), fight.a.conditions);
    expect([later(), later()]).toEqual([["entangled"], []]);
  });

  test("that is a hold is escaped by P.P., even with a strike", () => {
    const { fact } = gripped("hold").act({ kind: "escape", by: "b", way: "strike" });
    expect(fact("struggle.breaks").sum.terms).toEqual([{ source: "ppScore", value: 10 }]);
  });

  test("is tried again with the strike bonus", () => {
    expect(squeeze(gripped("choke", { a: { bonuses: { strike: 2 } } }, 5), "regrip").blows[0].total).toBe(14);
  });

  test("needs an action to squeeze and a victim who is still there, and outside combat needs no round", () => {
    const deleted = gripped("crush");
    deleted.fighters.delete("b");
    expect([
      squeeze(gripped("crush", { a: { attacks: 1 } }), "harm").refusal,
      squeeze(deleted, "harm").refusal,
    ]).toEqual(["noActions", "notHolding"]);
    const peace = gripped("choke").outOfCombat();
    squeeze(peace, "throttle");
    expect(peace.b.conditions).toEqual(["unconscious"]);
  });

  test("takes nothing from a helper who has no action to help with", () => {
    const fight = gripped("crush", { c: { attacks: 1 } });
    fight.act({ kind: "busy", by: "c" });
    const { rolled } = fight.act({ kind: "escape", by: "b", helpers: ["c"] });
    expect([rolled("escape"), fight.look("c").actions]).toEqual([["1d20"], 0]);
  });
});
