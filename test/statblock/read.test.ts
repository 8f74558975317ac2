import { describe, expect, test } from "vitest";
import { STATBLOCK_LIMITS } from "../../src/statblock/block.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { arm, cases, each, gives, read, worn } from "./cases.ts";

describe("labels", () => {
  each(
    [
      "Hit Points: 22",
      "H.P. 22",
      "hp=22",
      "HP22",
      "Health Points - 22",
      "HP-22",
      "22 HP",
      "**HP:** 22",
      "HP\t22",
      "| Hit points | 22 |",
      "- HP: 22.",
      "HP\n22",
      "HP.......22",
      "ＨＰ：２２",
      "Total HP: 22/22",
      "HP 22.0",
      "```text\nHP \u001b[32m22\u001b[0m\n```",
      "H. P.\u00a022",
    ],
    { hp: 22 },
  );
  each(["S.D.C.: 1,200", "sdc 1200", "S.D.C 1200", "1200 S.D.C.", "Structural Damage Capacity: 1000 + 200"], {
    sdc: 1200,
  });
  each(
    [
      "Nat. A.R.: 12",
      "Natural Armor Rating 12",
      "NAT AR 12",
      "Natural armour: 12",
      "Natural Armor: A.R. 12",
      "A.R. 12 (natural)",
      "AR (hide): 12",
      "Armor: thick hide, A.R. 12",
    ],
    { naturalAr: 12 },
  );
  each(["Spd. 14", "Speed: 14", "SPD:14"], { attributes: { spd: 14 } });
  each(
    [
      "Attacks per Melee: 4",
      "# of attacks 4",
      "Attacks/Round: 4",
      "Attacks: Four",
      "4 attacks per melee round",
      "Attacks: 4 per melee",
      "APM 4",
    ],
    { attacks: 4 },
  );
  each(["Level: 3", "Lvl 3", "3rd level", "Level of Experience: 3rd"], { level: 3 });
  each(["Critical strike on a natural 18-20", "Crit: 18+", "Critical: 18, 19 or 20"], { critOn: 18 });
  each(["Height: 6'6\"", "Height 6 ft 6 in", "Size: 6.5 feet tall", "Height: 198 cm", "Height 1,98 m"], {
    height: 6.5,
  });
  cases([
    ["Knockout/stun on 19-20; Sense of balance 60%", { knockoutOn: 19, balance: 60 }],
    ["Type: Undead, Hand to Hand: None, HP 3", { nature: "undead", trained: false, hp: 3 }],
    [
      "Hand to Hand: Martial Arts\nType: Goblinoid\nHP 3",
      { trained: true, style: "martial arts", hp: 3, doubts: ["unknown: Type: Goblinoid"] },
    ],
    [
      "Defense 12, Magic Resistance: 9, Poison Resistance 11\nHand-to-hand: +2 Ranged: +3 Magic: 0",
      { defence: 12, magicResistance: 9, poisonResistance: 11, totals: { handToHand: 2, ranged: 3, magic: 0 } },
    ],
    ["M.D.C.: 1D4x100", { hp: "1d4x100", tier: "mdc" }],
    ["HP 9, MDC 50", { hp: 9, doubts: ["twoTiers: HP 9", "unclear: MDC 50"] }],
  ]);
});

describe("P.P.E. is neither P.P. nor P.E.", () => {
  each(["P.P.E.: 30, P.P.: 12, P.E.: 14", "PP 12 PE 14 PPE 30", "p.e. 14 p.p.e. 30 p.p. 12"], {
    ppe: 30,
    attributes: { pp: 12, pe: 14 },
  });
  cases([
    ["P.P.E. 30", { ppe: 30 }],
    ["P.P.E.: varies\nHP 1", { hp: 1, doubts: ["unknown: P.P.E.: varies"] }],
  ]);
});

describe("empty and not applicable", () => {
  each(
    [
      "HP: 5\nSDC:\nISP: N/A\nPPE: Not applicable\nNat. A.R.: none\nParry: —\nArmor: None",
      "SDC: ISP: HP: 5",
      "| SDC | | HP | 5 | Dodge | |",
      "SDC -, HP 5, Weapons: none",
    ],
    { hp: 5 },
  );
});

