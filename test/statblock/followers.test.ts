// Where one foe ends and the next begins, when they are told at different lengths.
import { describe, expect, test } from "vitest";
import { joinBlocks, readStatBlocks } from "../../src/statblock/read.ts";
import { arm, gives, read } from "./cases.ts";
import { BEAST, names, odo, SCHOOLING, SHEET, skills } from "./sheet.ts";

describe("others are foes", () => {
  test.each(["Parsnip", "His Orderlies", "Typical Guard"])("%s, at the end", (title) =>
    expect(names(`${SHEET}\n${title}\n${BEAST}`)).toEqual(["Odo Fen", title]),
  );
  test("one with a class, though it has skills and the first has none", () =>
    expect(names(`${SHEET}\nAda\nO.C.C.: Monk\n${BEAST}${SCHOOLING}`)).toEqual(["Odo Fen", "Ada"]));
  test("one with all eight attributes", () =>
    expect(names(`${SHEET}\nAda\nIQ 5, ME 5, MA 5, PS 5, PP 5, PE 5, PB 5, Spd 5\nHP 8\n${SCHOOLING}`)).toEqual([
      "Odo Fen",
      "Ada",
    ]));
  test("one whose name has its label", () =>
    expect(names(`${SHEET}\nName: Parsnip\n${BEAST}${SCHOOLING}`)).toEqual(["Odo Fen", "Parsnip"]));
  test("and one that is joined to the sheet gives it no kick", () =>
    expect(joinBlocks(readStatBlocks(`${SHEET}\nParsnip\n${BEAST}`)).weapons).toEqual(odo.weapons));
});

describe("a value goes to the right foe, from the right column", () => {
  gives(
    ["Name\tHP\tSDC\nOdo\t20\t5\nAda\t9\t4\n\nOdo\nPS 12\nKnife 1D6\n\nAda\nPS 7"],
    [
      { name: "Odo", hp: 20, sdc: 5, attributes: { ps: 12 }, weapons: [arm("Knife", "1d6")] },
      { name: "Ada", hp: 9, sdc: 4, attributes: { ps: 7 } },
    ],
  );
  gives(
    ["FILE 1: ODO\nHP 20\nWeapons:\nOld Knife\nDamage: 1D6\n\nFILE 2: ADA\nShe skis.\nAlignment: Anarchist\nHP 9"],
    [
      { name: "ODO", hp: 20, weapons: [arm("Old Knife", "1d6")] },
      { name: "ADA", hp: 9, alignment: "Anarchist" },
    ],
  );
  gives(["Stat\tValue\tBonus\nP.S.\t10\t\nPool\tCurrent\tMax\nHit Points\t29\t36"], { attributes: { ps: 10 }, hp: 36 });
  gives(["HP 9\n\nname | base | per lvl | total\nProwl | 25 | 5 | 45%"], { hp: 9, skills });
  gives(
    ["To get the job\nIQ 7, ME 7\n\nRolled\nIQ 9, ME 8, MA 7, PS 12, PP 11, PE 10"].map((text) => `Name: Odo\n${text}`),
    {
      name: "Odo",
      attributes: odo.attributes,
    },
  );
  test.each([
    "name: Odo Fen\nhp: 9\nsdc: 4\n\narmor:\n  name: Thicket suit\n  mdc: 40",
    "# Odo Fen\n\n| Field | Value |\n|---|---|\n| Player | NPC |\n| HP | 9 |",
    `${SHEET}${"Age: 9\n".repeat(10)}\nName: Description goes here`,
    "odo.txt\nStar 0\nCode\nBlame\nRaw\n\nOdo Fen\nHP 9",
  ])("%j is one foe, by its name", (text) => expect(names(text)).toEqual(["Odo Fen"]));
});

