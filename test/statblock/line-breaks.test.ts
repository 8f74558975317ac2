// Line breaks that copying has lost or doubled.
import { describe, expect, test } from "vitest";
import { STATBLOCK_LIMITS } from "../../src/statblock/block.ts";
import { joinBlocks, readStatBlocks } from "../../src/statblock/read.ts";
import { arm, each, gives, read } from "./cases.ts";
import { names, odo, SHEET, skills } from "./sheet.ts";

const LABELLED = [
  "Odo Fen",
  "Race: Human",
  "O.C.C.: Thief",
  "Hit Points: 20",
  "Attacks per melee: 4",
  "Weapons:",
  "Wick shears - 2D6+3",
  "Dipping hook - 1D8",
  "Skills:",
  "Prowl 45%",
];
const whole = {
  name: "Odo Fen",
  race: "Human",
  occupation: "Thief",
  hp: 20,
  attacks: 4,
  weapons: [arm("Wick shears", "2d6+3"), arm("Dipping hook", "1d8")],
  skills,
};
const reasonsFor = (text, words) => read(text)[0].doubts.filter((doubt) => doubt.includes(words));

describe("breaks that left nothing", () => {
  gives([LABELLED.join("")], whole);
  gives(["HP: 9\nWeapons:\nWick shears - 2D6+3Dipping hook - 1D8"], { hp: 9, weapons: whole.weapons });
  gives(["Race: HumanXP Level: 3XP Points: 6,150HP: 9"], { race: "Human", level: 3, xp: 6150, hp: 9 });
  gives(["Name: Odo MacFenRace: HumanHP: 9SDC: 8\nBite 2D6MD"], {
    name: "Odo MacFen",
    race: "Human",
    hp: 9,
    sdc: 8,
    weapons: [arm("Bite", "2d6", { natural: true, pv: "D" })],
  });
  each(["NightOwl\nHP: 9SDC: 8"], { name: "NightOwl", hp: 9, sdc: 8 });

  test.each(["Odo Fen", "Dipping hook", "Hit Points: 20"])("make a guess of %s", (words) =>
    expect(reasonsFor(LABELLED.join(""), words)).toEqual([expect.stringMatching(/^runOn/)]),
  );

  test("are still guesses once the block is joined to another", () => {
    const blocks = [LABELLED.join(""), "SDC: 15"].flatMap(readStatBlocks);
    expect(joinBlocks(blocks).doubts.at(-1)).toEqual({ text: "SDC: 15", reason: "runOn" });
  });

  test("make no more lines than a text may have", () => {
    const line = "Prowl 45%".repeat(500);
    const [block] = readStatBlocks(`HP 9\n${`${line}\n`.repeat(40)}`);
    expect(block.text.split("\n").length).toBeLessThanOrEqual(STATBLOCK_LIMITS.lines);
  });
});

describe("breaks that left a space", () => {
  const text = LABELLED.join(" ");

  test("are put back before each label", () =>
    expect(readStatBlocks(text)[0].text.split("\n").slice(-2)).toEqual([
      "Weapons: Wick shears - 2D6+3 Dipping hook - 1D8",
      "Skills: Prowl 45%",
    ]));

  test("make a guess of the name", () => expect(reasonsFor(text, "Odo Fen")).toEqual(["runOn: Odo Fen"]));

  test("a long line of nothing but figures has lost none", () => {
    const figures =
      "Parry: +1 Hit Points: 10 P.P.: 10 P.P.E.: 11 P.E.: 10 Strike: +1 Attacks per melee: 10 S.D.C.: 10 Spd.: 11 Nat. A.R.: 11 Dodge: +2";
    expect(read(`Orc\n${figures}`)[0].doubts).toBeUndefined();
  });

  test("a value before a full stop is no list's number, and is not lost", () => {
    const story = "He is very old and he is very tired. ".repeat(9);
    expect(read(`HP: 9. Attacks per melee: 6. Bonuses: +2 strike. ${story}`)[0].attacks).toBe(6);
  });
});

describe("a blank line after every line", () => {
  const form = "\nTrue Shape\nHP 60\nAttacks: 6\nStrike: +8\nParry: +9\nDamage: +11\n";
  const sheet = `${SHEET}Strike: +1\nParry: +2\n${form}`;

  test.each([
    ["with wider gaps between paragraphs", sheet.replaceAll("\n", "\n\n")],
    ["with none", sheet.replace(/\n+/g, "\n\n")],
  ])("reads as the text does without them, %s", (_, spaced) => expect(read(spaced)).toEqual(read(sheet)));

  gives(
    [`${SHEET}Parry: +2\nDodge: +2\nRoll: +2\nWeapons: a salt-crusted Sleigh Whip 4D6\nM.D.`.replaceAll("\n", "\n\n")],
    {
      ...odo,
      totals: { parry: 2, dodge: 2, roll: 2 },
      weapons: [...odo.weapons, arm("salt-crusted Sleigh Whip", "4d6", { pv: "D" })],
    },
  );

  test("still parts foes at their titles", () =>
    expect(names(`${SHEET}the thing below\nHP 5\nSDC 4\nAttacks: 2\nBite 1D4`.replaceAll("\n", "\n\n"))).toEqual([
      "Odo Fen",
      "the thing below",
    ]));
});

describe("a page's edge within a value", () => {
  gives(["HP 9\nHeight: 5ft\n9in"], { hp: 9, height: 5.75 });
  gives(["HP 9\n+2 dodge,+4\nentangle"], { hp: 9, totals: { dodge: 2, entangle: 4 } });
});

test("a name's label begins a paragraph in a text that is double-spaced", () =>
  expect(
    names(`Name: ${SHEET}Minimum attributes: IQ 9\nName: Mira\nHP 5\nSDC 4\nAttacks: 2`.replaceAll("\n", "\n\n")),
  ).toEqual(["Odo Fen", "Mira"]));
