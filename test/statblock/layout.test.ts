// How a block is laid out: its marks, its broken lines, its title, its tables, and where the next foe begins.
import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { arm, cases, each, gives, worn } from "./cases.ts";

describe("marks that are not part of the text", () => {
  each(["> > HP 22", ">HP 22", "*HP:* 22", "_HP_ 22", "12.  HP 22", "|HP|22|", "HP    22.00", "HP\u000722"], {
    hp: 22,
  });
  each(["Height: 6′6″", "Height: 6’6”"], { height: 6.5 });
  cases([
    ["HP 22\rSDC 5", { hp: 22, sdc: 5 }],
    ["Name: orc_chief\nHP 2*10", { name: "orc_chief", hp: 20 }],
  ]);
});

describe("a line that a narrow page has broken", () => {
  each(["+2 to strike,\nparry and dodge", "+2 to strike, parry,\ndodge.", "+2 to strike, parry and\ndodge"], {
    totals: { strike: 2, parry: 2, dodge: 2 },
  });
  cases([
    ["HP 2D6+\n4", { hp: "2d6+4" }],
    ["+1 to save vs\nmagic", { saves: { magic: 1 } }],
    ["Spd 9 (30 when\nswimming)", { attributes: { spd: 9 }, doubts: ["remark: Spd 9 (30 when swimming)"] }],
    ["+2 to strike,\nparry +3", { totals: { strike: 2, parry: 3 } }],
    ["SDC 5, HP:\n+2 to strike", { sdc: 5, totals: { strike: 2 } }],
  ]);
});

describe("the title", () => {
  each(["Orc Chief: HP 20", "Orc Chief, HP 20", "Orc Chief (HP 20)", "Orc\t\tChief\nHP 20", "Orc Chief:\nHP 20"], {
    name: "Orc Chief",
    hp: 20,
  });
  cases([
    ["Orc (level 3, sly)\nHP 20", { name: "Orc", level: 3, hp: 20, doubts: ["unknown: sly"] }],
    ["Orc (sly)\nHP 20", { name: "Orc", hp: 20, doubts: ["remark: (sly)"] }],
    ["Orc: HP 20, very sly", { name: "Orc", hp: 20, doubts: ["unknown: very sly"] }],
    ["Name: Orc; Name: Ogre; HP 20", { name: "Orc", hp: 20, doubts: ["repeated: Name: Ogre"] }],
    ["# Orc\n\nThe Marsh Tribe\nHP 20", { name: "Orc", hp: 20, doubts: ["title: Orc", "unknown: The Marsh Tribe"] }],
    [
      "Orc\n\nlives under bridges\nHP 20",
      { name: "Orc", hp: 20, doubts: ["title: Orc", "unknown: lives under bridges"] },
    ],
    ["Orc\nMarsh Tribe\nHP 20", { name: "Orc", hp: 20, doubts: ["title: Orc", "unknown: Marsh Tribe"] }],
    ["It lives under bridges.\nOrc\nHP 20", { name: "Orc", hp: 20, doubts: ["unknown: It lives under bridges."] }],
  ]);
});

describe("the next foe", () => {
  cases([
    [
      "Tank\nMDC 200\n\nJeep\nMDC 50",
      [
        { name: "Tank", hp: 200, tier: "mdc" },
        { name: "Jeep", hp: 50, tier: "mdc" },
      ],
    ],
    [
      "Orc\nSDC 20\n\nOgre\nSDC 50",
      [
        { name: "Orc", sdc: 20 },
        { name: "Ogre", sdc: 50 },
      ],
    ],
    ["Orc\nSDC 20\nArmor: Mail, AR 14\nSDC 44", { name: "Orc", sdc: 20, armour: [worn("Mail", 14, 44)] }],
    ["Name: Orc\nHP 20\nName: Ghost", [{ name: "Orc", hp: 20 }, { name: "Ghost" }]],
    [
      "Orc\nHP 20, PS 18\nRage: PS 25",
      { name: "Orc", hp: 20, attributes: { ps: 18 }, doubts: ["qualified: Rage: PS 25"] },
    ],
    [
      "Orc\nHP 20\nCombat: Three attacks per melee\nRage: 5 attacks",
      { name: "Orc", hp: 20, attacks: 3, doubts: ["unknown: Rage: 5 attacks"] },
    ],
    [
      "Orc: PS 18\nHP 20\nOgre: PS 25\nHP 40",
      [
        { name: "Orc", hp: 20, attributes: { ps: 18 } },
        { name: "Ogre", hp: 40, attributes: { ps: 25 } },
      ],
    ],
    [
      "Orc: PS 18\nOgre: PS 25\nHP 40\n\nRat: PS 2",
      [
        { name: "Orc", attributes: { ps: 18 } },
        { name: "Ogre", hp: 40, attributes: { ps: 25 } },
        { name: "Rat", attributes: { ps: 2 } },
      ],
    ],
  ]);
});

