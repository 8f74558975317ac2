// Labels and values in their less common forms.
import { describe } from "vitest";
import { arm, cases, each, gives, worn } from "./cases.ts";

const blow = (name, damage) => arm(name, damage, { kind: "blunt", natural: true });

describe("a bonus that is set off from its label", () => {
  cases([
    ["Strike (+3), Parry (-1)", { totals: { strike: 3, parry: -1 } }],
    ["Strike - 3", { totals: { strike: 3 }, doubts: ["dash: Strike - 3"] }],
  ]);
});

describe("rolls in three letters", () => {
  each(["Stk +1, Par +2, Dod +3", "str +1 / par +2 / ddg +3"], { totals: { strike: 1, parry: 2, dodge: 3 } });
});

describe("a count that is typed as a sum", () => {
  cases([["Attacks per melee: 4+2", { attacks: 6, doubts: ["sum: Attacks per melee: 4+2"] }]]);
});

describe("labels in other forms", () => {
  each(["Name.......Odo\nHP.......9", "Odo\n## Attributes\nHP 9"], { name: "Odo", hp: 9 });
  each(["Class: 4th lvl Thief\nHP 9"], { occupation: "Thief", level: 4, hp: 9 });
  each(["HP 9 Natural Armor\nRating: 12"], { hp: 9, naturalAr: 12 });
  each(["HP 9\nSkills - Prowl 40%"], { hp: 9, skills: [{ name: "Prowl", percent: 40 }] });
  each(["HP 9\nAbilities: fire does half damage"], { hp: 9, resistant: ["fire"] });
  each(["HP 9\nSidearm: Viper 2D6", "HP 9\nWeapons\n**Viper.** 2D6"], { hp: 9, weapons: [arm("Viper", "2d6")] });
});

describe("weapons in other words", () => {
  gives(["HP 9\nAttacks: strike 1D6"], { hp: 9, weapons: [blow("strike", "1d6")] });
  gives(["HP 9\nFire bolt 3D6, 90 ft range"], {
    hp: 9,
    weapons: [arm("Fire bolt", "3d6", { kind: "energy", delivery: "gun", range: 90 })],
  });
  gives(["HP 9\nPunch: full strength 2D6"], { hp: 9, weapons: [blow("Punch (full strength)", "2d6")] });
  gives(["HP 9\nPunch: 4D6 S.D.C. restrained, 2D6 M.D."], { hp: 9, weapons: [blow("Punch", "4d6")] });
});

describe("a value in a box", () => {
  each(["PS (18), Strike [+2]", "Strength [ 18 ] Strike: [ +2 ]"], { attributes: { ps: 18 }, totals: { strike: 2 } });
  gives(["HP 9\nSpells: Glow (2), Strength (10)"], {
    hp: 9,
    powers: [
      { name: "Glow", pool: "ppe", cost: 2 },
      { name: "Strength", pool: "ppe", cost: 10 },
    ],
  });
});

describe("an alignment and a race with no label", () => {
  gives(["Odo\nLevel 2, male dwarf, aberrant\nHP 9"], {
    name: "Odo",
    level: 2,
    race: "dwarf",
    alignment: "aberrant",
    hp: 9,
  });
  gives(["Anarchist\nHP 9"], { name: "Anarchist", hp: 9 });
  gives(["HP 9\nEnemies: anarchist, orc, elf"], { hp: 9 });
});

describe("the words beside a level", () => {
  gives(["Odo\n3rd level dwarf Soldier. HP 9", "Odo - Soldier lvl 3 - dwarf\nHP 9"], {
    name: "Odo",
    level: 3,
    race: "dwarf",
    occupation: "Soldier",
    hp: 9,
  });
});

describe("the head of a post is no name", () => {
  gives(["wren 03/04/2021\nOdo\nHP 9", "wren · 3 days ago\nOdo\nHP 9"], { name: "Odo", hp: 9 });
});

describe("armour in two numbers is a guess, and so is a second suit", () => {
  cases([
    ["HP 9, AR 14/44", { hp: 9, armour: [worn("", 14, 44)], doubts: ["armourSdc: AR 14/44"] }],
    [
      "Armour: plate (AR 17, SDC 160), leather (AR 10, SDC 20)",
      { armour: [worn("plate", 17, 160), worn("leather", 10, 20)], doubts: ["secondSuit: leather"] },
    ],
  ]);
  gives(["HP 9, Natural AR 14/44"], { hp: 9, naturalAr: 14 });
});

describe("several dice share the M.D. after the last", () => {
  gives(["HP 9\nAxe 2D6/4D6 MD"], { hp: 9, weapons: [arm("Axe", "2d6", { pv: "D" })] });
  gives(["HP 9\nAxe 2D6 SDC or 4D6 MD"], { hp: 9, weapons: [arm("Axe", "2d6")] });
});

describe("the letters and numerals of an outline are no words", () => {
  each(["a. Odo\ni. HP 9\nii. S.D.C.: 4", "(b) Odo\n(iv) HP 9\nv) SDC 4"], { name: "Odo", hp: 9, sdc: 4 });
  gives(["Odo\nh. p. 9\ni. q. 11"], { name: "Odo", hp: 9, attributes: { iq: 11 } });
});

describe("a label can be a question", () => {
  each(["Name? Odo\nHit Points? 9", "What is your character's name? Odo\nHow many hit points? 9"], {
    name: "Odo",
    hp: 9,
  });
});

describe("of a pool's maximum and what is left, the maximum is read", () => {
  gives(["Hit Points   Max: 30   Current: 22", "HP max 30, current 22", "HP: Maximum 30"], { hp: 30 });
  gives(["HP 9\nLevel: max 5"], { hp: 9 });
});

describe("a save goes on past the end of its line", () => {
  each(["HP 9\n+6 to save\nvs poison", "HP 9\n+6 to save\nagainst poison"], { hp: 9, saves: { poison: 6 } });
});

describe("a name is without what stands beside it", () => {
  each(["01-40 Odo. HP 9", "76-00% Odo\nHP 9", "41-75%: Odo, HP 9", "Odo.\nHP 9"], { name: "Odo", hp: 9 });
  cases([
    ["Thugs x6\nHP 9", { name: "Thugs", hp: 9, doubts: ["unknown: x6"] }],
    [
      "Odo | Dwarf Smith | HP 9",
      { name: "Odo", race: "Dwarf", occupation: "Smith", hp: 9, doubts: ["unlabelled: Dwarf Smith"] },
    ],
  ]);
  each(["Odo Jr.\nHP 9"], { name: "Odo Jr.", hp: 9 });
});

describe("the blanks of a form are no part of its values", () => {
  each(["Name: ___Odo_____\nRace: _Elf___\nHP _9_\nStrike: _+2_"], {
    name: "Odo",
    race: "Elf",
    hp: 9,
    totals: { strike: 2 },
  });
});

describe("a number that orders a list is no part of a foe", () => {
  gives(
    [
      "Round 1 order\n18 - Odo (HP 9, axe 2D6)\n7 - Bram (HP 5, sword 1D8)",
      "Odo (HP 9, axe 2D6)\nBram (HP 5, sword 1D8)",
    ],
    [
      { name: "Odo", hp: 9, weapons: [arm("axe", "2d6")] },
      { name: "Bram", hp: 5, weapons: [arm("sword", "1d8")] },
    ],
  );
  each(["ODO. HP 9"], { name: "ODO", hp: 9 });
});

describe("experience can be a level and a class", () => {
  gives(["HP 9\nExperience: 6th level Priest."], { hp: 9, level: 6, occupation: "Priest" });
});
