// Weapons' entries, and words that copying or haste has changed.
import { describe, expect, test } from "vitest";
import { arm, each, gives } from "./cases.ts";
import { names, skills } from "./sheet.ts";

describe("a weapon keeps its title through its description", () => {
  gives(
    ["Two toggles and a yard of something.", "Weighted, and thrown.", "They latch on and chew."].map(
      (words) => `HP 9\n\nARSENAL\nCutting Wire\n${words}\nDamage: 2D6\nBonus: +4 to entangle`,
    ),
    { hp: 9, weapons: [arm("Cutting Wire", "2d6")] },
  );
});

describe("what copying does to a text", () => {
  gives(["Race\n: Human\nClass\n: Thief\nHP\n: 9", "Race Human\nO.C.C. Thief\nHP 9"], {
    race: "Human",
    occupation: "Thief",
    hp: 9,
  });
  gives(["HP 9\n+2 parry, *+1 dodge*", "HP: 9_Bonuses:_ +2 parry, +1 dodge"], {
    hp: 9,
    totals: { parry: 2, dodge: 1 },
  });
  gives(["hp: 9ppe: 74", "Hit Ponts: 9\nPPE 74"], { hp: 9, ppe: 74 });
  gives(["HP 9\n+2 to stike, +9 damge"], { hp: 9, totals: { strike: 2, damage: 9 } });
  gives(["HP 9\n+1 vs posion", "HP 9\n+1 save\nvs poison", "HP 9\nPoison: +1 to save"], {
    hp: 9,
    saves: { poison: 1 },
  });
  gives(["HP 9\nSave vs. Horrorfactor +4", "HP 9\nHorror Factor: +4 to save"], { hp: 9, saves: { horror: 4 } });
  gives(["HP 9\nSkills: Cook 30%, Prowl\n45%"], { hp: 9, skills: [{ name: "Cook", percent: 30 }, ...skills] });
  gives(["MDC by location:\nHead [1]:\n   40\nMain Body [2]:\n   145"], {
    hp: 145,
    tier: "mdc",
    type: "vehicle",
    sections: [{ name: "Head", capacity: 40 }],
  });
  test("a model's number is no bonus, and the name after it no slip", () =>
    expect(names("KA-7 Shrike\nMDC 90")).toEqual(["KA-7 Shrike"]));
});

describe("an entry's name is that of the damage in it", () => {
  gives(
    [
      "1. Red Wind: With a sweep of the hand he flays one victim. The victim falls.\nRange: 60 feet\nDamage: 2D6, and the victim loses initiative.",
      "Red Wind - A tight beam, visible as a ripple.\n  Range: 60 feet\n  Damage: 2D6",
      "Red Wind (special): Brown dust that cracks concrete. Range: 60 feet. Damage: 2D6. Three times a day.",
      "Red Wind. Dust, which he can split.\nRange: 60 feet\nDamage: 2D6",
      "Minor: Red Wind\nRange: 60 feet\nDamage: 2D6",
      "Item: Red Wind\nDamage: 2D6\nRange: 60 feet",
      "Red Wind. Range 60 feet, damage 2D6, seven rounds.",
    ].map((entry) => `HP 9\n\nRegalia\n\n${entry}`),
    { hp: 9, weapons: [arm("Red Wind", "2d6", { range: 60, delivery: "gun" })] },
  );
});

describe("words beside a value", () => {
  each(["S.D.C.: 540\nARMOR RATING: 16, natural"], {
    sdc: 540,
    naturalAr: 16,
  });
  gives(["P.P.E.: 2,800, plus 10 for every soldier who runs"], { ppe: 2800 });
  gives(["HP 9\nLevel: Sixteenth", "HP 9\tLevel..: 16"], { hp: 9, level: 16 });
  gives(["HP 9\nClass: Ranger (7th)"], { hp: 9, level: 7, occupation: "Ranger" });
  gives(["HP 9\nPsionics:\ndoesnt believe in them"], { hp: 9 });
});

describe("what is added only sometimes is no part of the dice", () => {
  gives(["HP 9\nKnife 1D6 +1D4 per foe in reach"], { hp: 9, weapons: [arm("Knife", "1d6")] });
});

describe("a line is not taken for more than it is", () => {
  gives(["HP 9\n\nArmament\nParticle Cannon\nThe main gun. It is loud.\n\nRange: 500 ft\nDamage: 2D6"], {
    hp: 9,
    weapons: [arm("Particle Cannon", "2d6", { kind: "energy", delivery: "gun", range: 500 })],
  });
  gives(["HP 9\nLevel three of the mine, in the gallery."], { hp: 9 });
});
