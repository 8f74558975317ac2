// What is known by its form, whatever its words or its markup.
import { describe, expect, test } from "vitest";
import { arm, cases, each, gives, read } from "./cases.ts";

const prowl = { name: "Prowl", percent: 45 };
const glow = (more = {}) => ({ name: "Glow", pool: "ppe", cost: 2, ...more });

describe("a heading is words with marks on both sides, and one that is not known ends a list", () => {
  const marks = [
    "~ % ~",
    "-=%=-",
    "♦ % ♦",
    "[ % ]",
    "__%__",
    "[u][b]%[/b][/u]",
    "%[edit]",
    "Spoiler: %",
    "[spoiler=%]",
    "//// % ////",
  ];
  gives(
    marks.map(
      (mark) =>
        `HP 9\n${mark.replace("%", "Skills")}\nProwl 45%\nSewing\n${mark.replace("%", "Friends")}\nMoll\nCaptain Dray`,
    ),
    { hp: 9, skills: [prowl, { name: "Sewing" }] },
  );
  gives(["HP 9\nSkills\nProwl 45%\n\nOwes Tam a mule. Tam owes me more.", "HP 9\nSkills that matter: Prowl 45%"], {
    hp: 9,
    skills: [prowl],
  });
  gives(["HP 9\nSpells\nCosts are in brackets.\n\nLevel 1: Glow (2)"], { hp: 9, powers: [glow()] });
});

describe("a heading does not reach back over a full stop", () => {
  gives(["HP 9\nAbilities: immune to fire and heat. Weaknesses: cold"], {
    hp: 9,
    immune: ["fire", "heat"],
    vulnerable: ["cold"],
  });
  gives(["HP 9\nDamage: axe 2D6 M.D. Bonuses: +2 to strike"], {
    hp: 9,
    weapons: [arm("axe", "2d6", { pv: "D" })],
    totals: { strike: 2 },
  });
});

describe("any marks can set a label apart", () => {
  each(
    [
      "Race- Elf\nHP- 9",
      "Race.....: Elf\nHP.......: 9",
      "RACE >> Elf\nHP >> 9",
      "Race=Elf\nHitPoints=9",
      "&{template:default} {{Race=Elf}} {{HP=9}}",
      "Race? Elf\nHP..9",
    ],
    { race: "Elf", hp: 9 },
  );
  each(["Hit Points: Current 4, Max 9", "HIT POINTS\nCurrent 4, Max 9"], { hp: 9 });
  each(["14 IQ, 21 ME, 9 HP"], { attributes: { iq: 14, me: 21 }, hp: 9 });
  gives(["HP 9Experience: 2,260Sex: F"], { hp: 9, xp: 2260 });
  each(["HP 9\nAlignement: Diabolic\nHieght: 6 ft\n4 atacks, +2 initative"], {
    hp: 9,
    alignment: "Diabolic",
    height: 6,
    attacks: 4,
    totals: { initiative: 2 },
  });
});

describe("an entry with a number needs no heading, and is a guess", () => {
  cases([
    [
      "HP 9\nProwl 45%, Boxing",
      { hp: 9, skills: [prowl, { name: "Boxing" }], doubts: ["unlabelled: Prowl 45%", "unlabelled: Boxing"] },
    ],
    ["HP 9\nFence post 2D6", { hp: 9, weapons: [arm("Fence post", "2d6")], doubts: ["unlabelled: Fence post 2D6"] }],
    ["HP 9\nGlow (2 PPE)", { hp: 9, powers: [glow()], doubts: ["unlabelled: Glow (2 PPE)"] }],
    ["HP 9\n6'3\", 150 lbs", { hp: 9, height: 6.25, doubts: ["unlabelled: 6'3\"", "unknown: 150 lbs"] }],
  ]);
  gives(["HP 9\nSensitive: Glow (2), Do Not Look (4)"], {
    hp: 9,
    powers: [glow({ pool: "isp" }), { name: "Do Not Look", pool: "isp", cost: 4 }],
  });
  gives(
    [
      "Gold 3D6",
      "Number appearing 2D4",
      "Coma +10%",
      "Legs (2)",
      "It is 6 to 8 feet tall",
      "Loot, roll d100",
      "Potions (2D6 each)",
    ].map((text) => `HP 9\n${text}`),
    { hp: 9 },
  );
});

