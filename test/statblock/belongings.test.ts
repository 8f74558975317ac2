// A sheet gives the figures of its owner's belongings too, under headings that its author made up.
import { describe, expect, test } from "vitest";
import { joinBlocks, readStatBlocks } from "../../src/statblock/read.ts";
import { arm, each, gives, read } from "./cases.ts";

const SHEET =
  "Odo Fen\nO.C.C.: Thief\nLevel: 3\nIQ 9, ME 8, MA 7, PS 12, PP 11, PE 10\nHP 20, SDC 15\nAttacks: 4\nKnife 1D6\n";
const odo = {
  name: "Odo Fen",
  occupation: "Thief",
  level: 3,
  attributes: { iq: 9, me: 8, ma: 7, ps: 12, pp: 11, pe: 10 },
  hp: 20,
  sdc: 15,
  attacks: 4,
  weapons: [arm("Knife", "1d6")],
};
const BEAST = "PS 30, Spd 44\nHP 32, SDC 40\nAttacks: 2\n+4 dodge\nKick 4D6\nImmune to poison\n";
const SCHOOLING = "\nSCHOOLING\nProwl 45%\n";
const skills = [{ name: "Prowl", percent: 45 }];
const names = (text: string) => read(text).map(({ name }) => name);

describe("what stands within a sheet is no foe, and the rest of the sheet is its owner's", () => {
  gives(
    [
      `Parsnip\n${BEAST}`,
      `~ The Only One He Talks To ~\nParsnip, nine years old.\n${BEAST}`,
      "Second Notice\nCrew: 1\nMDC by location:\nMain Body - 220\nCab - 80\nRail gun 1D4x10 MD\n",
      "::: Four Wheels :::\nA.R. 14\nS.D.C. 450\nSpeed 130 mph\nMachinegun 5D6\n",
      "The Voice\nAlignment: Diabolic\nIQ 16\nME 20\nMA 14\nSDC 400\n",
      `Gnat\nMDC 8\nAttacks: 1\n\nParsnip\n${BEAST}`,
    ].map((within) => `${SHEET}\n${within}${SCHOOLING}`),
    { ...odo, skills },
  );
  test("it is listed", () =>
    expect(read(`${SHEET}\nParsnip\n${BEAST}${SCHOOLING}`)[0].doubts).toContain("belonging: HP 32, SDC 40"));
  gives([`${SHEET}\nParsnip\nHP 32\nAttacks: 2\n\nHard Feet\nKick 4D6\n${SCHOOLING}`], { ...odo, skills });
});

describe("what ends a sheet is no foe if its title or its first words say whose it is, or it does not fight", () => {
  gives(
    [
      `What Lives In His Apron\n${BEAST}`,
      `Parsnip\nA grey mare.\n${BEAST}`,
      "The Money Pit\nSDC 320\nSpeed: 24 knots",
    ].map((last) => `${SHEET}\n${last}`),
    odo,
  );
});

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

describe("a weapon keeps its title through its description", () => {
  gives(
    ["Two toggles and a yard of something.", "Weighted, and thrown.", "They latch on and chew."].map(
      (words) => `HP 9\n\nARSENAL\nCutting Wire\n${words}\nDamage: 2D6\nBonus: +4 to entangle`,
    ),
    { hp: 9, weapons: [arm("Cutting Wire", "2d6")] },
  );
});

