// What people type in haste from a paper sheet: their own gaps, their own short forms, and lists with no heading.
import { describe, expect, test } from "vitest";
import { arm, each, gives, read, worn } from "./cases.ts";
import { names, odo, SHEET, skills } from "./sheet.ts";

describe("a gap that a text puts after several labels is a colon", () => {
  gives(
    [".", ". ", "-", "..  "].map((gap) =>
      ["NAME@Odo", "RACE@Elf", "CLASS@Thief", "HP@9", "PARRY@+5"].join("\n").replaceAll("@", gap),
    ),
    { name: "Odo", race: "Elf", occupation: "Thief", hp: 9, totals: { parry: 5 } },
  );
  gives(["race wolfen\nalinment diabolic\nhp 9"], { race: "wolfen", alignment: "diabolic", hp: 9 });
  gives(["HP 9\nME; 17 MA; 22 PS; 25"], { hp: 9, attributes: { me: 17, ma: 22, ps: 25 } });
  test("but a dash before a bonus's number may be a sign", () =>
    expect(read("Name-Odo\nRace-Elf\nClass-Thief\nHP-9\nInit-1")[0].totals).toBeUndefined());
});

describe("short forms", () => {
  gives(["Algn: Diabolic\nHP 9", "Alig: Diabolic\nHP 9"], { alignment: "Diabolic", hp: 9 });
  gives(["Name: Odo\nAlien: Diabolic\nHP 9"], { name: "Odo", hp: 9 });
  gives(["Hits 9", "H.P.: cur 4, max 9*", "HP:current 4,max 9"], { hp: 9 });
  gives(["HP 9\n5 atts, HtH exp", "HP 9\nNo.Attacks:5\nH-t-H expert"], {
    hp: 9,
    attacks: 5,
    style: "expert",
    trained: true,
  });
  gives(["HP 9\n+3 v magic +2 v poison", "HP 9\nsv +3 magic +2 poison", "HP 9\nPlus 3 vs. magic, plus 2 vs. poison"], {
    hp: 9,
    saves: { magic: 3, poison: 2 },
  });
  gives(
    [
      "Name: Odo\nO.C.C.: Free Agent, L2\nHP 9",
      "Name: Odo\nFree Agent 2nd\nHP 9",
      "Name: Odo\nOCC: Free Agent\nLev 2\nHP 9",
    ],
    {
      name: "Odo",
      occupation: "Free Agent",
      level: 2,
      hp: 9,
    },
  );
  gives(["HP 9\nimm: poison,cold", "HP 9\npoison and cold do nothing to her"], { hp: 9, immune: ["poison", "cold"] });
  gives(["HP 9\nSize level 6,3ft 9in tall", "HP 9\nHt 3'9\"/7'2\""], { hp: 9, height: 3.75 });
  gives(['HP 9\nLongsword "Arrears" =2D6+3'], { hp: 9, weapons: [arm('Longsword "Arrears"', "2d6+3")] });
  gives(["MDC main 110,head 35,treads 50ea(3)"], {
    hp: 110,
    tier: "mdc",
    type: "vehicle",
    sections: [{ name: "head", capacity: 35 }, ...[1, 2, 3].map((at) => ({ name: `tread ${at}`, capacity: 50 }))],
  });
});

describe("a list with no heading is a guess", () => {
  each(["HP 9\nprowl 55, juggling 60"], {
    hp: 9,
    skills: [
      { name: "prowl", percent: 55 },
      { name: "juggling", percent: 60 },
    ],
    doubts: ["unlabelled: prowl 55", "unlabelled: juggling 60"],
  });
  gives(["HP 9\narrows 24, candles 11"], { hp: 9 });
  gives(
    ["HP 9\nISP 40\n\nNudge(5)\nShut door(3)\nFar Ear(8)", "HP 9\nISP 40\nPsionics\nNudge 5\nShut door 3\nFar Ear 8"],
    {
      hp: 9,
      isp: 40,
      powers: [
        { name: "Nudge", pool: "isp", cost: 5 },
        { name: "Shut door", pool: "isp", cost: 3 },
        { name: "Far Ear", pool: "isp", cost: 8 },
      ],
    },
  );
  gives(["HP 9\n\nTorches(5)\nRations(3)\nSpikes(8)"], { hp: 9 });
  gives(["HP 9\nKnife 1d6\nAnchor on a chain 4d6+2 swung low"], {
    hp: 9,
    weapons: [arm("Knife", "1d6"), arm("Anchor on a chain", "4d6+2")],
  });
});

describe("entries with little between them", () => {
  gives(
    ["Prowl 45% / W.P. Axe / W.P. Net", "Prowl 45% W.P. Axe W.P. Net"].map((list) => `HP 9\nSkills: ${list}`),
    { hp: 9, skills: [...skills, { name: "W.P. Axe" }, { name: "W.P. Net" }] },
  );
  gives(
    ["HP 9\nSpells: Needle Rain(12) does a lot, Unlatch(5)", "HP 9\nSpells\nL1: Needle Rain(12ppe) Unlatch(5ppe)"],
    {
      hp: 9,
      powers: [
        { name: "Needle Rain", pool: "ppe", cost: 12 },
        { name: "Unlatch", pool: "ppe", cost: 5 },
      ],
    },
  );
});

describe("what is not the foe", () => {
  gives([`${SHEET}\nVehicle Name: Loose Thread\nMain body 275 MDC, wings 90 each`], odo);
  gives([`${SHEET}\nArmor\nName: Sprinter Mesh\tMDC: 42`], {
    ...odo,
    armour: [worn("Sprinter Mesh", 0, 42, { tier: "mdc" })],
  });
  gives([`${SHEET}\nSkills\nProwl 45%\nOld Hat\n\nPosts: 2719`], { ...odo, skills });
  gives(["MDC:\nBody: 640\nEclipse Armor: 350\nForce Field: 200"], {
    hp: 640,
    tier: "mdc",
    armour: [worn("Eclipse Armor", 0, 350, { tier: "mdc" })],
  });
  test("a horse above its rider's scores has its own kick", () =>
    expect(read(SHEET.replace("\n", "\nHorse: Biscuit, HP 40, SDC 30, kick 2d6\n"))[0].weapons).toEqual(odo.weapons));
  test("a player's machine makes no actor", () =>
    expect(
      names(`${SHEET}XP: 4,100\n\nASSIGNED MECHA\nMDC by location:\nHead 70\nMain Body 320\nGun Pod 2D6 M.D.`),
    ).toEqual(["Odo Fen"]));
  test("a page's tags are no name", () =>
    expect(names("Kilnjack\nNPC: villain dockside\n\nHP 9")).toEqual(["Kilnjack"]));
});
