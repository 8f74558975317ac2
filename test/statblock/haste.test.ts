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

describe("a misspelt label is put right where that is safe", () => {
  gives(["Atributes (as a man): PS 12\nHieght: 6 ft\nAttacks per mele: 5\nHorrer Factor: 10"], {
    attributes: { ps: 12 },
    height: 6,
    attacks: 5,
    horrorFactor: 10,
  });
  gives(["HP 9\nRail Gun\nSecundary Purpose: Defence\nDamage - 2D6\nMaximum Efective Range - 800 ft"], {
    hp: 9,
    weapons: [arm("Rail Gun", "2d6", { delivery: "gun", range: 800 })],
  });
  gives(["HP 9\nHeights: 6 ft\nSkulls: Three"], { hp: 9 });
});

describe("a sheet that has been edited", () => {
  gives(["HP: [s]98[/s] [s]108[/s] 119", "HP: ~~98~~ ~~108~~ 119", "HP: 98 now 119"], {
    hp: 119,
  });
  gives(["HP 9\nKnife 1d6\n~~Chain blade: 3d8~~ lost"], { hp: 9, weapons: [arm("Knife", "1d6")] });
  gives(["HP 19 SDC 9 PPE 58 +7 (lv2) = 65"], { hp: 19, sdc: 9, ppe: 65 });
  gives(["HP 9\nStrike +2 Parry 3+1 = +4"], { hp: 9, totals: { strike: 2, parry: 4 } });
  gives(["HP 9\nfrom PP: +1 strike\nTOTAL: 6 attacks, +3 strike"], { hp: 9, attacks: 6, totals: { strike: 3 } });
  test("a number that the value may have become makes a guess of it", () =>
    expect(read("HP 9\nAttacks: 4, 5 with boxing")[0].doubts).toContain("twoForms: Attacks: 4"));
});

describe("the order and the setting of a post", () => {
  gives(["[21:03] <badger> Name: Odo\n[21:04] <badger> hp 9 strike+4"], { name: "Odo", hp: 9, totals: { strike: 4 } });
  gives(["Lurker\n\nIQ 9, ME 8, MA 7\nHP 9\n\nName: Odo\nAttacks: 4"], {
    name: "Odo",
    attributes: { iq: 9, me: 8, ma: 7 },
    hp: 9,
    attacks: 4,
  });
  gives([`${SHEET}\noh right\nshe also has a stoat called Pim (6 hp)`], odo);
  gives(["HP 9\nFive attacks. Bonuses +1 strike. Saves +3 magic"], {
    hp: 9,
    attacks: 5,
    totals: { strike: 1 },
    saves: { magic: 3 },
  });
  gives(["HP 9\nHeight: 2.4 m (8 ft)"], { hp: 9, height: 8 });
  gives(["HP 9\n\nHarpoon Gun\nDamage: the plain harpoon does 3D6, the exploding kind 6D6"], {
    hp: 9,
    weapons: [arm("Harpoon Gun", "3d6")],
  });
  gives(["MDC by location:\nHead - 120 / hidden\nMainbody - 680 / 820"], {
    hp: 680,
    tier: "mdc",
    type: "vehicle",
    sections: [{ name: "Head", capacity: 120 }],
  });
});

describe("marks and remarks beside a value", () => {
  gives(["HP: <del>8</del> 9", "HP 9\nSkills:\nThis post has been edited by ferrous wheel"], {
    hp: 9,
  });
  gives(["HP 9\nWeapons\nNose Laser. Fixed forward. Mega-damage is 2D6", "HP 9\nNose Laser\nMEGA-DAMMAGE: 2D6"], {
    hp: 9,
    weapons: [arm("Nose Laser", "2d6", { kind: "energy", delivery: "gun", pv: "D" })],
  });
  gives(["hp: 9\nrace: Elf # a secret"], { hp: 9, race: "Elf (a secret)" });
  gives(["HP 9\nXP: 14,200 + 850 (mill) + 1,100 = 16,150"], { hp: 9, xp: 16150 });
  gives(["HP 9\nSpells\nLevels 1-3: Tally (1)"], { hp: 9, powers: [{ name: "Tally", pool: "ppe", cost: 1 }] });
  gives(["HP 9\nWorn: Courier Mesh\nM.D.C. by Location:\nHelmet: 30\nMain Body: 40"], {
    hp: 9,
    armour: [worn("Courier Mesh", 0, 40, { tier: "mdc" })],
  });
});