describe("a table", () => {
  const orc = { name: "Orc", hp: 20, sdc: 30 };
  each([",HP,SDC\nOrc,20,30", "Name:,HP:,SDC:\nOrc,20,30,,", "Name,HP,SDC,PPE\nOrc,20,30,"], orc);
  cases([
    ["HP SDC\n20 30", { hp: 20, sdc: 30 }],
    ['Name,HP\n"Orc, ""Red""",20', { name: 'Orc, "Red"', hp: 20 }],
    ["Name,HP,SDC,\nOrc,20,30,sly", { ...orc, doubts: ["unknown: sly"] }],
    ["Name,HP,Home,Loot\nOrc,20,marsh,none", { name: "Orc", hp: 20, doubts: ["unknown: Home: marsh"] }],
    ["Name,HP,SDC\nOrc,20,30\n\nRat,2,1", [orc, { name: "Rat", hp: 2, sdc: 1 }]],
    ["Name,HP,SDC\nOrc,20,30\nBite 1D4", { ...orc, weapons: [arm("Bite", "1d4", { natural: true })] }],
  ]);
});

describe("numbered weapons", () => {
  each(
    [
      "Orc\nHP 20\nWeapon 1: Axe 2D6\nWeapon #2: Prod 1D4",
      "Orc\nHP 20\nAttack 1: Axe 2D6\nAttack 2: Prod 1D4",
      "Name,HP,Weapon 1,Weapon 2\nOrc,20,Axe 2D6,Prod 1D4",
    ],
    { name: "Orc", hp: 20, weapons: [arm("Axe", "2d6"), arm("Prod", "1d4")] },
  );
  each(["Attack 2", "Attack 2, HP -"], { attacks: 2 });
});

describe("a spreadsheet's cell of several lines", () => {
  const orc = { name: "Orc", hp: 20, weapons: [arm("Axe", "2d6"), arm("Knife", "1d6")] };
  each(
    [
      'Name,Weapons,HP\r\nOrc,"Axe 2D6\nKnife 1D6",20',
      'Name;HP;Weapons\nOrc;20;"Axe 2D6;\n\n Knife 1D6"',
      'Name\tOrc\nHP\t20\nWeapons\t"Axe 2D6\nKnife 1D6"',
      '"Orc\nHP 20\nAxe 2D6\nKnife 1D6"',
    ],
    orc,
  );
  cases([['"Orc ""Red""\nHP 20"', { name: 'Orc "Red"', hp: 20 }]]);
});

describe("a table with a column for each foe", () => {
  const both = [
    { name: "Orc", hp: 20, totals: { parry: 2 } },
    { name: "Guard 2", hp: "2d6+4" },
  ];
  each(
    [
      "\tOrc\tGuard 2\nHP\t20\t2D6+4\nParry\t+2",
      "Name,Orc,Guard 2,\nParry:,+2,n/a,\nHit Points:,20,2D6+4,",
      ",Orc,Guard 2\nHP,20,2D6+4\n,,\nParry,+2,",
      "\tOrc\tGuard 2\nHP\t20\t2D6+4\nIn a fight\nParry\t+2",
      "Stat;Orc;Guard 2\nSDC\nHP;20;2D6+4\nParry;2;",
      "| | Orc | Guard 2 |\n|---|---|---|\n| **H.P.** | 20 | 2d6 + 4 |\n| **Parry** | +2 | - |",
    ],
    both,
  );
  cases([
    [
      "Stats\tOrc\tRat\nSDC\t20\t2\nLoot\t3 gold\nOgre\nSDC 50",
      [
        { name: "Orc", sdc: 20, doubts: ["unknown: 3 gold"] },
        { name: "Rat", sdc: 2 },
        { name: "Ogre", sdc: 50 },
      ],
    ],
    [
      ",Orc,Rat\nHP,20,2\nWeapon 1,Axe 2D6,\n\nName,Elf,Imp\nHP,9,4",
      [
        { name: "Orc", hp: 20, weapons: [arm("Axe", "2d6")] },
        { name: "Rat", hp: 2 },
        { name: "Elf", hp: 9 },
        { name: "Imp", hp: 4 },
      ],
    ],
    [
      ",Orc,Rat,Remarks\nHP,20,2,twice that by night",
      [
        { name: "Orc", hp: 20 },
        { name: "Rat", hp: 2, doubts: ["unknown: Notes: twice that by night"] },
      ],
    ],
    ["Name: Orc\n\tNow\tMax\nHP\t15\t20", { name: "Orc", hp: 20, doubts: ["remark: HP: 20 (Now 15)"] }],
  ]);
});