describe("an entry is judged by the rest of its list", () => {
  cases([
    [
      "HP 9\nSkills: Prowl 45%, Escape, Boxing",
      { hp: 9, skills: [prowl, { name: "Escape" }, { name: "Boxing" }], doubts: ["noNumber: Escape"] },
    ],
    [
      "HP 9\nSpells: Pale Glow (2), casts by instinct",
      { hp: 9, powers: [glow({ name: "Pale Glow" })], doubts: ["unknown: casts by instinct"] },
    ],
  ]);
  gives(
    [
      "HP 9\nMagic: All of them know Glow (2)",
      "HP 9\nSpells\nGlow, 2 PPE",
      "HP 9\nSpells\n\nGlow\nRange: Self\nDuration: 1 hour\nP.P.E.: 2",
    ],
    { hp: 9, powers: [glow()] },
  );
  gives(["HP 9\nSkills\nProwl\n45%", "HP 9\nSkills\nProwl 30+15 = 45%", "HP 9\nSkills: Rogue: Prowl 45%"], {
    hp: 9,
    skills: [prowl],
  });
  gives(["HP 9\nSkills\nWeapon Systems\t70%\nW.P. Heavy Weapons\nW.P. Knife (+2 to strike)"], {
    hp: 9,
    skills: [{ name: "Weapon Systems", percent: 70 }, { name: "W.P. Heavy Weapons" }, { name: "W.P. Knife" }],
  });
});

describe("who a foe is, between its name and its figures", () => {
  gives(
    [
      "Odo\nHuman, 6th level Thief. Miscreant.\nHP 9",
      "Odo\nHuman Thief 6\nMiscreant\nHP 9",
      "Odo - Human Thief, level 6, Miscreant. HP 9",
    ],
    {
      name: "Odo",
      race: "Human",
      occupation: "Thief",
      level: 6,
      alignment: "Miscreant",
      hp: 9,
    },
  );
  gives(["Occupation: Warden\nHP 9", "Occupation: Baker\nO.C.C.: Warden\nHP 9"], { occupation: "Warden", hp: 9 });
  gives(["Style: Folding Heron\nHP 9"], { style: "folding heron", trained: true, hp: 9 });
});

describe("a weapon's name holds through its description", () => {
  gives(
    [
      "Weapons\nSlag axe, iron shod, 2D6 damage",
      "Weapons\nSlag axe\nHe made it himself.\nDmg: 2D6",
      "Weapons\nSlag axe -- dam 2D6",
    ].map((text) => `HP 9\n${text}`),
    {
      hp: 9,
      weapons: [arm("Slag axe", "2d6")],
    },
  );
  gives(
    [
      "Rail gun 4D6 out to 1,200 feet",
      "Rail gun does 4D6, with a range of 1200 ft",
      "Weapons\nRail gun\nDamage: a burst does 4D6, a single round does 1D4\nRng: 1200 ft",
    ].map((text) => `HP 9\n${text}`),
    { hp: 9, weapons: [arm("Rail gun", "4d6", { delivery: "gun", range: 1200 })] },
  );
  gives(["HP 9\nTrail Armor (Main Body: 45 M.D.C.)", "HP 9\nTrail Armor • Helmet: 35 • Main Body: 45 M.D.C."], {
    hp: 9,
    armour: [{ name: "Trail Armor", slot: "body", ar: 0, sdc: 45, tier: "mdc" }],
  });
});

describe("what is added to dice is a bonus only if it is set off from them", () => {
  gives(["Spd 2D6+4 on land"], { attributes: { spd: 11 } });
  gives(["HP 9\nAxe 2D6+4 to the undead"], { hp: 9, weapons: [arm("Axe", "2d6+4")] });
});

describe("tables", () => {
  gives(
    [
      "HP 9\nCombat\tHtH\tAttribute\tTotal\nStrike\t2\t1\t+3",
      "HP 9\n\tBase\tSkills\tOther\tTotal\nStrike\t2\t1\t0\t+3",
    ],
    { hp: 9, totals: { strike: 3 } },
  );
  gives(["HP 9\nSkills\t%\t\tSkills\t%\nProwl\t45\t\tBoxing\t-"], { hp: 9, skills: [prowl, { name: "Boxing" }] });
  test("under a head that is not understood, the first number is a guess", () =>
    expect(read("HP 9\nFoo\tBar\tBaz\nStrike\t2\t3")[0].doubts).toContain("twoForms: Strike 2"));
});

describe("broken lines", () => {
  gives(["HP 9\nSkills....: Land Navigation 60%, Swimming 70%, Climbing 80%, Escape\n            Artist 45%"], {
    hp: 9,
    skills: [
      { name: "Land Navigation", percent: 60 },
      { name: "Swimming", percent: 70 },
      { name: "Climbing", percent: 80 },
      { name: "Escape Artist", percent: 45 },
    ],
  });
  gives(["HP 9\nSave vs Psionics: 10 or better, +4\nSave vs Magic: 12 or better"], { hp: 9, saves: { mind: 4 } });
  gives(["HP 9\nSAVE VS PSIONICS (15):\nSAVE VS HF: +2"], { hp: 9, saves: { horror: 2 } });
});

describe("traits", () => {
  gives(
    [
      "HP 9\nImmune to acid, fire and cold do half",
      "HP 9\nImmune to acid like all of them. Fire and cold both do half damage.",
    ],
    {
      hp: 9,
      immune: ["acid"],
      resistant: ["fire", "cold"],
    },
  );
});