describe("a leader's followers are foes, however briefly they are told", () => {
  test.each([
    ["Her crew:\n\n- Slink (weasel): HP 19, 5 attacks", ["Slink"]],
    ["# Her brood\nSoldier Wasp\nM.D.C. 40, 3 attacks", ["Soldier Wasp"]],
    ["Lampreys (three) - 35 M.D.C. each, 2 attacks\n\nIt cost them the truck.", ["Lampreys"]],
    ["WICKET: her apprentice. HP 13, 2 attacks", ["WICKET"]],
    ["Skitters -- 25 M.D.C., 3 attacks\nCeiling Turrets -- 40 M.D.C., 2 attacks", ["Skitters", "Ceiling Turrets"]],
    ["### Tin Soldier\n\nA dozen. SDC 30, AR 10, 2 attacks", ["Tin Soldier"]],
    ["In the baptistry: The Convert\nHP 20, 2 attacks", ["The Convert"]],
    ["With him are four Gladiators (H.P. 35, 5 attacks), who change sides.", ["Gladiators"]],
  ])("%j", (below, others) => expect(names(`${SHEET}\n${below}`)).toEqual(["Odo Fen", ...others]));
});

describe("a foe is not taken for more of the one above", () => {
  test.each([
    [`Name\tHP\tSDC\nAda\t13\t10\n\n${SHEET}`, ["Ada", "Odo Fen"]],
    ["Ada\nHP 9\n\n-- if they go down the shaft --\n\nbrine crawler\nHP 35", ["Ada", "brine crawler"]],
    ["Bout 1 - Ada (purse 20g)\nHP 9\n\nBout 2 - Pit Hyena (purse 50g)\nHP 26", ["Ada", "Pit Hyena"]],
    ["PK-2 PICKET SENTRY\nMDC 90", ["PK-2 PICKET SENTRY"]],
  ])("%j", (text, expected) => expect(names(text)).toEqual(expected));
  test("and where it is, all that its lines give is a guess", () =>
    expect(read(`Ada\nHP 9\n${"Hair: red\n".repeat(8)}Quick Stats: HP 23\nSpear 1D6`)[0].doubts).toContain(
      "secondPool: Spear 1D6",
    ));
});

describe("the next foe begins at its own title", () => {
  test.each([
    ["Thorn\nMDC: Main Body 90, Head 9\nWeapons:\nLaser 2D6\n\nMaul\nMDC: Main Body 290, Head 80", ["Thorn", "Maul"]],
    ["CHARACTER  SHEET\n\nCharacter: Odo Fen\nHP 9", ["Odo Fen"]],
  ])("%j", (text, expected) => expect(names(text)).toEqual(expected));
  gives(
    ["Ada\nHP 9\nSDC 4\n\nOdo\nSame stats as his sister except HP 45"],
    [
      { name: "Ada", hp: 9, sdc: 4 },
      { name: "Odo", hp: 45, sdc: 4 },
    ],
  );
  test("a door in a story is at most a guess at armour", () =>
    expect(
      read(
        "HP 9, SDC 4\nEmpty apart from spools and thread. The old door in the north wall is locked (oak, A.R. 12, 80 S.D.C.).",
      )[0].doubts.join(),
    ).toMatch(/inSentence: A\.R\. 12/));
});

describe("what is said of one foe stays with it", () => {
  gives(
    ["Ada\n\nHP 9\n\nImmune to cold and psionics\n\nBiscuit (a dog): HP 20, SDC 4"],
    [
      { name: "Ada", hp: 9, immune: ["cold", "psionics"] },
      { name: "Biscuit", hp: 20, sdc: 4 },
    ],
  );
  gives(
    ["Ada\nHP 9\n\nThe Old Guest is what lives behind the mirror.\n\nAlignment: diabolic\n\nHP: 70"],
    [
      { name: "Ada", hp: 9 },
      { name: "The Old Guest", alignment: "diabolic", hp: 70 },
    ],
  );
  gives(["HP 9\nDamage: Knife 1D6\nImmune to poison, disease and cold.\nNumber appearing: 2D6"], {
    hp: 9,
    weapons: [arm("Knife", "1d6")],
    immune: ["poison", "disease", "cold"],
  });
  gives(["HP 9\n- **Damage Immunities** cold"], { hp: 9, immune: ["cold"] });
  gives(["HP 9\n5/7 attacks"], { hp: 9, attacks: 5 });
  test("below a second foe that was not found, all is a guess", () =>
    expect(read("Name: Ada\nHP 9\nAttacks: 2\nHP 30\nAttacks: 4\n\nWeapons: Axe 2D6")[0].doubts.join()).toMatch(
      /secondPool: .*Axe 2D6/,
    ));
});
