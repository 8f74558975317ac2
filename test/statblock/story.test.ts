// A post has a page and a story around its stat block.
import { describe, expect, test } from "vitest";
import { arm, cases, gives, read } from "./cases.ts";

const ODO = "Odo Fen\nIQ 9, ME 8, PS 12\nHP 20, SDC 10";
const odo = { name: "Odo Fen", attributes: { iq: 9, me: 8, ps: 12 }, hp: 20, sdc: 10 };
const doubtsOf = (text, reason) =>
  read(text).flatMap(({ doubts = [] }) => doubts.filter((one) => one.startsWith(reason)));

describe("numbers in a story make no foe and no value", () => {
  gives(
    [
      `My group has a dragon with 300 MDC and nothing lasts.\n\n${ODO}`,
      `They have chained off the only bridge. The chain has 80 S.D.C. and the door has 45.\n\n${ODO}`,
      `${ODO}\n\nPeople\nThe man in grey has at least 200 SDC but nobody has checked.`,
      `${ODO}\n\n~ Contacts ~\nAuntie Ro\nLevel up log: hp +3, hp +6`,
      `${ODO}\n\nEquipment\nTwo flasks (restore 2D6 hit points each)`,
    ],
    odo,
  );
  test("a value that a sentence mentions gives way to one that is stated", () =>
    expect(read(`My group has a dragon with 300 MDC and 6 attacks\n\n${ODO}\nAttacks: 3`)[0].attacks).toBe(3));
});

describe("what a character rides or keeps is not a foe, and gives it nothing", () => {
  gives(
    [
      "Rides a mule named Alderman (HP 25, SDC 20, kick 2D6).",
      "Her familiar is a one-eyed rook called Deacon (9 HP, peck 1D4).",
      "HORSE\nBell, grey warhorse. HP 38, Spd 44, 2 attacks, kick 4D6. Barding AR 11 / SDC 60.",
      "Vehicle: stolen cement truck (A.R. 9, 450 S.D.C.)",
    ].map((text) => `${ODO}\n\n${text}`),
    odo,
  );
  gives([`${ODO}\n\nWar Horse\nHP 40, SDC 30`], [odo, { name: "War Horse", hp: 40, sdc: 30 }]);
});

describe("a split that is not sure is listed", () => {
  test("a foe with far less than the one above", () =>
    expect(doubtsOf(`${ODO}\n\nBiscuit\nHP 8`, "another")).toEqual(["another: Biscuit"]));
  test("and not one with as much", () =>
    expect(doubtsOf(`${ODO}\n\n${ODO.replace("20", "21")}`, "another")).toEqual([]));
  test("what a paragraph with other hit points gives", () =>
    expect(doubtsOf("Odo\nHP 20, SDC 4\n\nHP 50, Horror Factor 14", "secondPool")).toEqual([
      "secondPool: Horror Factor 14",
    ]));
  test("and below a whole sheet, it is not read", () =>
    expect(doubtsOf(`${ODO}\n\nHP 50, Horror Factor 14`, "belonging")).toEqual(["belonging: HP 50, Horror Factor 14"]));
  gives(
    [`${ODO}\n\nThe Hired Man. This is the thing he summoned. M.D.C.: 240. P.S. 36, Spd 30.`],
    [odo, { name: "The Hired Man", attributes: { ps: 36, spd: 30 }, hp: 240, tier: "mdc" }],
  );
  gives(["A first try\nHP 20, SDC 10\n\nName: Odo"], { name: "Odo", hp: 20, sdc: 10 });
});

describe("the name is weighed against the other lines above the values", () => {
  gives(
    [
      "Odo Fen\nFrom The Marsh Wiki\n\nContents\n1 Statistics\n2 Skills\n\nStatistics[edit]\nHP 9",
      "# Session 14 - the bridge\n\n## Encounter\n\n### Odo Fen\nHP 9",
      "Odo Fen\nWed 6 Apr 16 at 19:48\nHP 9",
      "CHARACTER SHEET v3\nOdo Fen\nHP 9",
      "Odo Fen\nA tide-reader who owes them a favour\n\nDescription:\nHP 9",
      "Villain of the Week #23: Odo Fen\n\nReal Name: Odo Smith\nHP 9",
      "grit - Today at 8:41 PM\nok here is mine\n**Odo Fen** | thief\nHP 9",
      "Odo Fen R.C.C.\nHP 9",
      'Odo Fen, a.k.a. "Eel"\nHP 9',
      "Please answer everything below\nHero name? Odo Fen\nHP 9",
    ],
    { name: "Odo Fen", hp: 9 },
  );
  gives(["3 Goblin Pickmen (HP 9)"], { name: "Goblin Pickmen", hp: 9 });
  gives(["AREA 6: THE MINE\n\nLantern Leeches (2D4)\nHP 9"], { name: "Lantern Leeches", hp: 9 });
  test.each(["PRE-GEN #3 -- ODO", "Field,Value", "here is the one I used last week"])("%j is a guess", (title) =>
    expect(doubtsOf(`${title}\nHP 9`, "title")).toHaveLength(1),
  );
});

describe("a bonus in a sentence", () => {
  gives(["HP 9\nBonuses are +2 strike and +3 parry", "HP 9\nHe's +2 to strike and +3 to parry"], {
    hp: 9,
    totals: { strike: 2, parry: 3 },
  });
  cases([
    [
      "HP 9\nAll told he usually gets +2 strike",
      { hp: 9, totals: { strike: 2 }, doubts: ["unknown: All told he usually gets", "sentence: +2 strike"] },
    ],
  ]);
  gives(["HP 9\nStrike +1\nThe old knight at our table has +9 to parry"], { hp: 9, totals: { strike: 1 } });
});

