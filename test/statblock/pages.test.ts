// A sheet has more on it than its owner, and a page more than the sheet.
import { describe, expect, test } from "vitest";
import { arm, gives, read, worn } from "./cases.ts";
import { names } from "./sheet.ts";

const ODO = "Odo Fen\nIQ 9, ME 8, PS 12\nHP 20\n";
const odo = { name: "Odo Fen", attributes: { iq: 9, me: 8, ps: 12 }, hp: 20 };
const after = (texts: string[], values = {}) =>
  gives(
    texts.map((text) => ODO + text),
    { ...odo, ...values },
  );

describe("what someone keeps is no foe, and gives nothing", () => {
  after(
    ["His mount:", "Her Pet", "Odo's Horse", "HIRELINGS / ANIMALS", "Familiar: Audit (barn owl)"].map(
      (heading) => `\n${heading}\nIQ 3, PS 30\nHP 36\nAttacks: 2\nBite 1D4\nBonuses: +4 dodge. Immune to poison.`,
    ),
  );
  test("but the next foe is one", () =>
    expect(names(`${ODO}\nHis mount\nHP 36\n\nAda Roe\nIQ 7, ME 7, PS 7\nHP 9`)).toEqual(["Odo Fen", "Ada Roe"]));
});

describe("a pool with a name of its own does not make a foe of the heading above it", () => {
  after(["\nPERSONAL ISSUE\nFlight Hardsuit: 45 M.D.C."], {
    armour: [worn("Flight Hardsuit", 0, 45, { tier: "mdc" })],
  });
  after(["\nTotin'\nFrock coat: 28 MDC"], { armour: [worn("Frock coat", 0, 28, { tier: "mdc" })] });
  test("and one with none does", () =>
    expect(names(`${ODO}\nGun Drone\nM.D.C.: 45`)).toEqual(["Odo Fen", "Gun Drone"]));
});

describe("the page is not the name", () => {
  gives(
    [
      "Back to Main\tNew Spells\tHouse Rules\tE-Mail Me\n\n",
      "dustbunny\nNewbie\nso i made a 3rd lvl guy. the class needs at least IQ 9 and PS 10 so im good\n\nName: ",
      "Subject: [list] NPC: a thief (LONG)\n\nName: ",
    ].map((above) => above + ODO),
    odo,
  );
  test.each([
    "Odo Fen\n\nSpecifications\nHP 20",
    "Quote\nno way\n\nOdo Fen\n\nAlignment: Anarchist\n\nAs Milton\nHP 20",
    "Codename: Odo Fen\n-----\nName: unknown\nHP 20",
    "Handle: Odo Fen\nHP 20",
    "The Ninth Province\nHome\nAdventure Log\nWiki\nMaps\n\nOdo Fen\nA thief, and poor\n\nAuthor: jo\nPC\n\nHP 20",
    "ROGUES GALLERY\n==========\n\nOdo Fen\n\nHP 20",
    "NPC - Odo Fen, night manager of a motel\nHP 20",
    "Odo Fen (a dozen in the house, 1D4 awake)\nHP 20",
  ])("%j", (text) => expect(names(text)).toEqual(["Odo Fen"]));
  test("a word that may be a rank is a guess", () =>
    expect(read("____\n\nENGINEER\nObb\nPlayed by: Carl\nHP 20")[0].doubts).toContain("title: ENGINEER"));
});

describe("a page's foot does not break what it falls into", () => {
  after(["Skills: Prowl 45%, Language: French\n\nThe Netbook  Page 15\n\n85%, Sewing 30%"], {
    skills: [
      { name: "Prowl", percent: 45 },
      { name: "Language: French", percent: 85 },
      { name: "Sewing", percent: 30 },
    ],
  });
  test("and is listed", () =>
    expect(read("HP 9\n+2 to strike, +3 to\n\nNetbook - page 3\n\nparry")).toEqual([
      { hp: 9, totals: { strike: 2, parry: 3 }, doubts: ["unknown: Netbook - page 3"] },
    ]));
});

describe("a number in a line is kept", () => {
  gives(["Weight: 2 tons\n6.5 Feet tall\nHP 9"], { hp: 9, height: 6.5 });
  test("a worn armour's M.D.C. does not make its wearer one of mega-damage", () =>
    expect(read("Armor: Vest (MDC 40)\nIn an S.D.C. setting he has HP 12")[0].hp).toBe(12));
  test("a footnote is no count", () =>
    expect(read("MDC by location:\nSkirt (2): 110\nMain Body: 200\n(2) The skirt is rubber.")[0].sections).toEqual([
      { name: "Skirt", capacity: 110 },
    ]));
});

describe("other wordings", () => {
  after(["Race: Human, or so he says"], { race: "Human" });
  after(["Bonuses, human: +2 parry\nBonuses, boar: +4 parry"], { totals: { parry: 2 } });
  after(["+2 to pull her punch"], { totals: { pull: 2 } });
  after(["Saves: +2 magic and poison", "In either form he's +2 vs magic and poison"], {
    saves: { magic: 2, poison: 2 },
  });
  after(["Saves\nHorror factor varies / +2"], { saves: { horror: 2 } });
  after(["Magic: Knows only Snuff Lantern (3)", "\nPrayin'\nSnuff Lantern: 3 PPE"], {
    powers: [{ name: "Snuff Lantern", pool: "ppe", cost: 3 }],
  });
  after(["Weapons: long sword (enchanted, 2D6)"], { weapons: [arm("long sword", "2d6")] });
  after(
    [
      "WEAPON  DAMAGE  RANGE  NOTES\nAxe  1d8  --  was her dad's, and his dad's before\nBelaying pin  1d6  --\nKnife  1d4  --  has 3",
    ],
    {
      weapons: [arm("Axe", "1d8"), arm("Belaying pin", "1d6", { kind: "blunt" }), arm("Knife", "1d4")],
    },
  );
});
