import { describe } from "vitest";
import { arm, cases, each, worn } from "./cases.ts";

describe("an S.D.C. may be the armour's", () => {
  each(
    [
      "S.D.C.: 20\nArmor: Chain mail (A.R. 14, S.D.C. 44)",
      "Armour: Chain mail, AR 14, SDC 44\nSDC 20",
      "SDC 20\nWears Chain mail with A.R. 14 and 44 S.D.C.",
      "SDC: 20\nArmor: Chain mail\nA.R.: 14\nS.D.C.: 44",
      "Armor: Chain mail (SDC: 44 / AR: 14) SDC: 20",
      "SDC 20\nEquipment: Chain mail [AR 14, 44 SDC]",
      "SDC 20, AR 14 (Chain mail), SDC 44",
      "SDC 20, AR: 14 (Chain mail, 44 SDC)",
      "SDC 20 (armor: Chain mail, AR 14, SDC 44)",
      "SDC 20\nArmor (Chain mail): AR 14 SDC 44",
      "SDC\t20\nArmor\tChain mail\tAR\t14\tSDC\t44",
    ],
    { sdc: 20, armour: [worn("Chain mail", 14, 44)] },
  );
  each(["Armor Rating: 14\nArmor S.D.C.: 44\nS.D.C.: 20", "SDC 20 AR 14 SDC 44", "SDC: 44 (armor)\nSDC: 20\nAR: 14"], {
    sdc: 20,
    armour: [worn("", 14, 44)],
  });
  cases([
    ["Armor: Plate (AR 17, SDC 160)", { armour: [worn("Plate", 17, 160)] }],
    [
      "Armor: mail (AR 14, SDC 44), iron helm (AR 16, SDC 20), shield (SDC 30)",
      {
        armour: [
          worn("mail", 14, 44),
          worn("iron helm", 16, 20, { slot: "helm" }),
          worn("shield", 0, 30, { slot: "shield" }),
        ],
      },
    ],
    ["Armor: hardsuit (M.D.C. 80)", { armour: [worn("hardsuit", 0, 80, { tier: "mdc" })] }],
    ["A.R. 13, S.D.C. 38", { naturalAr: 13, sdc: 38, doubts: ["naturalAr: A.R. 13"] }],
    ["Armor: leather, AR 10\nSDC: 30", { sdc: 30, doubts: ["halfArmour: leather, AR 10", "ownSdc: SDC: 30"] }],
    ["Armor: leather\nAR: 10\nSDC: 30", { armour: [worn("leather", 10, 30)], doubts: ["armourSdc: SDC: 30"] }],
    ["Armor: leather\nSDC: 30", { sdc: 30, doubts: ["unknown: leather"] }],
    ["Armor: leather (SDC 30)", { doubts: ["halfArmour: leather (SDC 30)"] }],
    ["Armor: none\nSDC: 40 (including armor)", { sdc: 40, doubts: ["remark: SDC: 40 (including armor)"] }],
  ]);
});

describe("weapons", () => {
  each(
    [
      "Weapon: Long sword 2D6+1",
      "Long sword (2d6 + 1)",
      "Long sword: 2D6+1 damage",
      "Weapons:\n- Long sword, 2D6+1",
      "Weapon: Long sword\nDamage: 2D6+1",
      "Weapons: Long sword - Damage 2D6+1",
      "Attacks: 2D6+1 Long sword",
    ].map((text) => `HP 1\n${text}`),
    { hp: 1, weapons: [arm("Long sword", "2d6+1")] },
  );
  cases([
    [
      "Damage: Bite 2D6, tail 1D6",
      { weapons: [arm("Bite", "2d6", { natural: true }), arm("tail", "1d6", { natural: true, kind: "blunt" })] },
    ],
    [
      "Weapons: crossbow (2D4, range 120 m), knife (1D6, thrown), laser pistol 2D6 M.D.",
      {
        weapons: [
          arm("crossbow", "2d4", { delivery: "bow", range: 394 }),
          arm("knife", "1d6", { delivery: "thrown" }),
          arm("laser pistol", "2d6", { delivery: "gun", kind: "energy", pv: "D" }),
        ],
      },
    ],
    [
      "Weapons: rod (1D8, blunt, P.V. B), +1 to strike\n+3 to strike",
      { weapons: [arm("rod", "1d8", { kind: "blunt", pv: "B", bonuses: { strike: 1 } })], totals: { strike: 3 } },
    ],
    [
      "PS 20\nAxe 2D6+5",
      { attributes: { ps: 20 }, weapons: [arm("Axe", "2d6+5")], doubts: ["countedTwice: Axe 2D6+5"] },
    ],
    [
      "HP 1\nNumber Appearing: 2D6\nEquipment: rope, 3D6 gold",
      { hp: 1, doubts: ["unknown: Number Appearing: 2D6", "unknown: rope, 3D6 gold"] },
    ],
  ]);
});

