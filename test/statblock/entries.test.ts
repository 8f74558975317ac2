// The long entries of fans' own bestiaries and sheets: labels with slips, notes in brackets, and sentences after values.
import { describe, expect, test } from "vitest";
import { arm, gives, read, worn } from "./cases.ts";

const below = (texts: string[], values: object) =>
  gives(
    texts.map((text) => `HP 9\n${text}`),
    { hp: 9, ...values },
  );
const skills = (...names: [string, number?][]) => ({
  skills: names.map(([name, percent]) => ({ name, ...(percent && { percent }) })),
});
const spells = (...names: [string, number][]) => ({
  powers: names.map(([name, cost]) => ({ name, pool: "ppe", cost })),
});
const bite = (more = {}) => arm("Bite", "2d6", { natural: true, ...more });

describe("a long label may be misspelt", () => {
  below(["Aligment: Anarchist", "ALINEMENT: Anarchist"], { alignment: "Anarchist" });
  below(["+4 vs poisen", "+4 to save verses poison"], { saves: { poison: 4 } });
  test.each(["Initiate", "Criminal", "Families", "Prison", "Bell Wight"])("and %j is no such label", (name) =>
    expect(read(`${name}: HP 9, SDC 4`)[0].name).toBe(name),
  );
});

describe("a heading can be set in many ways", () => {
  below(
    [
      "S K I L L S",
      "VII. SKILLS",
      "+--[ SKILLS ]-----+",
      "::: Skills :::",
      "Skills Edit",
      "Skills with percentages",
    ].map((heading) => `${heading}\nSewing\nProwl 45%`),
    skills(["Sewing"], ["Prowl", 45]),
  );
  below(["Spells, cost in ppe:\nGlow - 2", "Spells she knows (PPE in brackets):\nGlow [2]"], spells(["Glow", 2]));
  below(["Psionics: None, and it resents that. Racial Skills: Sewing"], skills(["Sewing"]));
  below(
    [
      "From PP: +4 strike\nTOTAL: +6 strike",
      "Unarmed: +6 strike",
      "ALL TOGETHER: +6 strike",
      "Bonuses incl. PP and skills: +6 strike",
      "Bonuses: The programming provides +6 to strike",
      "STRIKE ▸ +6",
      "Strike +6 *(3 pp, 3 hth)*",
    ],
    {
      totals: { strike: 6 },
    },
  );
  below(["Sv: +4 magic", "Save : +4 against magic", "He is tough. Saves +4 vs magic"], { saves: { magic: 4 } });
});

describe("a bracket after a value does not lose it", () => {
  below(["P.P.: 11 (no bonus)"], { attributes: { pp: 11 } });
  below(["P.P. 17 strike +1\n\nDry Wet\nStrike +3 +4"], { attributes: { pp: 17 }, totals: { strike: 3 } });
  below(["Attacks per Melee: Five (or two spells)"], { attacks: 5 });
  below(["+6 to dodge (only +4 in a tunnel)", "+6 [+9] to dodge", "Dodge +6 +7 +8"], { totals: { dodge: 6 } });
  below(["Level: 3 (XP 6,050; next at 8,601)"], { level: 3, xp: 6050 });
  below(["SDC 115 (no hit points, and ordinary weapons do nothing to it)"], { sdc: 115 });
  below(
    [
      "+6 to dodge (only in a tunnel)",
      "Size: 16 feet (4.9 m) long",
      "Shooting off its head leaves the whole machine blind, -8 to strike and parry",
    ],
    {},
  );
});

describe("what a sentence says ends with it", () => {
  below(["Alignment: Aberrant. If you have paid you are safe, and she has hanged her own men to prove it."], {
    alignment: "Aberrant",
  });
  below(
    ["Alignment: Aberrant (a very few of the oldest have mellowed with the years, but do not bet your boots on it)"],
    {
      alignment: "Aberrant",
    },
  );
  below(["Add another +2 to dodge when she is up in the rigging. Saves are +2 vs. magic."], { saves: { magic: 2 } });
  below(["Name: Cpl. Odo Fen Player: Sam"], { name: "Cpl. Odo Fen" });
  below(["Spell strength 14. Critical strike on 19-20."], { critOn: 19 });
  below(["+5 vs horror factor Immune to fire"], { saves: { horror: 5 }, immune: ["fire"] });
  below(["In a fight she has Hand to Hand: Expert with 6 attacks a round"], {
    style: "expert",
    trained: true,
    attacks: 6,
  });
});

describe("a label's value can stand in a sentence", () => {
  below(["Attacks per melee: A typical digger has five (six for a boss).", "Attacks per Melee:\nFive."], {
    attacks: 5,
  });
  below(["Level 3\nS.D.C.: 20, plus 1D8 for each level"], { level: 3, sdc: "3d8+20" });
  below(["Level of Experience: Fights as a 12th level"], { level: 12 });
  below(["Armor Rating: Its papery hide gives it a natural A.R. of 11."], { naturalAr: 11 });
  below(["Attacks per melee: Those of the pilot plus two", "S.D.C.: It is a creature with 300 years behind it"], {});
});

