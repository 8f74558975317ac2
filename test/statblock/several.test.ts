// Foes that share their values: one given as changes to another, a list with a common part, and foes that take turns.
import { describe, expect, test } from "vitest";
import { arm, gives, read, worn } from "./cases.ts";

const TEXT =
  "Road Guard\nIQ 9, PS 14\nHP 20, SDC 25\n4 attacks, +1 to strike\nArmor: ring mail (AR 12, SDC 40)\nSpear 2D6, dagger 1D4";
const GUARD = {
  name: "Road Guard",
  attributes: { iq: 9, ps: 14 },
  hp: 20,
  sdc: 25,
  attacks: 4,
  totals: { strike: 1 },
  armour: [worn("ring mail", 12, 40)],
  weapons: [arm("Spear", "2d6"), arm("dagger", "1d4")],
};
const below = (texts: string[], changes: object, without: string[] = []) => {
  const sergeant = Object.entries({ ...GUARD, name: "Sergeant", ...changes }).filter(([key]) => !without.includes(key));
  gives(
    texts.map((text) => `${TEXT}\n\n${text}`),
    [GUARD, Object.fromEntries(sergeant)],
  );
};

describe("a foe that is given as changes to another", () => {
  below(
    [
      "Sergeant\nSame as the Road Guard except PS 18, HP 31.",
      "Sergeant\n\nAs a guard, with these changes:\n- PS 18\n- 31 HP",
      "Sergeant\nUse the Guards' stats, but with 31 hit points, PS 18",
      "Sergeant\nOne in three has a leader. He's identical to a normal Guard except as follows: PS 18, HP 31",
      "Sergeant: as above, but PS 18, HP 31",
    ],
    { attributes: { iq: 9, ps: 18 }, hp: 31 },
  );
  below(["Sergeant\nSame as the Guard.\nSwap the spear.\nAxe 3D6"], {
    weapons: [arm("dagger", "1d4"), arm("Axe", "3d6")],
  });
  below(["Sergeant\nSame as the Guard, but no armor."], {}, ["armour"]);
  describe("a change that is not read leaves that value out", () => {
    below(["Sergeant\nSame as the Guard, but one extra attack."], {}, ["attacks"]);
  });
  test("it is a foe however many stand above it", () => {
    const above = Array.from({ length: 70 }, (_, at) => `Thug ${at}\nHP ${at + 1}\n\n`).join("");
    const foes = read(`${above}${TEXT}\n\nSergeant\nSame as the Road Guard, but +3 to strike`);
    expect(foes.slice(70).map(({ name, hp, totals }) => [name, hp, totals.strike])).toEqual([
      ["Road Guard", 20, 1],
      ["Sergeant", 20, 3],
    ]);
  });
  test("it has no more weapons than any foe can, and keeps its own", () => {
    const swords = (name) => Array.from({ length: 30 }, (_, at) => `${name}${at} sword 2D6`).join("\n");
    const [, sergeant] = read(`Guard\nHP 9\n${swords("A")}\n\nSergeant\nSame as the Guard, but HP 31\n${swords("B")}`);
    expect([sergeant.weapons.length, sergeant.weapons[19].name, sergeant.weapons[49].name]).toEqual([
      50,
      "A19 sword",
      "B29 sword",
    ]);
    expect(sergeant.doubts).toContain("tooMany: Same as the Guard, but");
  });
  test("what it takes is a guess", () =>
    expect(read(`${TEXT}\n\nSergeant\nSame as the Guard, but HP 31`)[1].doubts).toContain(
      "variant: Same as the Guard, but",
    ));
  test.each([
    "Weapons\nSling\nDamage: 1D6\nRange: same as above",
    "Weapons\nSling\nSame as above, but for stones.",
    "Tactics\nLike a wolf, but slower.",
  ])("%j begins no foe", (text) => expect(read(`${TEXT}\n\n${text}`).map(({ name }) => name)).toEqual(["Road Guard"]));
});

const ODO = { name: "Odo Fen", hp: 22, totals: { strike: 2 } };
const MIRA = { name: "Mira Vane", hp: 18, totals: { strike: 2 } };

describe("what is said of all the foes", () => {
  const list = "Odo Fen\nHP 22\n\nMira Vane\nHP 18";
  gives([`All get +2 to strike.\n\n${list}`, `${list}\n\nEvery one of them has +2 to strike.`], [ODO, MIRA]);
  gives([`All get +2 to strike.\n\n${list}, +5 to strike`], [ODO, { ...MIRA, totals: { strike: 5 } }]);
  test("is a guess", () =>
    expect(read(`All get +2 to strike.\n\n${list}`)[1].doubts).toEqual(["shared: +2 to strike"]));
  test("past ten lines, the rest are listed and kept", () => {
    const text = `${"All get +2 to strike.\n".repeat(10)}All get +7 to parry.\n\n${list}`;
    expect(read(text).map(({ totals }) => totals)).toEqual([{ strike: 2 }, { strike: 2 }]);
    expect(read(text)[0].doubts).toContain("unknown: All get +7 to parry.");
  });
  // These words can be about the last kind of foe alone.
  gives([`${list}\n\nEach has +2 to strike.`], [{ name: "Odo Fen", hp: 22 }, MIRA]);
});

describe("foes that take turns are gathered by name", () => {
  gives(
    [
      "BONUSES\nOdo Fen +2 strike\nMira Vane +2 strike\n\nWHAT THEY CAN TAKE\nOdo Fen 22 HP\nMira Vane 18 HP",
      "Name\tHP\nOdo Fen\t22\nMira Vane\t18\n\nName\tStrike\nOdo Fen\t+2\nMira Vane\t+2",
    ],
    [ODO, MIRA],
  );
});

describe("an adventure's foes, each in a bracket", () => {
  gives(
    [
      "1. Cellar\nThe drop does 2D6 damage. At the bottom waits Odo Fen (HP 22; +2 strike).\n\n2. Vault\nThe door is locked (A.R. 12, 80 S.D.C.). Behind it sleeps Mira Vane (HP 18; +2 strike).",
    ],
    [ODO, MIRA],
  );
});
