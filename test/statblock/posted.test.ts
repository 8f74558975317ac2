// Habits of long posts: sums that are shown, values for another setting, and the words around a name.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";

describe("of a sum that is shown, the result counts", () => {
  gives(["HP 9\nStrike: +2 HtH, +1 PP = +3", "HP 9\nStrike: +2 (class) +1 (a gift, from the GM) = +3"], {
    hp: 9,
    totals: { strike: 3 },
  });
});

describe("what a sentence gives does not displace what is stated", () => {
  gives(["M.D.C.: 640. In S.D.C. settings it has 90 Hit Points and 220 S.D.C."], { hp: 640, tier: "mdc" });
  gives(
    ["My party is five PCs who are all tough, 4th level, and bored.\n\nName: Odo\nO.C.C.: 8th level Knight\nHP 9"],
    {
      name: "Odo",
      level: 8,
      occupation: "Knight",
      hp: 9,
    },
  );
  gives(["On Wed, 14 Apr 1999, Stu wrote:\n\nOdo\nHP 9\nEndurance 3 days"], { name: "Odo", hp: 9 });
});

describe("names", () => {
  gives(
    [
      "ok here is the boss\nhe's called Odo Fen\nHP 9",
      "Welcome to the Storm Drain\n\nOdo Fen\n\nHP 9\nHe lives in a drain.",
    ],
    {
      name: "Odo Fen",
      hp: 9,
    },
  );
  gives(['Name: Torvane HT-44 "Stoat"\nHP 9'], { name: 'Torvane HT-44 "Stoat"', hp: 9 });
  test("a line of who it is does not begin a foe below its name", () =>
    expect(read("Rat\nHP 2\n\nOdo Fen\n\nHuman Wizard, level 6, Diabolic\nHP 9").map(({ name }) => name)).toEqual([
      "Rat",
      "Odo Fen",
    ]));
});

describe("weapons", () => {
  gives(["HP 9\nWeapons: Toll, a giant maul that does 4D6"], {
    hp: 9,
    weapons: [arm("Toll (giant maul)", "4d6", { kind: "blunt" })],
  });
  gives(
    [
      "HP 9\nWeapons Systems:\nRock Drill---Replaces the right hand.\nDamage: 5D6",
      "HP 9\nEquipment:\nRock Drill - Replaces the right hand. Damage: 5D6",
    ],
    {
      hp: 9,
      weapons: [arm("Rock Drill", "5d6", { kind: "blunt" })],
    },
  );
  gives(["HP 9\nAxe 2D6; +2 to strike, +3 to dodge"], {
    hp: 9,
    weapons: [arm("Axe", "2d6")],
    totals: { strike: 2, dodge: 3 },
  });
  gives(["HP 9\nKnits back 2D6 S.D.C. every melee round."], { hp: 9, regenerates: "2d6" });
  test("one with no name among others is a guess", () =>
    expect(read("HP 9\nAxe 2D6\nSDC 5\nDamage: 3D6")[0].doubts).toEqual(["noName: 3D6"]));
});

describe("labels", () => {
  gives(["HP 9\nCritical on: 19\nattaks 6\n+8 doge"], { hp: 9, critOn: 19, attacks: 6, totals: { dodge: 8 } });
  gives(["HP 9\nSeven hand to hand attacks per melee"], { hp: 9, attacks: 7 });
  gives(["HP 9\ni+2 s+3 p+4 d+5"], { hp: 9, totals: { initiative: 2, strike: 3, parry: 4, dodge: 5 } });
  gives(["HP 9\nSkills\nIntelligence 62%\nweapon systems 70"], {
    hp: 9,
    skills: [
      { name: "Intelligence", percent: 62 },
      { name: "weapon systems", percent: 70 },
    ],
  });
  gives(["HP 9\nPsionics\nEmpathy-4", "HP 9\nPsionics\nPower   ISP   Range\nEmpathy   4"], {
    hp: 9,
    powers: [{ name: "Empathy", pool: "isp", cost: 4 }],
  });
});

describe("the talk around a foe gives it nothing, and is no foe", () => {
  gives(
    [
      "Recap: they are all at the inn now and Marcus still has 22 ISP.\n\nOdo\nHP 9\nSDC 5",
      "Bridge is 70 ft long and ten wide. The gate has 120 SDC.\n\nOdo\nHP 9\nSDC 5",
      "Odo\nHP 9\nSDC 5\n\nReply #1 by saltlick\nAR 16 would be brutal for people with crowbars.",
      "Name: Odo\nHP 9\nSDC 5\n\nFAMILIAR / MOUNT / PETS\nName: Ned\nHP: 40",
    ],
    { name: "Odo", hp: 9, sdc: 5 },
  );
});

describe("a second list of bonuses, one to a line, adds nothing to the first", () => {
  gives(["HP 9\nStrike: +2\nParry: +3\n\nInitiative: +2\nStrike: +7\nParry: +9"], {
    hp: 9,
    totals: { strike: 2, parry: 3 },
  });
});

describe("a number that follows another is no part of it", () => {
  gives(["HP 9\nOld pistol. Damage: 2D6. Range: 90ft. 8 round clip."], {
    hp: 9,
    weapons: [arm("Old pistol", "2d6", { delivery: "gun", range: 90 })],
  });
  test("a footnote is no count", () =>
    expect(read("M.D.C. by Location:\nMain Body 90\n(3) Wings (2) 25 each")[0].sections).toHaveLength(2));
});

