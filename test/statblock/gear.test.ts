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
