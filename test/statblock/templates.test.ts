// A forum's template, with its own hints and headings still in it.
import { describe, expect, test } from "vitest";
import { arm, gives, read, worn } from "./cases.ts";

describe("a label can have a hint", () => {
  gives(["Name (Last, First): Fen, Odo\nClass (O.C.C.): Thief\nHP 9\nCritical on (default 20): 18-20"], {
    name: "Fen, Odo",
    occupation: "Thief",
    hp: 9,
    critOn: 18,
  });
  gives(["HP 9\nSave vs. Poison (GM sets): +3", "HP 9\nvs poison, 14 or better - +3"], { hp: 9, saves: { poison: 3 } });
  gives(["HP 9\nName (player): Pia"], { hp: 9 });
  gives(["HP 9\nHand to Hand (Basic, Expert or Assassin): expert"], { hp: 9, trained: true, style: "expert" });
});

describe("a hint or an example is no value", () => {
  gives(
    [
      "HP 9\nRace\t{Human unless approved}",
      "HP 9\nRace: <pick from the list>",
      "HP 9\nOccupation - (( pick from the list ))",
      "HP 9\nO.C.C.: N/A (see race)",
      "HP 9\nSkills\n(( example: Fishing: 40% (+5%/lvl) ))",
      "HP 9\nLevel / XP - 7 / N/A",
      "HP 9\nClass: Your P.C.C. or O.C.C.",
      "HP 9\nClass: N/A [O.C.C. or P.C.C., skip if none]",
      "HP 9\n// e.g. Baseball bat, 1D8\n// e.g. Leather jacket, AR 8, SDC 15",
      "HP 9\nArmor M.D.C.: 0",
    ],
    { hp: 9 },
  );
});

describe("a field that is left blank takes nothing from the next", () => {
  gives(["HP 9\nOCCUPATION -\nALIGNMENT - Diabolic"], { hp: 9, alignment: "Diabolic" });
  gives(["HP 9\nRoll / Pull: +3/-"], { hp: 9, totals: { roll: 3 } });
  gives(["Odo\nHP 9\n\nSpells\nname and cost\nPPE 5\nSDC 4"], { name: "Odo", hp: 9, ppe: 5, sdc: 4 });
});

describe("beside an O.C.C., an R.C.C. is the race", () => {
  gives(["R.C.C.: Mesa Troll\nO.C.C.: Bandit\nHP 9"], { race: "Mesa Troll", occupation: "Bandit", hp: 9 });
});

describe("two labels can share a line", () => {
  gives(["HP 9\nLevel / XP - 4 / 8,950"], { hp: 9, level: 4, xp: 8950 });
});

describe("its headings are known", () => {
  gives(
    ["--[ SKILLS ]--- <% now (per level)> ------", "SECTION III: SKILLS", "Skills (total % [gain per level])"].map(
      (heading) => `HP 9\n\n${heading}\nSewing\nCook / 40% / +5%`,
    ),
    { hp: 9, skills: [{ name: "Sewing" }, { name: "Cook", percent: 40 }] },
  );
});

describe("a name over a range and damage is a weapon's", () => {
  gives(
    ["Name", "Designation"].map(
      (label) =>
        `Hero Name: Odo\nHP 9\n\nHURTY THINGS\n${label}: Sabre\nRange: melee\nDamage: 2D6\n\n${label}: Dirk\nRange: N/A\nDamage: 1D6`,
    ),
    { name: "Odo", hp: 9, weapons: [arm("Sabre", "2d6"), arm("Dirk", "1d6")] },
  );
  test("and the next hero's name ends the list", () =>
    expect(
      read(
        "Player: GM\nHero Name: Odo\nIQ 9, PS 9, PP 9\n--[ LIFE ]---\nHP 9\n--[ ARMOR ]---\nType: N/A\n\nPlayer: GM\nHero Name: Pia\nIQ 12, PS 14, PP 11\n--[ LIFE ]---\nHP 20",
      ),
    ).toMatchObject([
      { name: "Odo", hp: 9 },
      { name: "Pia", hp: 20 },
    ]));
});

describe("armour by location", () => {
  gives(
    [
      "HP 9\nArmour\nShell Cuirass\nAR: 13\nSDC by location:\nHead:\nBody: 48\nArms: 12 each",
      "HP 9\nArmor: Shell Cuirass, AR: 13, Head: n/a, Torso: 48, Arms: n/a",
    ],
    { hp: 9, armour: [worn("Shell Cuirass", 13, 48)] },
  );
  test("with a helmet, it is a suit though it has no name", () =>
    expect(read("HP 9\n\nM.D.C. by Location:\nHelmet: 30/30\nMain Body: 45/45")[0].armour).toEqual([
      worn("", 0, 45, { tier: "mdc" }),
    ]));
});

test("a power draws on the pool that it names, under any heading", () =>
  expect(read("HP 9\nSpells: Glow (2 PPE), Far Sight (4 ISP)")[0].powers.map(({ pool }) => pool)).toEqual([
    "ppe",
    "isp",
  ]));