describe("pools", () => {
  cases([
    ["HP: 1d6 X 10", { hp: "1d6x10" }],
    ["SDC: 200 + 4D6x10", { sdc: "4d6x10+200" }],
    ["SDC 2D6 × 10 − 5", { sdc: "2d6x10-5" }],
    ["Hit Points: P.E. + 2D6\nP.E.: 14", { hp: "2d6+14", attributes: { pe: 14 } }],
    ["PE 14, HP: P.E. attribute number x 2 plus 10", { hp: 38, attributes: { pe: 14 } }],
    ["ME 11 ISP ME+2d6", { isp: "2d6+11", attributes: { me: 11 } }],
    [
      "Level 3, PE 10, HP: P.E. + 1D6 per level",
      { hp: "3d6+10", level: 3, attributes: { pe: 10 }, doubts: ["perLevel: HP: P.E. + 1D6 per level"] },
    ],
    ["SDC 30 +2 to strike", { sdc: 30, totals: { strike: 2 } }],
    ["SDC 2D6 +4 Strike +2", { sdc: "2d6+4", totals: { strike: 2 } }],
  ]);
});

describe("bonuses", () => {
  each(
    [
      "+4 to parry and dodge",
      "Parry: +4, Dodge: +4",
      "parry +4 dodge +4",
      "+4 parry +4 dodge",
      "Parry/Dodge: 4",
      "Bonuses: + 4 to parry & dodge.",
      "+4 to parry and\ndodge",
      "+4 to parry, dodge +4",
      "Parry - +4\nBonus to dodge +4",
      "Parry\tDodge\n+4\t+4",
    ],
    { totals: { parry: 4, dodge: 4 } },
  );
  cases([
    [
      "+1 on initiative, −2 to strike, +3 to roll with punch/fall/impact, +4 to pull punch, +5 damage",
      { totals: { initiative: 1, strike: -2, roll: 3, pull: 4, damage: 5 } },
    ],
    ["+2 to strike, parry, and dodge; Damage bonus: 3", { totals: { strike: 2, parry: 2, dodge: 2, damage: 3 } }],
    ["P.P. 20, +3 to strike", { attributes: { pp: 20 }, totals: { strike: 3 } }],
    [
      "+2 to save vs magic and poison, Save vs. Psionics: +1, +3 vs horror factor",
      { saves: { magic: 2, poison: 2, mind: 1, horror: 3 } },
    ],
    [
      "+2 to strike, disarm and parry",
      { totals: { strike: 2, parry: 2 }, doubts: ["qualified: +2 to strike, disarm and parry"] },
    ],
    [
      "+1 to strike, +3 to strike with a sword, +2 to dodge (when flying)",
      {
        totals: { strike: 1 },
        doubts: ["conditional: +3 to strike with a sword", "conditional: +2 to dodge (when flying)"],
      },
    ],
    ["HP 1\nRage: +2 to strike, and +10 SDC", { hp: 1, doubts: ["unknown: Rage: +2 to strike, and +10 SDC"] }],
  ]);
});

