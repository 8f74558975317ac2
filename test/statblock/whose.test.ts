// Whether a value is the foe's own, a weapon's, or someone else's.
import { describe, expect, test } from "vitest";
import { arm, cases, gives, read } from "./cases.ts";

describe("armour that magic makes is not worn", () => {
  gives(["HP 9\nA ring creates armour (A.R. 12, S.D.C. 50)", "HP 9\nArmour: casts Bark Coat (A.R. 12, S.D.C. 50)"], {
    hp: 9,
  });
});

describe("a second set of bonuses adds nothing to the first", () => {
  gives(["+2 strike, +3 parry\n+4 strike, +5 parry, +6 damage"], { totals: { strike: 2, parry: 3 } });
  gives(["Attribute Bonuses: +1 strike\nBonuses: +4 strike", "Hand to Hand Bonuses: +1 strike\nTotals: +4 strike"], {
    totals: { strike: 4 },
  });
});

describe("what others get is not the foe's", () => {
  gives(
    ["HP 9\nThe attacker is -3 to strike", "HP 9\nOpponents have -2 to parry", "HP 9\nAllies nearby, +1 to strike"],
    { hp: 9 },
  );
});

describe("a bonus after words is a guess", () => {
  cases([
    [
      "HP 9\nBlood frenzy, +2 to strike",
      { hp: 9, totals: { strike: 2 }, doubts: ["unknown: Blood frenzy", "afterWords: +2 to strike"] },
    ],
  ]);
});

describe("a caption limits all the bonuses below it", () => {
  gives(["HP 9\nAttacks: 4\nIn the walker\nAttacks: 6\n+3 to strike"], { hp: 9, attacks: 4 });
});

describe("a bonus among a weapon's details is that weapon's", () => {
  gives(["HP 9\nWeapons\nRail gun\nDamage: 4D6\nBonus: +2 to strike"], {
    hp: 9,
    weapons: [arm("Rail gun", "4d6", { delivery: "gun", bonuses: { strike: 2 } })],
  });
});

describe("a range after other dice is not the weapon's before them", () => {
  gives(
    ["HP 9\nAxe 2D6, howl 1D4 rounds, range 60 ft", "HP 9\nOther: Axe 2D6, a howl that lasts 1D4 rounds, Range: 60 ft"],
    {
      hp: 9,
      weapons: [arm("Axe", "2d6")],
    },
  );
});

describe("a familiar's weapons are not its master's", () => {
  gives(["HP 9\nFamiliar: a cat, HP 3, claws 1D4", "HP 9\nMount: pony, kick 2D6"], { hp: 9 });
});

describe("a value after unknown words that may name its owner is a guess", () => {
  const guessesIn = (text) => read(`Orc\nHP 9\n${text}`)[0].doubts?.filter((one) => one.startsWith("afterWords")) ?? [];
  test.each([
    ["Berserk\nAttacks: 6\nStrike: +4\n\nSDC 20", ["Attacks: 6", "Strike: +4"]],
    ["Horse: SDC 30, Spd 44, kick 2D6", ["Spd 44", "kick 2D6"]],
    ["War dog (SDC 12, bite 2D4)", ["bite 2D4"]],
    ["Vehicle: sled, laser 2D6", ["laser 2D6"]],
    ["Long Sword\nDamage: 2D6\nStrike: +2", ["Strike: +2"]],
    ["Fire Ball\nDamage: 4D6\nP.P.E.: 10", ["P.P.E.: 10"]],
    ["Its eggs are immune to cold.", ["immune to cold"]],
    ["It can swim, and if it stays wet it is immune to fire.", ["immune to fire"]],
    ["Age: 30, SDC 20\nLeather\nAR 10, SDC 20\nShe is immune to fire.", []],
  ])("%j", (text, guesses) => expect(guessesIn(text)).toEqual(guesses.map((one) => `afterWords: ${one}`)));
});

describe("what only looks like a value is not read", () => {
  gives(
    [
      "PE +1D4",
      "Level 1: +2 to roll\nLevel 2: +2 to parry",
      "Treasure: 2D6 arrows, 1D4 daggers",
      "Strike: d20+3",
      "+3 to parry (sword)",
      "Immunities: all but fire, silver and magic",
      "Armor: none (can wear leather, AR 10, SDC 20)",
      "Prerequisite: IQ 9\nMust have a PS of 14",
      "Psionics: Standard. Saves as a master psychic",
    ].map((text) => `HP 9\n${text}`),
    { hp: 9 },
  );
  cases([
    ["SDC: ~~30~~ 18", { sdc: 18 }],
    ["HP 9\nAxe 2D6 x2", { hp: 9, weapons: [arm("Axe", "2d6x2")], doubts: ["multiplied: Axe 2D6 x2"] }],
  ]);
});

describe("a machine's weapons are not its pilot's", () => {
  const suit = "Main Body: 200 MDC\nHead: 50 MDC\nRail gun 4D6";
  test("under a title, it is another foe", () =>
    expect(read(`Mara\nHP 9\n\nPower Armor\n${suit}`)).toMatchObject([
      { name: "Mara", hp: 9 },
      { name: "Power Armor", hp: 200, weapons: [{ name: "Rail gun" }] },
    ]));
  test("with none, they are guesses", () =>
    expect(read(`Mara\nHP 9\n${suit}`)[0].doubts).toContain("elsewhere: Rail gun 4D6"));
});

describe("talk about hit points makes no foe", () => {
  gives(["Mine had 90 hit points and died.\n\nOrc\nHP 9", "Orc\nHP 9\n\nMine had 90 hit points and died."], {
    name: "Orc",
    hp: 9,
  });
});

describe("what is healed is no weapon", () => {
  gives(["HP 9\nDamage: axe 2D6\nRegeneration: 1D6 HP per melee"], {
    hp: 9,
    regenerates: "1d6",
    weapons: [arm("axe", "2d6")],
  });
});

describe("a weapon proficiency is a skill, and its bonuses are not the totals", () => {
  const skills = [{ name: "W.P. Sword" }];
  gives(["Parry +1\nW.P. Sword: +2 to strike, +3 to dodge"], { totals: { parry: 1 }, skills });
  gives(["HP 9\nW.P. Sword\nStrike: +1\nParry: +2\n\nStrike: +4 melee"], { hp: 9, totals: { strike: 4 }, skills });
});
