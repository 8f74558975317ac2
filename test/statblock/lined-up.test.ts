// What is lined up by hand, with as many tabs or spaces as it takes.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";

describe("several tabs between a label and its value are one gap", () => {
  gives(
    [
      "Name:\t\tOdo Fen\nHit Points:\t9\nAttacks:\t\t5\nStrike:\t\t\t+2",
      "name\t\tOdo Fen\nhp\t\t9\nattacks\t\t5\nstrike\t\t+2",
      "Odo Fen\n\tHit Points:\t9\n\tAttacks:\t\t5\n\tStrike\t\t\t+2",
    ],
    { name: "Odo Fen", hp: 9, attacks: 5, totals: { strike: 2 } },
  );
  test("in a list by location too", () =>
    expect(read("M.D.C. by Location:\n\tSensor Mast\t\t\t35\n\tMain Body\t\t\t310")[0]).toMatchObject({
      hp: 310,
      sections: [{ name: "Sensor Mast", capacity: 35 }],
    }));
  test.each(["M.D.C. by Location:\n\tHead\t-\t35\n\tMain Body\t-\t310", "MDC\tMain body\t310\n\tHead\t\t35"])(
    "%j",
    (text) => expect(read(text)[0]).toMatchObject({ hp: 310, sections: [{ name: "Head", capacity: 35 }] }),
  );
  gives(["HP\t9\t30\nKO\t\t19"], { hp: 9 });
});

describe("a colon or a dash can stand between the tabs", () => {
  gives(
    [
      "NAME\t\t:\tOdo Fen\nHIT POINTS\t:\t9\nPARRY\t\t:\t+2",
      "Name\t\t= Odo Fen\nHP\t\t= 9\nParry\t\t= +2",
      "Name-\t\tOdo Fen\nHP-\t\t9\nParry-\t\t+2",
    ],
    {
      name: "Odo Fen",
      hp: 9,
      totals: { parry: 2 },
    },
  );
  gives(["HP 9\nWeakness:\tCold does double damage\nRegeneration\t\t1D6 hit points each melee"], {
    hp: 9,
    vulnerable: ["cold"],
    regenerates: "1d6",
  });
});

describe("values can stand in the first column", () => {
  gives(["HP 9\nBonuses\n\t+5\tinitiative\n\t+6\tstrike\n\t+1\tdodge"], {
    hp: 9,
    totals: { initiative: 5, strike: 6, dodge: 1 },
  });
});

test("a head that says the same twice is of two tables", () =>
  expect(read("HP 9\n\nSpells\t\tPPE\t\tSpells\t\tPPE\nHush\t\t3\t\tUnlatch\t\t6")[0].powers).toEqual([
    { name: "Hush", pool: "ppe", cost: 3 },
    { name: "Unlatch", pool: "ppe", cost: 6 },
  ]));

test("foes' columns need not line up", () =>
  expect(read("\t\t\tRatter\t\tBoarhound\nAlignment\t\tAnarchist\tDiabolic\nHit Points\t\t8\t\t26")).toEqual([
    { name: "Ratter", alignment: "Anarchist", hp: 8 },
    { name: "Boarhound", alignment: "Diabolic", hp: 26 },
  ]));

test("nor need each of their rows have a number, or follow the last", () =>
  expect(read("\t\tOdo Fen\t\tPia\nRace\t\tElf\t\t\tOrc\nClass\t\tThief\t\tCook\n\nHP\t\t8\t\t\t26")).toEqual([
    { name: "Odo Fen", race: "Elf", occupation: "Thief", hp: 8 },
    { name: "Pia", race: "Orc", occupation: "Cook", hp: 26 },
  ]));

describe("beside a parry, Str is the strike", () => {
  gives(["Name\tHP\tStr\tPar\nOdo\t9\t+1\t+2"], { name: "Odo", hp: 9, totals: { strike: 1, parry: 2 } });
});

test("a row of cells is a weapon by its name and its dice", () =>
  expect(read("HP 9\n\nSpear\t50 ft\t2D6\t1 per melee\nLong Prod\t\t1D6 SDC")[0]).toMatchObject({
    weapons: [
      { name: "Spear", damage: "2d6", range: 50 },
      { name: "Long Prod", damage: "1d6" },
    ],
  }));

describe("a blank cell shows by where the others stand", () => {
  test("under a blank corner", () =>
    expect(
      read(
        [
          "HP 9",
          "",
          "             Dmg     Strike   Range",
          "Cleaver      3d6       +4",
          "Crossbow     2d8                420'",
        ].join("\n"),
      )[0].weapons,
    ).toEqual([
      arm("Cleaver", "3d6", { bonuses: { strike: 4 } }),
      arm("Crossbow", "2d8", { delivery: "bow", range: 420 }),
    ]));
  gives(
    [
      ["HP 9", "", "        rolled   mods   final", "P.P.      17             17", "P.S.       9      +2     11"].join(
        "\n",
      ),
      [
        "HP 9",
        "",
        "        rolled   skills   TOT",
        "P.S.       9      +2      11",
        "P.P.      17              17",
      ].join("\n"),
    ],
    { hp: 9, attributes: { ps: 11, pp: 17 } },
  );
  test("with a rule below the head", () =>
    expect(
      read(
        [
          "Location     M.D.C.   Called shot?",
          "-----------  -------  ----",
          "Head         75       yes",
          "Main Body    230      no",
        ].join("\n"),
      )[0],
    ).toMatchObject({ hp: 230, sections: [{ name: "Head", capacity: 75 }] }));
});

describe("a table ends where its rows do", () => {
  gives(["HP 9\nstrike  dodge\n+4      +1\nsabre   4d6"], {
    hp: 9,
    totals: { strike: 4, dodge: 1 },
    weapons: [arm("sabre", "4d6")],
  });
});

describe("a form's blanks and hints are no values", () => {
  gives(
    [
      "HP 9\nStrike _____   Parry _+2__",
      "HP 9\nInit --    Parry +2",
      "HP 9\nDamage Bonus:\nHTH Damage Bonus:\nParry: +2\nAlignment: [pick one, no evil]",
    ],
    {
      hp: 9,
      totals: { parry: 2 },
    },
  );
  gives(["Name....... Odo Fen        Race...... Elf\nHP 9"], { name: "Odo Fen", race: "Elf", hp: 9 });
});

test("a column headed M.D. is of mega-damage", () =>
  expect(
    read("HP 9\n\n#  Weapon  M.D.  Range  Payload  Who\n1  Laser   3D6   900 ft  20       gunner")[0].weapons,
  ).toMatchObject([{ damage: "3d6", pv: "D", range: 900 }]));

test("two faces with one mind are two forms", () =>
  expect(read("Name: Odo\n\n\tDay Face\tNight Face\nIQ\t12\t12\nME\t14\t14\nHP\t27\t68")).toMatchObject([
    { name: "Odo", hp: 27 },
  ]));