describe("what is unclear is listed", () => {
  cases([
    ...["HP: 20-30", "HP: -5", "HP: 12.5", "PS 12,5", "Height: 5-7 feet"].map((text) => [
      text,
      { doubts: [`unclear: ${text}`] },
    ]),
    ...["PS: 2000", "Attacks: 0", "HP 2000d6", "Crit: 1", "Strike +5000"].map((text) => [
      text,
      { doubts: [`outOfRange: ${text}`] },
    ]),
    ["HP: P.E. + 2D6", { doubts: ["noAttribute: HP: P.E. + 2D6"] }],
    ["SDC 1, HP: 2.0E+01", { sdc: 1, doubts: ["unknown: HP: 2.0E+01"] }],
    ["HP,SDC\npts,pts\n5,6", { hp: 5, sdc: 6, doubts: ["unknown: Notes: pts,pts"] }],
    ["Horror Factor: 10 P.P.E.: 3", { ppe: 3, horrorFactor: 10 }],
    ["Orc\nAge 30 HP 20", { name: "Orc", hp: 20, doubts: ["qualified: Age 30 HP 20"] }],
    ["Orc 30 HP 20 SDC", { name: "Orc", hp: 30, sdc: 20 }],
    ["Bonuses (mounted): +2 to strike", { totals: { strike: 2 }, doubts: ["remark: Bonuses (mounted):"] }],
    ["P.S. 3D6+2", { attributes: { ps: 13 }, doubts: ["mean: P.S. 3D6+2"] }],
    ["HP 20\nHP 20\nHP 25", { hp: 20, doubts: ["repeated: HP 25"] }],
    [
      "P.S. 20 (+5 to damage), Spd 9 [30 flying]",
      { attributes: { ps: 20, spd: 9 }, doubts: ["remark: P.S. 20 (+5 to damage)", "remark: Spd 9 [30 flying]"] },
    ],
    ["HP 1, Flying Speed: 40, Spd 10", { hp: 1, attributes: { spd: 10 }, doubts: ["qualified: Flying Speed: 40"] }],
    ["Alignment: Anarchist, HP: 20", { hp: 20, alignment: "Anarchist" }],
    [
      "SDC 1\nNotes: heals 5 HP a day, speed 40 when flying\nIt regains 2 SDC hourly.",
      {
        sdc: 1,
        doubts: ["unknown: Notes: heals 5 HP a day, speed 40 when flying", "unknown: It regains 2 SDC hourly."],
      },
    ],
    [
      "HP 1\nSpells: Stone Skin (A.R. 18, S.D.C. 100)",
      { hp: 1, powers: [{ name: "Stone Skin", pool: "ppe" }], doubts: ["unknown: (A.R. 18, S.D.C. 100)"] },
    ],
  ]);
});

describe("names", () => {
  cases(
    [
      "Speed Demon",
      "Armor Golem",
      "Goblin 2",
      "Zoë, the Grey",
      "Gufi 👨\u200d🔬 № 5",
      '<b>Orc</b> & "Co"',
      "__proto__x",
    ].map((name) => [`${name}\nHP 5`, { name: name.replaceAll("__", ""), hp: 5 }]),
  );
  each(
    [
      "Name: Orc\nHP 5",
      "## Orc\n\nHP 5",
      "**Orc**\n---\nHP 5",
      "Orc: HP 5",
      "Orc HP 5",
      "Name\nOrc\nHP\n5",
      "HP: 5, Name: Orc",
      "Name Orc HP 5",
    ],
    { name: "Orc", hp: 5 },
  );
  cases([
    ["Orc (3rd level)\nHP 5", { name: "Orc", level: 3, hp: 5 }],
    [
      "Foes of the Fen\n\nOrc\nBig and cross\nHP 5",
      { name: "Orc", hp: 5, doubts: ["unknown: Foes of the Fen", "title: Orc", "unknown: Big and cross"] },
    ],
  ]);
});

describe("many blocks", () => {
  each(
    [
      "Orc\nHP 20\nSDC 30\n\nElf\nSDC 9\nHP 7",
      "Orc\nHP 20, SDC 30\nElf\nHP 7, SDC 9",
      "Orc\n\nHP 20\n\nSDC 30\n\n-----\n\nElf\n\nHP 7\n\nSDC 9",
      "Orc: 20 HP, 30 SDC\nElf: 7 HP, 9 SDC",
      "Name: Orc\nHP: 20\nSDC: 30\nName: Elf\nHP: 7\nSDC: 9",
      "| Name | HP | SDC |\n|---|--:|---|\n| Orc | 20 | 30 |\n| Elf | 7 | 9 |",
      "\tHP\tSDC\tISP\nOrc\t20\t30\t\n\nElf\t7\t9\tn/a",
      'Name;HP;SDC\r\n"Orc";20;30\r\nElf;7;9\r\n',
      "Name,HP,SDC\nOrc,20,30\nElf,7,9",
    ],
    [
      { name: "Orc", hp: 20, sdc: 30 },
      { name: "Elf", hp: 7, sdc: 9 },
    ],
  );
  cases([
    ["HP 20\n\nHP 7", [{ hp: 20 }, { hp: 7 }]],
    ["IQ ME PS\n8 9 20", { attributes: { iq: 8, me: 9, ps: 20 } }],
    [
      "Orc\nHP 20\nFights to the death.\n\nElf\nIQ 9\nHP 7",
      [
        { name: "Orc", hp: 20, doubts: ["unknown: Fights to the death."] },
        { name: "Elf", hp: 7, attributes: { iq: 9 } },
      ],
    ],
    ["Orc\nSDC 20\n\nChain Mail\nAR 14, SDC 44", { name: "Orc", sdc: 20, armour: [worn("Chain Mail", 14, 44)] }],
  ]);
});

