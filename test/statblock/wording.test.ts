// The kinds of misreading in `kinds/`, in other words.
import { describe, expect, test } from "vitest";
import { joinBlocks, readStatBlocks } from "../../src/statblock/read.ts";
import { arm, cases, each, gives, read, worn } from "./cases.ts";

const blow = (name, damage, more = {}) => arm(name, damage, { kind: "blunt", natural: true, ...more });

describe("one foe stays one, with its own name", () => {
  gives(
    [
      "Player's Name:\nCharacter Name: Odo Fen\nPS 14\nHP 31",
      "Team Name: Owls\nName: Odo Fen\nPS 14\nMother's Name: Ada\nHP 31",
      "Name:\n\nName: Odo Fen\nPS 14\nHP 31",
      "Odo Fen\nReal Name: Pia\nPS 14\nHP 31",
      "True Name: Odo Fen\nPS 14\nHP 31",
      "Name: Odo Fen\nAttribute Requirements: PS 10\n\nPS 14\nHP 31",
      "Odo Fen\nRequirements\nPS 10\n\nAttributes\nPS 14\nHP 31",
      "Name: Odo Fen\nPS 14\nHP 31\n\nIn Short\nHP 31, PS 14",
      "Odo Fen\nPS 14\nHP 31\n\nSummary\nHP 31, PS 14",
      "Odo Fen\nHuman Form\nPS 14\nHP 31\n\nWolf Form\nPS 24\nHP 62",
      "Name: Odo Fen Age: 30 PS: 14 HP: 31",
      "Name: Odo Fen Place of Birth: Kel\nPS 14\nHP 31",
      "Name: Odo Fen   Favourite Food: eels\nPS 14\nHP 31",
      "Name: Odo Fen Hometown: Kel\nPS 14\nHP 31",
      "Odo Fen\nPS 14\nHP 31\n\nEquipment\n\nHover Sled\nM.D.C.: 80",
    ],
    { name: "Odo Fen", hp: 31, attributes: { ps: 14 } },
  );
  test("a name that an unknown label follows is a guess", () =>
    expect(read("Name: Odo Fen Favourite Food: eels\nHP 3")[0].doubts[0]).toBe("nameEnd: Name: Odo Fen Favourite"));
  gives(
    ["Name: Orc\nHP 5\n\nPlayer: Dev\nLevel: 2\nName: Elf\nHP 7"],
    [
      { name: "Orc", hp: 5 },
      { name: "Elf", level: 2, hp: 7 },
    ],
  );
  test("a title that a label overrules is listed", () =>
    expect(read("Bonuses: +1 to strike\nBand 7\nName: Orc\nHP 3")[0]).toMatchObject({
      name: "Orc",
      doubts: ["unknown: Band 7"],
    }));
  test("foes can be joined", () => {
    const joined = joinBlocks(readStatBlocks("Orc\nHP 20\n\nEnraged\nHP 30\n+2 to strike"));
    expect(joined).toMatchObject({ name: "Orc", hp: 20, totals: { strike: 2 } });
    expect(joined.doubts.map(({ text }) => text)).toEqual(["Enraged", "HP 30", "+2 to strike"]);
  });
});

describe("attacks", () => {
  cases([
    ["HP 9\nTail Attack 2D6", { hp: 9, weapons: [blow("Tail Attack", "2d6")] }],
    ["HP 9\nLeap attack (3D6)", { hp: 9, weapons: [arm("Leap attack", "3d6")] }],
    ["HP 9\nAttack: 2D6", { hp: 9, weapons: [arm("", "2d6")] }],
    [
      "HP 9\nBackhand 1D4, judo throw 1D6, ball & chain 2D4",
      {
        hp: 9,
        weapons: [blow("Backhand", "1d4"), blow("judo throw", "1d6"), arm("ball & chain", "2d4", { kind: "blunt" })],
      },
    ],
    [
      "HP 9\nPunch: restrained 1D4, full 2D6",
      { hp: 9, weapons: [blow("Punch (restrained)", "1d4"), blow("Punch (full)", "2d6")] },
    ],
    [
      "HP 9\nDamage: 1D6 M.D. on a punch, 2D6 M.D. on a kick",
      { hp: 9, weapons: [blow("punch", "1d6", { pv: "D" }), blow("kick", "2d6", { pv: "D" })] },
    ],
    [
      "Weapons\nArc Caster\nRange: 400 ft\nMega-Damage: 3D6\nPayload: 8",
      {
        weapons: [arm("Arc Caster", "3d6", { pv: "D", range: 400, delivery: "gun" })],
        doubts: ["unknown: Payload: 8"],
      },
    ],
    [
      "HP 9\nWeapon\tDamage\tStrike\nProd\t1D8\t+1",
      { hp: 9, weapons: [arm("Prod", "1d8", { bonuses: { strike: 1 } })] },
    ],
  ]);
  gives(["HP 9\nTail (1D6 M.D. when\nstill, 3D6 M.D. when moving)", "HP 9\nTail 1D6 MD and counts as two attacks"], {
    hp: 9,
    weapons: [blow("Tail", "1d6", { pv: "D" })],
  });
  gives(["HP 9\nSpells\nGlow\nDamage: 2D6\nDuration: 1D4 rounds"], { hp: 9, powers: [{ name: "Glow", pool: "ppe" }] });
});

