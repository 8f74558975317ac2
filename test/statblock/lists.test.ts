// Skills, spells, traits and the guesses, and how the text is marked.
import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { cases, each, gives } from "./cases.ts";

describe("what a sheet can hold besides", () => {
  cases([
    [
      "Race: Dwarf O.C.C.: 4th level Soldier Alignment: Aberrant XP: 9,200",
      { race: "Dwarf", occupation: "Soldier", level: 4, alignment: "Aberrant", xp: 9200 },
    ],
    [
      "HP 9\nSkills: Prowl 45%, Language: Elven (80%), Climb 60%/50%, Boxing and Swim: 70% (+5%)",
      {
        hp: 9,
        skills: [
          { name: "Prowl", percent: 45 },
          { name: "Language: Elven", percent: 80 },
          { name: "Climb", percent: 60 },
          { name: "Boxing" },
          { name: "Swim", percent: 70 },
        ],
      },
    ],
    [
      "HP 9\nSpells Known\nLevel 1: Glow (1), Mist\nEmber Bolt (7 P.P.E.): Burns one foe, or two\nPsionics: 30 I.S.P., Far Sight",
      {
        hp: 9,
        isp: 30,
        powers: [
          { name: "Glow", pool: "ppe", cost: 1 },
          { name: "Mist", pool: "ppe" },
          { name: "Ember Bolt", pool: "ppe", cost: 7 },
          { name: "Far Sight", pool: "isp" },
        ],
        doubts: ["noNumber: Mist", "unknown: Burns one foe, or two", "noNumber: Far Sight"],
      },
    ],
  ]);
  each(
    [
      "HP 9\nImmunities: fire, poison\nResistances: cold\nWeakness: silver\nRegeneration: 2D6 HP per melee",
      "HP 9\nNatural Abilities: impervious to fire and toxins, cold does half damage, takes double damage from silver weapons, regenerates 2D6 S.D.C. every round.",
      "HP 9\nImmune to fire and poison\nResistant to cold\nVulnerable to silver\nRegenerates 2D6 per round",
    ],
    { hp: 9, immune: ["fire", "poison"], resistant: ["cold"], vulnerable: ["silver"], regenerates: "2d6" },
  );
  gives(
    [
      "not immune to fire",
      "immune to fire while in water",
      "impervious to normal fire",
      "regenerates 2D6 per hour",
      "regenerates 2D6 per round if buried",
    ].map((words) => `HP 9\nAbilities: ${words}`),
    { hp: 9 },
  );
});

test.each([
  ["Dire Wolf\nHP 9\nBite 2D6", "quadruped"],
  ["Wolf Rider\nHP 9", undefined],
  ["Old Bear\nHP 9\nAxe 2D6", undefined],
  ["Skarn\nRace: Ice Dragon\nHP 9", "dragon"],
  ["Cave Spider\nHP 9", "manyLegged"],
  ["Gorp\nHP 9\nBeak 1D6", "bird"],
  ["Gorp\nHP 9\nWing buffet 1D6, sword 2D6", "wingedHumanoid"],
  ["Grey Ooze\nHP 9", "formless"],
  ["Gorp\nHP 9\nConstrict 2D6", "serpent"],
])("the body plan of %j is guessed", (text, plan) => expect(readStatBlocks(text)[0].bodyPlan).toBe(plan));

test("each stretch is marked as read, guessed or not read", () => {
  const [{ stretches }] = readStatBlocks("Orc\nPS 3D6, Spd 9 (30 swimming)\nAge: 40");
  expect(stretches.filter(({ mark }) => mark).map(({ mark, text }) => `${mark}: ${text}`)).toEqual([
    "read: Orc",
    "guessed: PS 3D6",
    "read: Spd 9",
    "unread: (30 swimming)",
    "unread: Age: 40",
  ]);
});