test("each limit is refused by name", () => {
  const { characters, lines, line, blocks, gear } = STATBLOCK_LIMITS;
  expect(readStatBlocks("\n".repeat(characters + 1))).toEqual({
    reason: "statblockLong",
    details: { most: characters },
  });
  expect(readStatBlocks("\n".repeat(lines))).toEqual({ reason: "statblockLines", details: { most: lines } });
  expect(readStatBlocks(`HP 1\n${"x".repeat(line + 1)}`)).toEqual({
    reason: "statblockLine",
    details: { line: 2, most: line },
  });
  expect(readStatBlocks("HP 1\n\n".repeat(blocks + 1))).toEqual({
    reason: "statblockMany",
    details: { count: blocks + 1, most: blocks },
  });
  expect([readStatBlocks("HP 1\n\n".repeat(blocks)).length, readStatBlocks("Once upon a time")]).toEqual([
    blocks,
    { reason: "statblockNone" },
  ]);
  const [{ weapons, armour, doubts }] = read(`HP 1\n${"Axe 1d6\nArmor: mail (AR 1, SDC 1)\n".repeat(gear + 1)}`);
  expect([weapons.length, armour.length, doubts.filter((doubt) => doubt.startsWith("tooMany")).length]).toEqual([
    gear,
    gear,
    3,
  ]);
});

describe("a value at the edge of what can be read", () => {
  cases([
    ["HP 1, SDC 0, Attacks: 100", { hp: 1, sdc: 0, attacks: 100 }],
    ["Hit Points: 0", { doubts: ["outOfRange: Hit Points: 0"] }],
    ["HP 0, MDC 50", { hp: 50, tier: "mdc", doubts: ["outOfRange: HP 0"] }],
    ["HP 5 + 2 - 9", { doubts: ["outOfRange: HP 5 + 2 - 9"] }],
    ["HP 5 - 1D6", { doubts: ["unclear: HP 5 - 1D6"] }],
    ["HP 1D6 + 5 per level", { doubts: ["unclear: HP 1D6 + 5 per level"] }],
    ["Level 100, HP 20D10 per level", { level: 100, doubts: ["outOfRange: HP 20D10 per level"] }],
    ["HP 122/22", { hp: 122, doubts: ["twoForms: HP 122/22"] }],
    ["HP 9, +2 to disarm", { hp: 9, doubts: ["unknown: +2 to disarm"] }],
    ["HP 9, Strike (sword): +2", { hp: 9, doubts: ["unknown: Strike (sword): +2"] }],
    ["HP 9, Hand to Hand: not basic", { hp: 9, doubts: ["unknown: Hand to Hand: not basic"] }],
  ]);
});

describe("bonuses are read as totals, and a heading that says otherwise is listed", () => {
  each(["Bonuses (with attributes): +2 to strike", "Bonuses (totals): +2 to strike"], { totals: { strike: 2 } });
  cases(
    ["in addition to attributes", "not including attributes", "plus attribute bonuses"].map((hint) => [
      `Bonuses (${hint}): +2 to strike`,
      { totals: { strike: 2 }, plusAttributes: true, doubts: [`plusAttributes: Bonuses (${hint}):`] },
    ]),
  );
  gives(
    [
      "+2 to strike. These are in addition to attribute bonuses.",
      "Bonuses, not counting attributes\n+2 to strike",
      "+2 to strike\n(Attribute bonuses are not included)",
    ].map((text) => `HP 9\n${text}`),
    { hp: 9, totals: { strike: 2 }, plusAttributes: true },
  );
  gives(["Bonuses (before attributes): +2 to strike, +1 to roll\nTotals: +5 to strike"], { totals: { strike: 5 } });
  gives(["Axe 2D6 plus attribute bonuses\nStrike: +2"], { totals: { strike: 2 }, weapons: [arm("Axe", "2d6")] });
});