test("a weapon in a story is a guess, and an unknown one is none", () => {
  const story = "HP 9\nThe farmers say that it has never once been seen by day. Bite does 2D6. Rumours 1D4.";
  expect([read(story)[0].weapons, doubtsOf(story, "unlabelled")]).toEqual([
    [arm("Bite", "2d6", { natural: true })],
    ["unlabelled: Bite does 2D6"],
  ]);
});

describe("what stands above the name", () => {
  test("is a guess", () => expect(doubtsOf("Level 2\n\nOdo Fen\nHP 9", "aboveName")).toEqual(["aboveName: Level 2"]));
  gives(["Stats for Odo Fen\nHP 9", "Name: Odo Fen x4\nHP 9", ">>>GENERAL<<<\nTrue Name: Odo Fen\nHP 9"], {
    name: "Odo Fen",
    hp: 9,
  });
  gives(
    ["Wave one: 8 Hounds\nHP 9\n\nBoss: Odo Fen\nHP 20"],
    [
      { name: "Hounds", hp: 9 },
      { name: "Odo Fen", hp: 20 },
    ],
  );
  test("a title that nothing bears out is a guess", () =>
    expect(doubtsOf("Kessler Arms\nRole: raider\nHP 9", "title")).toEqual(["title: Kessler Arms"]));
});

describe("which label names a foe", () => {
  gives(
    [
      "Name of Player: Gus\nName: Odo Fen\nHP 9",
      "Real Name: Tom Smith\nHero Name: Odo Fen\nHP 9",
      "Name: Odo Fen (male, 112 yrs)\nHP 9",
      "#1 - Odo Fen\nHP 9",
    ],
    { name: "Odo Fen", hp: 9 },
  );
  gives(["HT-14 HOVERTANK\nHP 9"], { name: "HT-14 HOVERTANK", hp: 9 });
  gives([`${ODO}\n\nRegeneration: 2D6 HP/melee`], { ...odo, regenerates: "2d6" });
  test("a race and a class beside a level are a guess at a name", () =>
    expect(doubtsOf("Ogre Mercenary, 5th level\nHP 9", "title")).toEqual(["title: Ogre Mercenary"]));
});

describe("what is not more of the foe, or not another", () => {
  const pair = [
    { name: "Curfew", hp: 9 },
    { name: "Overtime", hp: 20 },
  ];
  gives(
    ["The Late Shift\n\nCode Name: Curfew\nReal Name: Paula\nHP 9\n\nCode Name: Overtime\nReal Name: Gene\nHP 20"],
    pair,
  );
  gives(
    [
      `${ODO}\n\nQuick recap for the table:\nFen - HP 20 / SDC 10`,
      ODO.replace("\n", "\nO.C.C. minimums are I.Q. 7 and M.E. 6.\n"),
    ],
    odo,
  );
  gives(
    ["HP 9\nsaves\nvs psionics: 10, +5\nvs magic: 12, +1", "HP 9\nSaves: +5 psionics, +1 magic\nPsionics: Poison:"],
    { hp: 9, saves: { mind: 5, magic: 1 } },
  );
  gives(["MDC: Main body (90), Dome (35)", "MDC\nMain body 90\nDome 35\nAll together 125"], {
    hp: 90,
    tier: "mdc",
    type: "vehicle",
    sections: [{ name: "Dome", capacity: 35 }],
  });
});

describe("where a name ends", () => {
  for (const name of ["Top Hat", "Home Guard"]) gives([`${name}\nHP 9`], { name, hp: 9 });
  gives(["Lt. Cmdr. Ilse Varga\nHP 9"], { name: "Lt. Cmdr. Ilse Varga", hp: 9 });
  gives(["Nib, goblin witch, level 3\nHP 9", "Nib\ngoblin witch.....level 3\nHP 9"], {
    name: "Nib",
    race: "goblin",
    occupation: "witch",
    level: 3,
    hp: 9,
  });
  gives(["Odo Fen\n\nMental: IQ 9, ME 8\nPhysical: PS 12\nHP 20, SDC 10"], odo);
});

describe("marks that mean something", () => {
  gives(["HP 26 -> 31\nStrike +0 -> +1"], { hp: 31, totals: { strike: 1 } });
  test("a name after a mark is a guess", () => expect(doubtsOf(":PROPERTIES:\nHP 9", "title")).toHaveLength(1));
});

describe("a recap is known by giving the same values, however it writes them", () => {
  gives(
    ["For my footer, as of the bridge:\nFen | HP 20/20 | SDC 10/10 | APM 4", "TL;DR 20 HP, 10 SDC, 4 attacks"].map(
      (recap) => `${ODO}\nAttacks: four\n\n${recap}`,
    ),
    { ...odo, attacks: 4 },
  );
});

describe("other names and scores are not the foe's", () => {
  gives(
    [
      "Model Name: Odo Fen\nPilot Name:\nPilot must have at least P.P. 12 and P.E. 10 to fly it.\nHP 9",
      "Common Name: Odo Fen\nScholars' Name: Parietal Revenant\nHP 9",
      "# Odo Fen\nName used in town: Vess\nHP 9",
    ],
    { name: "Odo Fen", hp: 9 },
  );
  gives(["HP 9\nRifle 2D6 (2 000 ft)"], { hp: 9, weapons: [arm("Rifle", "2d6", { delivery: "gun", range: 2000 })] });
});
