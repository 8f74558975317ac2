// Habits of pages and of authors that hid a name or a value.
import { describe, expect, test } from "vitest";
import { arm, gives, read, worn } from "./cases.ts";
import { names } from "./sheet.ts";

const FIGURES = "\n\nAlignment: Diabolic\nHP 9";

test.each([
  "Dusty\nAdventurer\nPosts: 312\nLocation: Dayton OH\n\nAlias: Odo Fen",
  "From: Old Man Yarrow\n\nOdo Fen is a thief, and a bad one at that.",
  "Log in\nWikidot.com\nShattered Gates\nOdo Fen R.C.C.\nthey come from the marsh",
  "Hedge & Barrow\n\n[Home](/)\n\nNew Monster: Odo Fen\n\n![A Thief](odo.jpg)",
  "Explore\nOdo Fen\nSign in to edit\n\nGame Statistics[]",
  "<details>\n<summary>Stat Block</summary>\n\n### :dagger: Odo Fen",
])("the name is found among what a page puts around it: %j", (head) =>
  expect(names(head.replace("Dusty", "dusty_77") + FIGURES)).toEqual(["Odo Fen"]),
);

test("an alias below other words is a guess, and a hero's title is not", () =>
  expect(
    ["Real Name", "Hero Name"].map((label) => read(`here is my guy, be kind\n\n${label}: Odo\nHP 9`)[0].doubts.at(-1)),
  ).toEqual(["title: Real Name: Odo", "unknown: here is my guy, be kind"]));

describe("labels", () => {
  gives(["`Alignment` Diabolic\n`HP` 9"], { alignment: "Diabolic", hp: 9 });
  gives(["HP 9\nSAVING THROWS\nPsionics\n+1\nPoison\n+2"], { hp: 9, saves: { mind: 1, poison: 2 } });
  gives(["HP 9\nSaves: +4 vs magic\nHorror Factor: 10"], { hp: 9, saves: { magic: 4 }, horrorFactor: 10 });
  gives(["HP 9. Four attacks per melee: +5 strike", "HP 9\nAttacks: 4\nWith everything added in she is +5 to strike"], {
    hp: 9,
    attacks: 4,
    totals: { strike: 5 },
  });
  gives(["HP 9\nSuper Abilities: Great Strength, Thick Skin (Natural A.R. 12)."], { hp: 9, naturalAr: 12 });
  gives(["HP 9\nSuper Abilities: Stone Skin (Natural A.R. 12 for 3 melees)."], { hp: 9 });
  gives(["8th level Priest of the Banked Fire\nHP 9"], { level: 8, occupation: "Priest of the Banked Fire", hp: 9 });
  gives(["Name: Odo\nHP 9\nUsed on a 4th level party"], { name: "Odo", hp: 9 });
  gives(["HP 9\nPsionics: Never", "HP 9\nWeapons:\nMinions: 4D6 flue imps"], { hp: 9 });
});

describe("gear", () => {
  gives(["HP 9\nGear\nCourier light armor (30 MDC)"], {
    hp: 9,
    armour: [worn("Courier light armor", 0, 30, { tier: "mdc" })],
  });
  gives(["IQ 8\nHP 9\nMotorcycle jacket, AR 9 / SDC 20"], {
    attributes: { iq: 8 },
    hp: 9,
    armour: [worn("Motorcycle jacket", 9, 20)],
  });
  gives(["HP 9\nEquipment\nExploding cufflinks -- Dmg 3D6"], { hp: 9, weapons: [arm("Exploding cufflinks", "3d6")] });
  gives(["HP 9\nLongmire hunting sword - 2d6 in one hand or in both\nsleeve dagger (pair) - 1d8"], {
    hp: 9,
    weapons: [arm("Longmire hunting sword", "2d6"), arm("sleeve dagger", "1d8")],
  });
  gives(["HP 9\n\nArmament\nClamp: 4d6\n\nPrograms: Law 90%, Tracking 65%, Pilot 80%\n\nNotes: Immune to poison."], {
    hp: 9,
    weapons: [arm("Clamp", "4d6")],
    skills: [
      { name: "Law", percent: 90 },
      { name: "Tracking", percent: 65 },
      { name: "Pilot", percent: 80 },
    ],
    immune: ["poison"],
  });
  test("a sentence or a suit below a list by location is no sure section", () => {
    const [{ sections, doubts }] = read(
      "MDC by location:\nHead 70\nMain Body 210\nSiege plating 240\nCalled shot at -4.",
    );
    expect([sections.map(({ name }) => name), doubts[0]]).toEqual([
      ["Head", "Siege plating"],
      "unlabelled: Siege plating 240",
    ]);
  });
});