describe("what is said of a weapon after its dice", () => {
  const bow = (more) => ({ weapons: [arm("Bow", "2d6", { delivery: "bow", ...more })] });
  each(
    ["Weapons: Bow 2D6 (range 340 ft, P.V. B)", "Weapons: Bow 2D6 (PV:B, range 340 ft)"],
    bow({ range: 340, pv: "B" }),
  );
  each(["Weapons: Bow 2D6 MD", "Weapons: Bow 2D6 MDC"], bow({ pv: "D" }));
  cases([
    ["Weapons: Bow 2D6 (range 1,200 ft)", bow({ range: 1200 })],
    [
      "Weapons: Bow 2D6 (poisoned, range 340 ft)",
      {
        weapons: [arm("Bow", "2d6", { delivery: "bow", range: 340 })],
        doubts: ["unlabelled: (poisoned, range 340 ft)"],
      },
    ],
    ["Weapons: Bow 2D6 (3D6)", { ...bow(), doubts: ["remark: (3D6)"] }],
    ["Weapons: club 2D4 plus 1, edged", { weapons: [arm("club", "2d4+1")] }],
    ["HP 9\nGizmo 2D4 damage", { hp: 9, weapons: [arm("Gizmo", "2d4")] }],
    ["HP 9\nWields a spear which inflicts 2D6", { hp: 9, weapons: [arm("spear", "2d6")] }],
    ["PS 20\nAxe 2D6+4", { attributes: { ps: 20 }, weapons: [arm("Axe", "2d6+4")] }],
    ["HP 9\nAxe 2D0", { hp: 9, doubts: ["unknown: Axe 2D0"] }],
  ]);
});

describe("a heading holds for the lines under it, until something else is said", () => {
  cases([
    ["Weapons:\nGizmo 2D4", { weapons: [arm("Gizmo", "2d4")] }],
    [
      "Weapons:\n+2 to strike\nGizmo 2D4",
      { totals: { strike: 2 }, weapons: [arm("Gizmo", "2d4")], doubts: ["unlabelled: Gizmo 2D4"] },
    ],
    [
      "HP 9\nWeapon: Axe\nPS 9\nDamage: 2D6",
      { hp: 9, attributes: { ps: 9 }, weapons: [arm("", "2d6")], doubts: ["unknown: Axe"] },
    ],
    ["SDC 9\nArmor: Bronze\nAR 14, SDC 44", { sdc: 9, armour: [worn("Bronze", 14, 44)] }],
  ]);
});

describe("armour that cannot be worn as typed", () => {
  cases([
    ["Armor: Plate (AR 100, SDC 1)", { armour: [worn("Plate", 100, 1)] }],
    ["Armor: Plate (AR 101, SDC 1)", { doubts: ["outOfRange: AR 101", "outOfRange: SDC 1"] }],
    ["Armor: Plate (AR 1, SDC 2000000000)", { doubts: ["outOfRange: AR 1", "outOfRange: SDC 2000000000"] }],
    ["Armor: Plate (AR 10-12, SDC 50)", { doubts: ["unclear: AR 10-12", "unclear: SDC 50"] }],
    ["HP 9\nArmor: Plate\nAR 17", { hp: 9, doubts: ["halfArmour: Plate", "halfArmour: AR 17"] }],
    ["AR 0", { naturalAr: 0 }],
  ]);
});

describe("dice of S.D.C. or M.D.C. are damage where they are a weapon's", () => {
  const sword = { hp: 9, sdc: 30, weapons: [arm("Sword", "2d6+1")] };
  each(
    ["Sword: 2D6+1 S.D.C.", "Sword does 2D6+1 SDC", "Sword (2D6+1 SDC)", "Weapon: Sword\nDamage: 2D6+1 S.D.C."].map(
      (line) => `HP 9\nSDC 30\n${line}`,
    ),
    sword,
  );
  cases([
    ["Weapons: Gizmo 3D6 M.D.C., P.V.: F", { weapons: [arm("Gizmo", "3d6", { pv: "F" })] }],
    ["Weapon: Gizmo\nMega-Damage: 3D6 M.D.", { weapons: [arm("Gizmo", "3d6", { pv: "D" })] }],
    ["Rock Golem: 2D6x10 SDC", { name: "Rock Golem", sdc: "2d6x10" }],
    ["Weapons: axe 2D6; Stats: 4D6 SDC", { sdc: "4d6", weapons: [arm("axe", "2d6")] }],
    ["Weapons: axe 2D6, 30 SDC, 3D6 HP, MDC: N/A", { sdc: 30, hp: "3d6", weapons: [arm("axe", "2d6")] }],
  ]);
});

describe("a hide with an S.D.C. besides the foe's is worn", () => {
  cases([["SDC 20, boiled hide (AR 10, 25 SDC)", { sdc: 20, armour: [worn("boiled hide", 10, 25)] }]]);
});