describe("a note after a score", () => {
  gives(
    ["PS 20 - 400 lbs", "PS: 20 -- strong", "PS 20 (200 lbs)", "P.S.: 20 +5", "PS: 20 + 2 from boxing", "PS 20/31"],
    {
      attributes: { ps: 20 },
    },
  );
  gives(["PP 20 +3 to strike\nStrike: +5", "Strike: +5\nPP: 20, Bonus: +3 strike"], {
    attributes: { pp: 20 },
    totals: { strike: 5 },
  });
  gives(["HP 9\nSpeed: 60 mph", "HP 9\nSize: 12 feet long", "HP 9\nHeight: 183", "HP 9\nStrike-3"], { hp: 9 });
});

describe("bonuses", () => {
  each(
    [
      "S/P/D: +1/+2/+3",
      "Strike/Parry/Dodge 1/2/3",
      "+1 strike+2 parry+3 dodge",
      "+ to Strike: 1 + to Parry: 2 + to Dodge: 3",
    ],
    {
      totals: { strike: 1, parry: 2, dodge: 3 },
    },
  );
  each(["+2 S/P/D"], { totals: { strike: 2, parry: 2, dodge: 2 } });
  gives(
    [
      "Parry +1\nIn flight, +2 to strike, +3 to dodge",
      "Parry +1\n+2 to strike - with swords only",
      "Parry +1\nBoxing Bonuses: +2 to parry and dodge",
      "Parry +1\n\nSuper Abilities\nBonuses: +2 to strike",
    ],
    { totals: { parry: 1 } },
  );
  cases([["Racial Bonuses: +2 to strike", { totals: { strike: 2 }, doubts: ["elsewhere: +2 to strike"] }]]);
});

describe("saves", () => {
  gives(
    [
      "Saves: +3 magic, +1 psionics",
      "+3 vs. magic, +1 against mental attacks",
      "Saving Throws:\nRitual magic (16): +4\nSpells (12+): +3\nInsanity: +5\nPsionics (15) +1",
      "Save vs. Magic: 12 (+3)\nSave vs. Psionics: +1\nSave vs. Poison: 14",
      "Saves\nMagic 3\nPsionics 1\nComa/Death +10%",
    ],
    { saves: { magic: 3, mind: 1 } },
  );
});

describe("mega-damage", () => {
  gives(["Force Field M.D.C.: 200\nBody M.D.C.: 90", "MDC (amulet): 200\nMDC (natural): 90", "Main Body: 90 M.D.C."], {
    hp: 90,
    tier: "mdc",
  });
  const sections = [
    { name: "Head", capacity: 40 },
    { name: "Right Leg", capacity: 70 },
    { name: "Left Leg", capacity: 70 },
  ];
  each(
    [
      "M.D.C. by Location: Head 40, Legs (2) 70 each, Main Body 180",
      "Damage Capacity (MDC)\n*Head—40\nLegs (2) - 70 each\n**Main Body - 180",
      "MDC:\nHead\t40\nLegs: 70 each\nBody: 180",
    ],
    { hp: 180, tier: "mdc", type: "vehicle", sections },
  );
  cases([
    ["Main Body: 180", { hp: 180, tier: "mdc", doubts: ["noTier: Main Body: 180"] }],
    [
      "HP 20\nArmor: Ranger Suit\nMDC by location:\nHelmet: 30\nMain Body: 60",
      {
        hp: 20,
        armour: [worn("Ranger Suit", 0, 60, { tier: "mdc" })],
        doubts: ["notOwn: Helmet: 30", "wornPool: Main Body: 60"],
      },
    ],
  ]);
});

describe("numbers", () => {
  each(
    [
      "5'9\"",
      "5' 9''",
      "5ft 9in",
      "5 foot 9",
      "5 feet and 9 inches",
      "5'-9\"",
      "69 inches",
      "5’9 tall",
      "5 ft. 9 in. (1.75 m)",
    ].map((height) => `Ht. ${height}`),
    { height: 5.75 },
  );
  each(["HP 2 400", "HP: 2\u202f400, SDC: none"], { hp: 2400 });
  cases([
    ["HP 20 120 SDC", { hp: 20, sdc: 120 }],
    ["HP/SDC: 27/49", { hp: 27, sdc: 49, doubts: ["paired: HP/SDC: 27/49"] }],
    ["Armor:\nBoiled Hide: AR: 11, SDC: 30", { armour: [worn("Boiled Hide", 11, 30)] }],
  ]);
});