describe("what only looks like a label of who it is, or like a list", () => {
  gives(["Race Human\nAlignment Diabolic\nHP 9\nR.C.C. Skills"], { race: "Human", alignment: "Diabolic", hp: 9 });
  gives(["HP 9\n\nBack to the Monster Pit | Spells | Maps | Sign my Guestbook!"], { hp: 9 });
  test("an age and a sex are no title", () =>
    expect(read("Odo\nIQ 9, PS 9\n\nAge: 14  Sex: M\nHP 30\n\nIQ 16, PS 8\n\nHP 32").map(({ hp }) => hp)).toEqual([
      30, 32,
    ]));
});

describe("an entry keeps its name", () => {
  gives(["HP 9\nWeapons:\nShock chain. Does 2D4"], { hp: 9, weapons: [arm("Shock chain", "2d4")] });
  gives(["HP 9\n\nGuns ect.\n\nCalloway long revolver (pearl grips)\nDamage: 2D6"], {
    hp: 9,
    weapons: [arm("Calloway long revolver", "2d6", { delivery: "gun" })],
  });
  gives(["HP 9\nLevel 2: Veil (5), Cold Hearth (6)\nLevel 7: Drapes (25)"], {
    hp: 9,
    powers: [
      { name: "Veil", pool: "ppe", cost: 5 },
      { name: "Cold Hearth", pool: "ppe", cost: 6 },
      { name: "Drapes", pool: "ppe", cost: 25 },
    ],
  });
  gives(["HP 9\nBIO-E spent: size 20, hands 10"], { hp: 9 });
});

test.each([
  "Scrapline Salvage\nMenu\n\nten things\nOdo Fen\nPosted on 4 May\n\nhi",
  "Character Sheet for Odo Fen\nGame: Harbor Nights",
])("a blog's date and a sheet's heading point to the name: %j", (head) =>
  expect(names(head + FIGURES)).toEqual(["Odo Fen"]),
);

describe("what goes on after a value is read with it", () => {
  gives(["PE 13\nHit Points: P.E. x2, +1D6 per level of experience."], { attributes: { pe: 13 }, hp: "1d6+26" });
  gives(["HP 9\nHeight: 7\\'9\\\""], { hp: 9, height: 7.75 });
  gives(["HP 9\nStrike : +3 (with sword +6)", "HP 9\nstrike +3 = 2 hth + 1 pp"], { hp: 9, totals: { strike: 3 } });
  gives(["HP 9\nSkills\nCook 65% (+5) Fishing 55% (+5)"], {
    hp: 9,
    skills: [
      { name: "Cook", percent: 65 },
      { name: "Fishing", percent: 55 },
    ],
  });
});

describe("a page's foot gives nothing", () => {
  gives(
    [
      "HP 9\nPPE 5\n\nOctober (17)\nSeptember (3)\nAugust (5)",
      "HP 9\nPPE 5\n\nCategories: Bestiary\nLanguages: English",
    ],
    { hp: 9, ppe: 5 },
  );
});

test("a paragraph under a foe's name goes with its column of a table", () => {
  const table = "Stat | Digger | Lancer\nHP | 9 | 20\nAttacks | 2 | 4";
  const blocks = read(`${table}\n\nDigger\nBite 1D6\n\nLancer\nClaw 4D6`);
  expect(blocks.map(({ name, weapons }) => [name, weapons.map(({ damage }) => damage)])).toEqual([
    ["Digger", ["1d6"]],
    ["Lancer", ["4d6"]],
  ]);
});