describe("what an unknown label says ends", () => {
  const rage = (text, ...guesses) => ({ doubts: [`unknown: ${text}`, ...guesses.map((one) => `afterWords: ${one}`)] });
  cases([
    ["HP 9\nRage: once a day, SDC 20", { hp: 9, sdc: 20, ...rage("Rage: once a day", "SDC 20") }],
    ["HP 9\nRage: once a day, Parry: +2", { hp: 9, totals: { parry: 2 }, ...rage("Rage: once a day", "Parry: +2") }],
    ["HP 9\nRage: once a day Weapons: axe 2D6", { hp: 9, weapons: [arm("axe", "2d6")], ...rage("Rage: once a day") }],
    ["HP 9\nRage: once a day\t+2 to strike", { hp: 9, totals: { strike: 2 }, ...rage("Rage: once a day") }],
    ["HP 9\nRage: lasts, SDC 20 at most", { hp: 9, ...rage("Rage: lasts, SDC 20 at most") }],
    ["HP 9\nRage: gives SDC 20", { hp: 9, ...rage("Rage: gives SDC 20") }],
  ]);
});

test("a block keeps its own lines, and a text can be as long as each limit", () => {
  expect(readStatBlocks("\nOrc\nHP 20\n\nRat\nHP 2\n").map(({ text }) => text)).toEqual(["Orc\nHP 20", "Rat\nHP 2"]);
  const full = ["HP 1".padEnd(5000), `HP 1${"\n".repeat(9999)}`, "HP 1".padEnd(200_000, `\n${" ".repeat(999)}`)];
  expect(full.map((text) => readStatBlocks(text).length)).toEqual([1, 1, 1]);
  expect(readStatBlocks("HP 1".padEnd(5001))).toEqual({ reason: "statblockLine", details: { line: 1, most: 5000 } });
});

describe("the source of a page, and JSON", () => {
  const two = [
    { name: "Orc & Son", hp: 20, sdc: 5 },
    { name: "Rat", hp: 2, sdc: 1 },
  ];
  const row = (...cells) => `<tr>${cells.map((cell) => `<td class="x">${cell}</td>`).join("\n")}</tr>`;
  gives(
    [
      `<table>${row("Name", "HP", "SDC")}\n${row("Orc &#38; Son", 20, 5)}${row("Rat", 2, 1)}</table>`,
      JSON.stringify(two.map(({ name, hp, sdc }) => ({ pools: { hit_points: hp, sdc }, ppe: null, name }))),
    ],
    two,
  );
  gives(["<p>Ren&eacute;e d&rsquo;Or</p><p>HP&nbsp;9</p>"], { name: "Renée d'Or", hp: 9 });
  test("one line of either can be longer than a line of text", () => {
    const long = ["<p>HP 9</p>" + "<p>and so on</p>".repeat(400), JSON.stringify({ hp: 9 }).padEnd(6000)];
    expect(long.map((text) => readStatBlocks(text)[0].hp)).toEqual([9, 9]);
  });
  test("JSON of any depth is safe", () =>
    expect(readStatBlocks(`${"[\n".repeat(4000)}${"]".repeat(4000)}`)).toEqual({ reason: "statblockNone" }));
});