describe("more forms of labels, lists and tables", () => {
  gives(["Race= Elf\nHP= 9", "[color=red]Race[/color] Elf\n**HP** 9"], { race: "Elf", hp: 9 });
  gives(["HP 9\nSkills\nO.C.C.= Prowl [45%]", "HP 9\nHer best skills are Prowl 45%"], { hp: 9, skills: [prowl] });
  gives(["HP 9\n# Magic\n1st: Glow [2]", "HP 9\n|Spell|PPE|\n|-|-|\n|Glow|2|"], { hp: 9, powers: [glow()] });
  gives(["HP 9\nStrike: +2 HtH +4 PP = +6"], { hp: 9, totals: { strike: 6 } });
  gives(["HP 9\nAttacks: 5 (Martial Arts)"], { hp: 9, attacks: 5, style: "martial arts", trained: true });
  gives(["HP 9\nDamage: axe 1D6 M.D. plus victim must save vs poison 14"], {
    hp: 9,
    weapons: [arm("axe", "1d6", { pv: "D" })],
  });
  gives(
    ["        Odo Fen    Ilse Marr\nHP      9          12"],
    [
      { name: "Odo Fen", hp: 9 },
      { name: "Ilse Marr", hp: 12 },
    ],
  );
  gives(["MDC by location\n(1) Main Body 90\n(2) Head 20\nlegs 30 ea"], {
    hp: 90,
    tier: "mdc",
    type: "vehicle",
    sections: [
      { name: "Head", capacity: 20 },
      { name: "Right leg", capacity: 30 },
      { name: "Left leg", capacity: 30 },
    ],
  });
});

describe("labels and values as some sheets pair them", () => {
  gives(
    [
      "Race; Elf\nLevel; Two\nHP 9",
      "Race/Level: Elf / 2\n(HP) 9",
      '{| class="wikitable"\n|-\n| Race || Elf\n|-\n| Level || 2\n|}\nHP 9',
    ],
    { race: "Elf", level: 2, hp: 9 },
  );
  gives(
    [
      "HP 9\nSource\tStrike\tParry\nP.P.\t1\t1\nBoxing\t-\t2\nTOTAL\t1\t3",
      "HP 9\n        Form  Attrib  Total\nStrike  +1  --  +1\nParry  +2  +1  +3",
      "HP 9\nBonuses, everything added in: +1 strike, +3 parry",
      "HP 9\n+1/+4 to strike\n+3/+5 to parry",
      "HP 9\nStr. +1, Par. +3",
    ],
    { hp: 9, totals: { strike: 1, parry: 3 } },
  );
  gives(["HP 9\nStrike +1\nOther: +2 vs magic", "HP 9\nStrike +1\nSavings Throws\nvs. Magic: 12+ (bonus +2)"], {
    hp: 9,
    totals: { strike: 1 },
    saves: { magic: 2 },
  });
  each(["Height: five foot six", "Height: 5 and a half feet"], { height: 5.5 });
  gives(
    [
      "HP 9\nArmor\nLucky amulet: 20 MDC",
      "HP 9\n\nAt a glance -\nHP 9 | SDC none",
      "HP 9\n\nSkills\nnone\n\nOwed to Fenwick\t50",
    ],
    { hp: 9 },
  );
  gives(
    [
      "HP 9\nWeapons\nBelly Gun. For keeping people off the legs.\nDamage: 6D6, 60% chance of knockdown\nRange: 800 feet",
    ],
    {
      hp: 9,
      weapons: [arm("Belly Gun", "6d6", { delivery: "gun", range: 800 })],
    },
  );
});

describe("a note on a bonus is no value", () => {
  gives(["PP 19\nStrike => +4 {HtH 2, PP 2}", "PP 19\nStrike +4\n\n* called shot only, -3 to parry"], {
    attributes: { pp: 19 },
    totals: { strike: 4 },
  });
});

describe("gear in other words", () => {
  gives(["HP 9\nBolt on armor: bone corset 65 MDC", "HP 9\nUnder her dress she wears a bone corset (65 M.D.C.)."], {
    hp: 9,
    armour: [{ name: "bone corset", slot: "body", ar: 0, sdc: 65, tier: "mdc" }],
  });
  gives(["HP 9\nAxe   3D6   +5/+7"], { hp: 9, weapons: [arm("Axe", "3d6")] });
  gives(["HP 9\nrelated skills- Prowl 45%"], { hp: 9, skills: [prowl] });
});

describe("words that only look like a label or a name", () => {
  gives(["HP 9\nPsionics: Open Says Me (4)"], { hp: 9, powers: [{ name: "Open Says Me", pool: "isp", cost: 4 }] });
  gives(["HP 9\nUsually armed with:\nOld axe, 2D6"], { hp: 9, weapons: [arm("Old axe", "2d6")] });
  gives(["HP 9\nSkills\nRelated/Secondary\nProwl 45%"], { hp: 9, skills: [prowl] });
  gives(["I gave it 9 hit points."], { hp: 9 });
});