describe("more ways to type a label", () => {
  gives(["HP [s]7[/s] 9\nHORROR FACTER-17\nHIGHT: 24 feet", "Hit Points [9]\nh3. Vitals\nHF 17 Height.....: 24 feet"], {
    hp: 9,
    horrorFactor: 17,
    height: 24,
  });
  gives(["HP 9\nSAVES\tTarget\tBonus\nPsionics\t15\t-\nPoison\t14\t2\nHorror Factor\t-\t3"], {
    hp: 9,
    saves: { poison: 2, horror: 3 },
  });
});

describe("more of what posts do", () => {
  gives(["PS 29\nHP 9\n\nSaves: poison +4\nSpell strength 14"], {
    attributes: { ps: 29 },
    hp: 9,
    saves: { poison: 4 },
  });
  gives(["HP 9\nSave vs Poison: 14, bonus +2\n+1 in strike\nPsionics: none, I ran out of points"], {
    hp: 9,
    totals: { strike: 1 },
    saves: { poison: 2 },
  });
  gives(["HP 9\nGear\nTuning lever. Damage 1D8."], { hp: 9, weapons: [arm("Tuning lever", "1d8")] });
  gives(["HP 9\nDamage: Glass Spray does 2D6\nM.D."], { hp: 9, weapons: [arm("Glass Spray", "2d6", { pv: "D" })] });
  gives(["HP 9\nSkills\nSensory Equipment (60)\nLore: Magic 25+20 = 45%"], {
    hp: 9,
    skills: [
      { name: "Sensory Equipment", percent: 60 },
      { name: "Lore: Magic", percent: 45 },
    ],
  });
  gives(["=== 1. Odo Fen ===\nHP 9", "NPC of the week #8 - Odo Fen\n\nHP 9"], { name: "Odo Fen", hp: 9 });
});

describe("a line that is whole is not joined to the next", () => {
  gives(["recap: none\n\nthugs\nhp 9\nHoldout derringer: 2d6 sdc, and some silver\nbite 1d4"], {
    name: "thugs",
    hp: 9,
    weapons: [arm("Holdout derringer", "2d6", { delivery: "gun" }), arm("bite", "1d4", { natural: true })],
  });
  gives(["HP 9\nSpells\nGlow - 10 PPE - you know what it does\nSpark - 5 PPE"], {
    hp: 9,
    powers: [
      { name: "Glow", pool: "ppe", cost: 10 },
      { name: "Spark", pool: "ppe", cost: 5 },
    ],
  });
});

describe("numbers and marks that are no values", () => {
  gives(["1a. Name: Odo\n1b. HP: 9[c]\n1c. Strike: +7 total", "## 1. Odo\nHP 9\nStrike: +7 total"], {
    name: "Odo",
    hp: 9,
    totals: { strike: 7 },
  });
  gives(["Door is sealed with wax. 40 SDC or just melt it.\n\nWax Men\nAR 9, SDC 45\nPS 18"], {
    name: "Wax Men",
    naturalAr: 9,
    sdc: 45,
    attributes: { ps: 18 },
  });
  gives(["HP 9\nSpells: Glow (4), Raise and Bind (20)"], {
    hp: 9,
    powers: [
      { name: "Glow", pool: "ppe", cost: 4 },
      { name: "Raise and Bind", pool: "ppe", cost: 20 },
    ],
  });
});

describe("quick stats that differ are another foe's", () => {
  gives(
    ["Odo Fen\nIQ 15\nHP 40\n\nThe Dealer\nQuick Stats: I.Q. 10. Hit Points: 19"],
    [
      { name: "Odo Fen", attributes: { iq: 15 }, hp: 40 },
      { name: "The Dealer", attributes: { iq: 10 }, hp: 19 },
    ],
  );
});

describe("a weapon's other settings are no weapons", () => {
  gives(
    [
      'HP 9\nWeapons\nGavel\nSetting 1 "Fine" 2D6\nSetting 2 "Felony" 5D6 uses 3 shots',
      "HP 9\nWeapons\nGavel\nDamage: (Low) 2D6\n(High) 5D6",
    ],
    { hp: 9, weapons: [arm("Gavel", "2d6")] },
  );
  gives(["HP 9\nWeapons\nKindling - giant axe, 4D6"], { hp: 9, weapons: [arm("Kindling (giant axe)", "4d6")] });
});

describe("one foe is not taken for two", () => {
  const odo = { name: "Odo", attributes: { iq: 9, me: 8, ps: 7 }, hp: 31 };
  gives(
    [
      "Odo\nHP 31/31\n\n== WHO ==\nIQ 9, ME 8, PS 7\nHP 31",
      "Name: Odo\nIQ 9, ME 8, PS 7\n\n::Facade::\nHP 31\n\n::Morphus::\nHP 58",
      "Session 14\n\nDoor is 60 MDC. Windows are just windows.\n\nOdo\nIQ 9, ME 8, PS 7\nHP 31",
    ],
    odo,
  );
});

describe("what is said of armour and of a gun's settings", () => {
  gives(["HP 9\nArmor: heavy plates, 340 mdc. -2 to dodge\nDodge: +8"], {
    hp: 9,
    totals: { dodge: 8 },
    armour: [{ name: "heavy plates", slot: "body", ar: 0, sdc: 340, tier: "mdc" }],
  });
  gives(["HP 9\nWeapons\nOld rifle\nsingle: 2D6\nburst: 6D6"], {
    hp: 9,
    weapons: [arm("Old rifle", "2d6", { delivery: "gun" })],
  });
  test("a page's tags are a guess at the name", () =>
    expect(read("NPC\tally clergy\nHP 9")[0].doubts).toEqual(["title: NPC ally clergy"]));
});
