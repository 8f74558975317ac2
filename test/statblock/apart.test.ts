// Labels that do not stand just before their values, forms, and things that stand side by side.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";

const SCORES = { name: "Odo", attributes: { iq: 12, me: 9, ma: 14, ps: 13 }, hp: 22 };

describe("each label gets its own value, and not its neighbour's", () => {
  gives(
    [
      "Odo\n\n12    9     14    13\nIQ    ME    MA    PS\n\nHP 22",
      "Odo\n12\nIQ\n9\nME\n14\nMA\n13\nPS\n22\nHIT POINTS",
      "Odo\n12 IQ  9 ME  14 MA  13 PS\nHP 22",
      "Odo\n12/9/14/13 (iq me ma ps)\nHP 22",
      "Odo\nAttributes, in order (IQ, ME, MA, PS)\n12, 9, 14, 13\nHP 22",
      "Odo\nATTRIBUTES\t\tBonus\tPOOLS\tMax\tCurrent\nIQ\t12\t0\tHP\t22\t22\nME\t9\nMA\t14\nPS\t13",
      "Odo\n\n\tStat\tRolled\tFinal\t\tPool\tMax\tNow\n\tIQ\t11\t12\t\tHP\t22\t5\n\tME\t9\t9\n\tMA\t14\t14\n\tPS\t10\t13",
    ],
    SCORES,
  );
});

describe("forms", () => {
  gives(
    [
      "Name __Odo____  Level __4__\nAlignment  ☐ Principled  ☒ Anarchist  ☐ Diabolic\nHP __22__  Strike +__2__  Parry +____",
      "What is your character called? *\nOdo\nWhat level are you? *\n4\nPick an alignment *\nAnarchist\nHow many hit points? *\n22\nStrike: +2",
      "Odo\nLevel . . . . 4\nAlignment   Anarchist\nHP [##########] 22/22\nplus two to strike",
    ],
    { name: "Odo", level: 4, alignment: "Anarchist", hp: 22, totals: { strike: 2 } },
  );
});

const beside = (left: string[], right: string[]) =>
  left.map((line, at) => (line.padEnd(30) + (right[at] ?? "")).trimEnd()).join("\n");

describe("columns that stand side by side", () => {
  test.each(["M.D.C.: ", "MDC "])("two foes with only %j", (label) => {
    const rows = [
      ["Slag Hound", "Ash Wight"],
      [`${label}120`, `${label}80`],
      ["Attacks: 4", "Attacks: 3"],
      ["Spd: 30", "Spd: 12"],
    ];
    const foes = read(rows.map(([left, right]) => left.padEnd(30) + right).join("\n"));
    expect(foes.map(({ name, hp, attacks }) => [name, hp, attacks])).toEqual([
      ["Slag Hound", 120, 4],
      ["Ash Wight", 80, 3],
    ]);
  });
  const foe = (name, n) => [name, `IQ 1${n}, PS 2${n}`, `HP 3${n}, SDC 4${n}`, `+${n} to strike`];
  const values = (name, n) => ({
    name,
    attributes: { iq: 10 + n, ps: 20 + n },
    hp: 30 + n,
    sdc: 40 + n,
    totals: { strike: n },
  });
  gives([beside(foe("ODO FEN", 1), foe("MIRA VANE", 2))], [values("ODO FEN", 1), values("MIRA VANE", 2)]);
  gives(
    [
      beside(
        ["Oak King", "", "Hit Points: 80", "S.D.C.: 120", "Horror Factor: 11", "P.P.E.: 40"],
        ["Attacks per melee: 4", "Bonuses: +3 to strike, +5 to", "parry, +4 to save vs", "magic.", "Level: 3"],
      ),
    ],
    {
      name: "Oak King",
      hp: 80,
      sdc: 120,
      horrorFactor: 11,
      ppe: 40,
      attacks: 4,
      level: 3,
      totals: { strike: 3, parry: 5 },
      saves: { magic: 4 },
    },
  );
});

describe("tables", () => {
  gives(
    ['Name   Level  HP  SDC\nOdo    4      22  30\nMira   "      18  "'],
    [
      { name: "Odo", level: 4, hp: 22, sdc: 30 },
      { name: "Mira", level: 4, hp: 18, sdc: 30 },
    ],
  );
  gives(
    [
      "HP 9\nSystem\tMega-Damage\tReach\nChin Laser\t3D6\t1200 ft",
      "HP 9\nWeapon\tDmg\tType\tRange ft\nChin Laser\t3D6\tMD\t1200",
      "HP 9\nWeapon 1: Chin Laser\nDmg 1 (MD): 3D6\nRange: 1200 ft",
      "HP 9\nWeapons\nType: Chin Laser\tDam: 3D6 MD\tRng: 1200'",
      "HP 9\nWeapons\nChin Laser\n3D6 M.D.\nreaches 1,200 feet",
    ],
    { hp: 9, weapons: [arm("Chin Laser", "3d6", { kind: "energy", delivery: "gun", pv: "D", range: 1200 })] },
  );
  gives(
    ["Name: Odo\nHP 22\nSDC 30\n\nName     Cost     Range\nn/a", "Name: Odo\nHP 22\nSDC 30\n\nname / base / total"],
    {
      name: "Odo",
      hp: 22,
      sdc: 30,
    },
  );
  gives(
    [
      "M.D.C. by Location:\n  [1] Turret: 75\n  [2] Main Body: 340",
      "MDC by location\nTurret\t75\nTrunk (main body)\t340",
      "Location\tMDC\tLocation\tMDC\nMain Body\t340\tTurret\t75",
    ],
    { type: "vehicle", hp: 340, tier: "mdc", sections: [{ name: "Turret", capacity: 75 }] },
  );
});
