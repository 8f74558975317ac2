// Posts that are pasted one below another: each keeps what is its own.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";
import { BEAST, names, odo, SHEET, skills } from "./sheet.ts";

const SCORES = "IQ 15, ME 16, MA 17, PS 18, PP 19, PE 20";
const attributes = { iq: 15, me: 16, ma: 17, ps: 18, pp: 19, pe: 20 };

describe("a heading that is not known does not begin the next foe", () => {
  gives(
    [`${SHEET}\n## Either Way\nSkills: Prowl 45%\n\nBaron Thole\n\nRace: Ogre\n${SCORES}\nHP 46`],
    [
      { ...odo, skills },
      { name: "Baron Thole", race: "Ogre", attributes, hp: 46 },
    ],
  );
  gives(
    [`${SHEET}\nDame Hesper\nRace: Elf\nLevel: 6\n\n## Particulars\n${SCORES}\nHP 33`],
    [odo, { name: "Dame Hesper", race: "Elf", level: 6, attributes, hp: 33 }],
  );
  gives(
    [`${SHEET}\nTobias Ferreira\nHP 5\nAttacks: 2\nLittle Sunday\nWilderness Scout, level 4, Anarchist\nHP 7`],
    [
      odo,
      { name: "Tobias Ferreira", hp: 5, attacks: 2 },
      { name: "Little Sunday", occupation: "Wilderness Scout", level: 4, alignment: "Anarchist", hp: 7 },
    ],
  );
  gives(
    [`${SHEET}\n---\nrace: Elf\nlevel: 5\n---\n# Tem Ashwillow\n${SCORES}\nHP 28`],
    [odo, { name: "Tem Ashwillow", race: "Elf", level: 5, attributes, hp: 28 }],
  );
});

test("who a foe is stays with it where each of them says so last", () =>
  expect(
    read("Orc\nHP 9\n\nOutlook\nAlignment: Diabolic\n\nElf\nHP 8\n\nOutlook\nAlignment: Anarchist").map(
      ({ name, alignment }) => [name, alignment],
    ),
  ).toEqual([
    ["Orc", "Diabolic"],
    ["Elf", "Anarchist"],
  ]));

test("an alignment and scores of its own make a foe, with no title and another kind of pool", () =>
  expect(
    read(`Alignment: Diabolic\n${SHEET}\nAlignment: Anarchist\n${SCORES}\nM.D.C.: 340`).map(({ hp }) => hp),
  ).toEqual([20, 340]));

test("a machine with a crew is a foe below any creature", () =>
  expect(
    names(
      `Wyrm\nIQ 9, ME 8, MA 7, PS 30, PP 11\nMDC 90\n\nEquipment\nA stop sign\n\nBad Penny\n\nCrew: Three\n\nMDC by location:\nTurret 190\nMain Body 385`,
    ),
  ).toEqual(["Wyrm", "Bad Penny"]));

describe("a beast that ends a player's sheet is no foe", () => {
  gives([`${SHEET}XP: 4,100\n\nBURDOCK\nHP 19\nAttacks: 2\nBite 2D4`], { ...odo, xp: 4100 });
  test("though minions are", () =>
    expect(names(`${SHEET}XP: 4,100\n\nMinions\n\nTin Soldier\n${BEAST}`)).toEqual(["Odo Fen", "Tin Soldier"]));
});

describe("what may be a second foe's is a guess", () => {
  test("where its figures displace those above", () => {
    const [{ doubts }] = read("Maids\nHP (each) 20\nAttacks (each): 2\nBroom 1D4\nHP 75\nAttacks: 6\nBite 2D6");
    expect(doubts).toContain("secondPool: Bite 2D6");
  });

  test("and so is a second list of weapons, below a pool that was not taken", () => {
    const [{ weapons, doubts }] = read(`${SHEET}\nHis mule\nHP 12, SDC 20\n\nWeapons\nKick 1D6`);
    expect([weapons[0], doubts.at(-1)]).toEqual([arm("Knife", "1d6"), "secondPool: Kick 1D6"]);
  });
});

test.each([
  "## Pylon Strider\n### Supernatural predator",
  "Pylon Strider\n\nSecondary vampire, level 7, aberrant",
  "# Pylon Strider\n\nIt walks the wires by night.\n\n## Basics",
  "Name: Pylon Strider\nFull name: Pylon Strider the Unfed",
])("a second title does not part a foe from its name: %j", (head) =>
  expect(names(`${SHEET}\n${head}\n${SCORES}\nHP 46`)).toEqual(["Odo Fen", "Pylon Strider"]),
);

test("a machine with a story of its own is a foe below a player's sheet", () => {
  const story = "It is found anywhere that there is a border and someone who wants to cross it.";
  const machine = `Pettifogger\n\n${story}\n\nCrew: 14\n\nMDC by location:\nBridge 600\nMain Body 2400`;
  expect(names(`${SHEET}XP: 4,100\n\n${machine}`)).toEqual(["Odo Fen", "Pettifogger"]);
});