describe("mega-damage", () => {
  below(["Mega-Damage:\nBite 2D6", "Weapons\nBite\nMD: 2D6"], { weapons: [bite({ pv: "D" })] });
  below(["Mega-Damage:\nBite: 2D6 S.D.C."], { weapons: [bite()] });
  below(["Bite Damage: 2D6 MD Range: Shots:"], { weapons: [bite({ pv: "D" })] });
  below(["Rifle\tDamage: 4D6 M.D.Range: 1800 feet"], {
    weapons: [arm("Rifle", "4d6", { delivery: "gun", pv: "D", range: 1800 })],
  });
  gives(
    [
      "M.D.C.: 380\nS.D.C./Hit Points (for non-M.D.C. worlds): 50 S.D.C. and 26 hit points",
      "M.D.C.: 380. On S.D.C. worlds he has 26 Hit Points, 50 S.D.C. and an A.R. of 16.",
      "M.D.C.: 380\nS.D.C./Hit Points (for non-mega-damage games): 50 S.D.C. and 26 hit points",
      "M.D.C. by Location:\nMain Body - 380\nOn S.D.C. worlds it has 26 Hit Points, 50 S.D.C. and no more.",
    ],
    { hp: 380, tier: "mdc" },
  );
});

describe("a list by location", () => {
  gives(
    [
      "M.D.C. by Location:\nCrew Cab\t90\nTurret\t80\nMain Body\t275",
      "M.D.C. by Location:\nCrew Cab[1]: 90\nTurret: 80, and it turns all the way round\nMain Body: 275",
      "M.D.C. by Location:\nCrew Cab1 90\nTurret† 80\nMain Body2 275",
      "M.D.C. by Location: Crew Cab -- 90; Turret -- 80; Main Body -- 275. Note that the cab is a small target.",
    ],
    {
      hp: 275,
      tier: "mdc",
      type: "vehicle",
      sections: [
        { name: "Crew Cab", capacity: 90 },
        { name: "Turret", capacity: 80 },
      ],
    },
  );
  below(["S.D.C. by location:\nHead: 35\nMain Body: 74"], { sdc: 74, sections: [{ name: "Head", capacity: 35 }] });
});

describe("a line in a list of weapons is known by its form", () => {
  below(["Bite 2D6\nWire: 1D6 per action until it is cut", "Bite-2D6\nWire - 1d6 + poison"], {
    weapons: [bite(), arm("Wire", "1d6")],
  });
  below(["Bite 2D6\nLoot: 3D6 in a pouch", "Bite 2D6\nVenom: 1D4 melees of cramp"], { weapons: [bite()] });
  below(["Bite 2D6\n\nIn short\nBite 2D6"], { weapons: [bite()] });
  below(["Weapons\nBite 2D6+2 +6 +8 -- 4 lb"], { weapons: [bite({ damage: "2d6+2" })] });
  below(["Re: his gear\n\nEquipment\nHarlan Arms Mark Nine Carbine\nDamage: 3D6"], {
    weapons: [arm("Harlan Arms Mark Nine Carbine", "3d6", { delivery: "gun" })],
  });
  below(["Sling 1D6, to 80 feet", "Sling 1D6, reaching 80 feet", "Sling 1D6 SDC, 80 ft. Rarely used."], {
    weapons: [arm("Sling", "1d6", { kind: "blunt", delivery: "bow", range: 80 })],
  });
  below(["Weapons\nBite 2D6\n\nHe's a pushover in a fight and that's on purpose. Mind the 2d6 bystanders."], {
    weapons: [bite()],
  });
});

describe("traits", () => {
  below(["Poison: immune", "Unharmed by poison or by normal fire", "Being a machine it is immune for poison."], {
    immune: ["poison"],
  });
  below(["Fire does double damage, as do weapons of iron.", "Vuln: fire, iron"], { vulnerable: ["fire", "iron"] });
  below(["Weapons:\nBite 2D6\nTakes half damage from cold."], { weapons: [bite()], resistant: ["cold"] });
});

describe("lists", () => {
  below(["Skills: Prowl 45%Tracking 75%"], skills(["Prowl", 45], ["Tracking", 75]));
  below(["Skills: Law, Art and Cook, all at 98%. Boxing"], skills(["Law", 98], ["Art", 98], ["Cook", 98], ["Boxing"]));
  below(
    ["Weapons: W.P. Knife, W.P. Sword", "Skills\n~ W.P. Knife\n~ W.P. Sword"],
    skills(["W.P. Knife"], ["W.P. Sword"]),
  );
  below(["Prowl 45%\nBody Building"], skills(["Prowl", 45], ["Body Building"]));
  below(
    [
      "Skill\tBase\tPer lvl\tNow\nProwl\t25\t5\t45%",
      "SKILLS\tLvl taken\t%\nProwl\t1\t45%",
      "Skills\nProwl: 25+15+5 = 45%",
    ],
    skills(["Prowl", 45]),
  );
  below(
    ["Magic: She has forgotten much, but can still manage Listen at Walls (12), Glow (2)"],
    spells(["Listen at Walls", 12], ["Glow", 2]),
  );
  below(
    ["Spells: Kettle Light [1], Mend Every Stocking [2], Briar Wall [12], Woollen\nShawl [15]"],
    spells(["Kettle Light", 1], ["Mend Every Stocking", 2], ["Briar Wall", 12], ["Woollen Shawl", 15]),
  );
  below(["Armour\tM.D.C.\nThicket\t45\n\t\nCredits\t1,340"], { armour: [worn("Thicket", 0, 45, { tier: "mdc" })] });
});