describe("tables", () => {
  gives(
    [
      "Name\tHP\tSDC\n---\t---\t---\nBog Rat\t9\t4\n-\t-\t-\nTOTALS:\t9\t4",
      "Name     HP   SDC\n-------  ---  ---\nBog Rat  9    4\nAverage  9    4",
      "Foe HP SDC\nBog Rat 9 4",
    ],
    { name: "Bog Rat", hp: 9, sdc: 4 },
  );
  gives(
    ["Name,HP,SDC\n,9,4\n,20,8", "HP SDC\n9 4\n20 8"],
    [
      { hp: 9, sdc: 4 },
      { hp: 20, sdc: 8 },
    ],
  );
  test.each(["Name\tHP\tSDC", "Name,HP,SDC\n,,", "| Name | HP | SDC |\n|---|---|---|"])("%j has no foe", (text) =>
    expect(readStatBlocks(text)).toEqual({ reason: "statblockNone" }),
  );
});

describe("one foe's own tables", () => {
  gives(
    [
      "| Stat | Score | Bonus |\n| PS | 17 | +2 damage |\n\nSaves   Base   Bonus\nMagic   12   +2\n\nSkill\tBase\tTotal\nProwl\t25\t40",
    ],
    {
      attributes: { ps: 17 },
      saves: { magic: 2 },
      skills: [{ name: "Prowl", percent: 40 }],
    },
  );
});

describe("values that stand close together", () => {
  cases([
    ["HP: P.E. + 2D6 = 21, Strike: +2 +3 = +5", { hp: 21, totals: { strike: 5 } }],
    ["HT-4 Badger\nHP 10 each", { name: "HT-4 Badger", hp: 10 }],
    ["Hand to Hand: Basic (4 attacks)", { trained: true, style: "basic", attacks: 4 }],
    ["Punch 1D4 M.D. Kick 2D4", { weapons: [blow("Punch", "1d4", { pv: "D" }), blow("Kick", "2d4")] }],
    ["Damage: 1D4 (punch), 2D4 (kick)", { weapons: [blow("punch", "1d4"), blow("kick", "2d4")] }],
    ["HP 9\nBow 2D6 640ft", { hp: 9, weapons: [arm("Bow", "2d6", { delivery: "bow", range: 640 })] }],
    [
      "Orc\nHP 9\nSword (2D4)\nOgre\nHP 30",
      [
        { name: "Orc", hp: 9, weapons: [arm("Sword", "2d4")] },
        { name: "Ogre", hp: 30 },
      ],
    ],
  ]);
});

describe("what is said of something else on the sheet", () => {
  gives(["Rook\nBionic arm (left): PS 20, PP 18\nPS 16 PP 13", "Rook\nPS 16 PP 13\nMount: Pony, PS 20, SDC 18"], {
    name: "Rook",
    attributes: { ps: 16, pp: 13 },
  });
  gives(["Name: Elf\nHP 9\nArmor\nName: Soft Leather\nAR: 10\nSDC: 20"], {
    name: "Elf",
    hp: 9,
    armour: [worn("Soft Leather", 10, 20)],
  });
  gives(["HP 9\nPowers\nBone Spurs (major)\nDamage: 2D6"], {
    hp: 9,
    weapons: [arm("Bone Spurs", "2d6", { natural: true })],
  });
  gives(
    [
      "Orc\nHP 9\nBoxing\n+1 to strike\nBonuses: +4 to strike",
      "Orc\nHP 9\nSize Level: 9\n+4 strike\n\nThey come at night with 2 attacks each, and a sword worth 1D4x10",
    ],
    { name: "Orc", hp: 9, totals: { strike: 4 } },
  );
  gives(["Attacks: 2 claws 1D6"], { weapons: [arm("2 claws", "1d6", { natural: true })] });
  gives(["Attacks per melee: 2 at level one\nSDC: 30 base + 27 from skills = 57"], { attacks: 2, sdc: 57 });
  gives(
    [
      "Ana\nI.Q. 9 or higher\nIQ 14\nHP 20, SDC 30",
      "Ana\nIQ 14\nHP 20, SDC 30\n\nCrib Sheet\nHP 20, SDC 30",
      "Ana\nIQ 14\nHP 20, SDC 30\n\nIn Armour\nHP 20, SDC 90",
      "Name: AnaIQ: 14Hit Points: 20SDC: 30",
    ],
    { name: "Ana", attributes: { iq: 14 }, hp: 20, sdc: 30 },
  );
  gives(["+Strike: 2\n-Dodge: 1", "+2 to strike+10% to save vs coma", "-Strike: 2"], { totals: { strike: 2 } });
  gives(["Axe Kick (2D8 on a blast, 4D8 on a dual blast)"], { weapons: [blow("Axe Kick", "2d8")] });
  gives(
    ["Name,HP,SDC\nImp,9,4\nKing,26,31\nAll foes,35,35"],
    [
      { name: "Imp", hp: 9, sdc: 4 },
      { name: "King", hp: 26, sdc: 31 },
    ],
  );
  gives(["Ht/Wt: 5'9\"/170", "Height & Weight: 5'9\", 170 lbs"], { height: 5.75 });
});
