// A sheet gives the figures of its owner's belongings too, under headings that its author made up.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";
import { BEAST, names, odo, SCHOOLING, SHEET, skills } from "./sheet.ts";

describe("what stands within a sheet is no foe, and the rest of the sheet is its owner's", () => {
  gives(
    [
      `Parsnip\n${BEAST}`,
      `~ The Only One He Talks To ~\nParsnip, nine years old.\n${BEAST}`,
      "Second Notice\nCrew: 1\nMDC by location:\nMain Body - 220\nCab - 80\nRail gun 1D4x10 MD\n",
      "::: Four Wheels :::\nA.R. 14\nS.D.C. 450\nSpeed 130 mph\nMachinegun 5D6\n",
      "The Voice\nAlignment: Diabolic\nIQ 16\nME 20\nMA 14\nSDC 400\n",
      `Gnat\nMDC 8\nAttacks: 1\n\nParsnip\n${BEAST}`,
    ].map((within) => `${SHEET}\n${within}${SCHOOLING}`),
    { ...odo, skills },
  );
  test("it is listed", () =>
    expect(read(`${SHEET}\nParsnip\n${BEAST}${SCHOOLING}`)[0].doubts).toContain("belonging: HP 32, SDC 40"));
  gives([`${SHEET}\nParsnip\nHP 32\nAttacks: 2\n\nHard Feet\nKick 4D6\n${SCHOOLING}`], { ...odo, skills });
});

describe("what ends a sheet is no foe if its title or its first words say whose it is, or it does not fight", () => {
  gives(
    [
      `What Lives In His Apron\n${BEAST}`,
      `Parsnip\nA grey mare.\n${BEAST}`,
      "The Money Pit\nSDC 320\nSpeed: 24 knots",
    ].map((last) => `${SHEET}\n${last}`),
    odo,
  );
});

describe("one sheet stays one", () => {
  test.each([
    "Hero Name: Odo Fen\nIQ 9, ME 8, MA 7, PS 12, Spd 9\n\n== Durability ==\nHP 46\n\n== Vehicle ==\nA.R. 7, S.D.C. 425, top speed 85 mph",
    "Odo Fen\nThief 7\tHP 44/44\tSDC 31/31\t5 attacks\n\nFull Name: Odo Fen\nHit Points 44\nSDC 31",
    "Odo Fen\nMDC 900\n\nThe Slag Netbook 27\n\nHauberk of Keys: Armor linked from keys. M.D.C.: 1,400",
  ])("%j", (text) =>
    expect(read(text).map(({ name, armour = [] }) => [name, armour[0]?.ar ?? 0])).toEqual([["Odo Fen", 0]]),
  );
});

describe("a log tells what once was", () => {
  gives(
    [
      `${SHEET}\nRolls\n2nd: H.P. 1d6 = 3\n3rd: H.P. 1d6 = 6`,
      `${SHEET}\nJan - Level 1. Hit Points 12, 3 attacks\nApr - Level 2. Hit Points 15, 3 attacks`,
      `${SHEET}\ns12 - it had horror factor 14`,
      `${SHEET}\nVehicle\nA flatbed. A.R. 7, S.D.C. 420, 70 mph downhill.`,
    ],
    odo,
  );
});

describe("what is not plainly the owner's is not read in silence", () => {
  const doubtsOf = (text: string) => read(text)[0].doubts.join();
  test("a second form's A.R. and S.D.C.", () =>
    expect(doubtsOf("Ada\nHP 9, SDC 4\n\nTransformed\nArmor S.D.C.: 320, A.R.: 15")).toMatch(/elsewhere: A\.R\.: 15/));
  test("the weapons below a machine's speed", () =>
    expect(
      doubtsOf(
        `${SHEET}\nAssigned Mecha: tail no. 304\nHead - 60\nMain Body - 275\n\nSpeed: Mach 3\n\nWeapons:\nGun pod - 4D6 MD`,
      ),
    ).toMatch(/(?:elsewhere|belonging): Gun pod/));
  gives([`${SHEET}\nWar Mount\nName: Auntie\n${BEAST}`], odo);
  gives(
    ["Name\tHP\nOdo\t20\nAda\t9\n\n### Odo\n\nTall.\n\nKnife 1D6\n\n### Ada\n\nShort."],
    [
      { name: "Odo", hp: 20, weapons: [arm("Knife", "1d6")] },
      { name: "Ada", hp: 9 },
    ],
  );
  gives(["HP 9\n\n-----\nIII. ISSUED\n-----\nOld pistol, with silencer\n   Damage: 2D6"], {
    hp: 9,
    weapons: [arm("Old pistol", "2d6", { delivery: "gun" })],
  });
  test.each(["Saturday, 12 May 2012\nOdo Fen", "Gods of the Steppe >\nOdo Fen", "= Odo Fen\n\n== Profile"])(
    "the name in %j",
    (above) => expect(names(`${above}\n\nHP 9`)).toEqual(["Odo Fen"]),
  );
});

describe("a mount's list by location is the mount's", () => {
  gives(
    [`${SHEET}\nMOUNT\nReceipt, a robot\nM.D.C. by Location:\nHead: 40\nMain Body: 160\nAttacks: 3\nKick: 2D6 M.D.`],
    odo,
  );
});

describe("the rest of a sheet makes no foe, and a ride takes only its own lines", () => {
  gives([`${SHEET}\nRecord of advancement\n2nd, turn 19. Hit Points 12.\n3rd, turn 44. Hit Points 16.`], odo);
  gives([`${SHEET}\nRIDE\nBad Idea\nMDC 70\t140 mph\nNose laser: 4d6 MD`], odo);
  gives([`${SHEET}\nGear\n\nStiletto - 1D4\nHover bike (70 M.D.C., 140 mph), stolen.`], {
    ...odo,
    weapons: [...odo.weapons, arm("Stiletto", "1d4")],
  });
  test("though a page's words stand in its middle", () => {
    const sheet = SHEET.replace("Attacks: 4", "\nSubscribe Now\n\nAttacks: 4");
    expect(names(`${sheet}\nThe pigeon is not getting stats. He has 2 hit points.`)).toEqual(["Odo Fen"]);
  });
});