describe("what copying does to a text", () => {
  gives(["Race\n: Human\nClass\n: Thief\nHP\n: 9", "Race Human\nO.C.C. Thief\nHP 9"], {
    race: "Human",
    occupation: "Thief",
    hp: 9,
  });
  gives(["HP 9\n+2 parry, *+1 dodge*", "HP: 9_Bonuses:_ +2 parry, +1 dodge"], {
    hp: 9,
    totals: { parry: 2, dodge: 1 },
  });
  gives(["hp: 9ppe: 74", "Hit Ponts: 9\nPPE 74"], { hp: 9, ppe: 74 });
  gives(["HP 9\n+2 to stike, +9 damge"], { hp: 9, totals: { strike: 2, damage: 9 } });
  gives(["HP 9\n+1 vs posion", "HP 9\n+1 save\nvs poison", "HP 9\nPoison: +1 to save"], {
    hp: 9,
    saves: { poison: 1 },
  });
  gives(["HP 9\nSave vs. Horrorfactor +4", "HP 9\nHorror Factor: +4 to save"], { hp: 9, saves: { horror: 4 } });
  gives(["HP 9\nSkills: Cook 30%, Prowl\n45%"], { hp: 9, skills: [{ name: "Cook", percent: 30 }, ...skills] });
  gives(["MDC by location:\nHead [1]:\n   40\nMain Body [2]:\n   145"], {
    hp: 145,
    tier: "mdc",
    type: "vehicle",
    sections: [{ name: "Head", capacity: 40 }],
  });
  test("a model's number is no bonus, and the name after it no slip", () =>
    expect(names("KA-7 Shrike\nMDC 90")).toEqual(["KA-7 Shrike"]));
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

describe("one sheet stays one", () => {
  test.each([
    "Hero Name: Odo Fen\nIQ 9, ME 8, MA 7, PS 12, Spd 9\n\n== Durability ==\nHP 46\n\n== Vehicle ==\nA.R. 7, S.D.C. 425, top speed 85 mph",
    "Odo Fen\nThief 7\tHP 44/44\tSDC 31/31\t5 attacks\n\nFull Name: Odo Fen\nHit Points 44\nSDC 31",
    "Odo Fen\nMDC 900\n\nThe Slag Netbook 27\n\nHauberk of Keys: Armor linked from keys. M.D.C.: 1,400",
  ])("%j", (text) =>
    expect(read(text).map(({ name, armour = [] }) => [name, armour[0]?.ar ?? 0])).toEqual([["Odo Fen", 0]]),
  );
});

describe("an entry's name is that of the damage in it", () => {
  gives(
    [
      "1. Red Wind: With a sweep of the hand he flays one victim. The victim falls.\nRange: 60 feet\nDamage: 2D6, and the victim loses initiative.",
      "Red Wind - A tight beam, visible as a ripple.\n  Range: 60 feet\n  Damage: 2D6",
      "Red Wind (special): Brown dust that cracks concrete. Range: 60 feet. Damage: 2D6. Three times a day.",
      "Red Wind. Dust, which he can split.\nRange: 60 feet\nDamage: 2D6",
      "Minor: Red Wind\nRange: 60 feet\nDamage: 2D6",
      "Item: Red Wind\nDamage: 2D6\nRange: 60 feet",
      "Red Wind. Range 60 feet, damage 2D6, seven rounds.",
    ].map((entry) => `HP 9\n\nRegalia\n\n${entry}`),
    { hp: 9, weapons: [arm("Red Wind", "2d6", { range: 60, delivery: "gun" })] },
  );
});

describe("words beside a value", () => {
  each(["S.D.C.: 540\nARMOR RATING: 16, natural"], {
    sdc: 540,
    naturalAr: 16,
  });
  gives(["P.P.E.: 2,800, plus 10 for every soldier who runs"], { ppe: 2800 });
  gives(["HP 9\nLevel: Sixteenth", "HP 9\tLevel..: 16"], { hp: 9, level: 16 });
  gives(["HP 9\nClass: Ranger (7th)"], { hp: 9, level: 7, occupation: "Ranger" });
  gives(["HP 9\nPsionics:\ndoesnt believe in them"], { hp: 9 });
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

describe("a log tells what once was", () => {
  gives(
    [
      `${SHEET}\nRolls\n2nd: H.P. 1d6 = 3\n3rd: H.P. 1d6 = 6`,
      `${SHEET}\nJan - Level 1. Hit Points 12, 3 attacks\nApr - Level 2. Hit Points 15, 3 attacks`,
      `${SHEET}\ns12 - it had horror factor 14`,
      `${SHEET}\nVehicle\nA flatbed. A.R. 7, S.D.C. 420, 70 mph downhill.`,
    ],
    odo,
  );
});

describe("what is added only sometimes is no part of the dice", () => {
  gives(["HP 9\nKnife 1D6 +1D4 per foe in reach"], { hp: 9, weapons: [arm("Knife", "1d6")] });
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
