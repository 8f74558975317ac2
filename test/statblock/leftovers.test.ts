// What a foe still lacks is picked out of its sentences, as a guess.
import { describe, expect, test } from "vitest";
import { arm, cases, gives, read, worn } from "./cases.ts";

const after = (texts: string[]) => texts.map((text) => `HP 9\n${text}`);
const weapons = (text: string) => read(`HP 9\n${text}`)[0].weapons?.map(({ name, damage }) => `${name} ${damage}`);

describe("bonuses", () => {
  gives(
    after([
      "She enjoys a bonus of +3 to strike and +4 to parry.",
      "Her bonuses, with P.P. figured in, are +3 to strike and +4 to parry.",
      "With everything added in she has a +3 to strike, along with a +4 to parry.",
      "She fights coolly, striking at +3 and parrying at +4.",
      "Her strike bonus is +3 and her parry is +4.",
      "Bonuses on foot: +3 to strike, +4 to parry",
      "Bonuses: +3 to strike, and +4 to parry because of her many arms.",
      "Bonuses: +3 to strike, an additional +2 to dodge in flight, +4 to parry",
    ]),
    { hp: 9, totals: { strike: 3, parry: 4 } },
  );
  gives(
    after([
      "Bonuses: +3 to strike, but they are -2 to dodge.",
      "Strike +3\nPenalties: Big feet mean she is -2 to dodge.",
    ]),
    {
      hp: 9,
      totals: { strike: 3, dodge: -2 },
    },
  );
  gives(
    after([
      "Saves: As a master psychic he needs a 10 or better to save vs psionics, and is +5 on top of that.",
      "Saves: needs 10 vs psionics (+5)",
      "Years of study have left him with a +5 to save against psionics.",
    ]),
    { hp: 9, saves: { mind: 5 } },
  );
  cases([
    [
      "HP 9\nShe enjoys a bonus of +3 to strike",
      { hp: 9, totals: { strike: 3 }, doubts: ["unknown: She enjoys a bonus of", "sentence: +3 to strike"] },
    ],
  ]);
});

describe("but not one that is someone else's, or for some occasion", () => {
  gives(
    after([
      "When cornered she enjoys a bonus of +3 to strike and +4 to parry.",
      "Those who follow her enjoy a bonus of +3 to strike.",
      "Her pony has a bonus of +3 to dodge.",
      "With the axe in hand she enjoys a bonus of +3 to strike.",
      "Frenzy: She enjoys a bonus of +3 to strike and +4 to parry.",
      "She also enjoys a further +3 to strike.",
      "She enjoys a bonus of +3 on initiative, but only from ambush.",
      "She enjoys a bonus of +3 to strike against the undead.",
      "Shoot off the mast and it is left at -6 to strike.",
      "Bonuses in flight: +3 to strike, +4 to dodge",
    ]),
    { hp: 9 },
  );
});

describe("training", () => {
  gives(
    after([
      "Mrs. Thorne-Vasey has six attacks per melee.",
      "Combat: No formal training, but six (6) attacks per melee round from years in the ring.",
      "Combat Abilities: Six attacks per melee, one of which may be her breath.",
      "The heron makes but six attacks in a melee.",
      "Attacks per melee: 4 from training, +2 from boxing, for a total of 6",
    ]),
    { hp: 9, attacks: 6 },
  );
  gives(
    after([
      "A leap is slow and counts as two attacks per melee.",
      "When enraged the old brute has six attacks per melee.",
      "Her pony is well schooled and has two attacks per melee.",
    ]),
    { hp: 9 },
  );
  gives(after(["A natural 18, 19 or 20 is a critical strike, and a natural 19 or 20 will also knock a man out."]), {
    hp: 9,
    critOn: 18,
    knockoutOn: 19,
  });
  gives(after(["He only ever learned basic hand to hand in the army."]), { hp: 9, trained: true, style: "basic" });
});

describe("a weapon is the thing that its sentence is about", () => {
  test.each([
    ["Weapons: Odo's favourite weapon is an iron-shod boat hook that does 2D6 damage.", "iron-shod boat hook 2d6"],
    ["Weapons: He also drags around a parking meter that does 2D6 damage.", "parking meter 2d6"],
    ["Weapons: A pair of brass dividers as long as a sword (2D6)", "brass dividers 2d6"],
    ["Weapons: He has a jar of steel chopsticks, which he throws for 2D6.", "steel chopsticks 2d6"],
    ["Weapons: His ring of keys, swung on its chain, inflicts 2D6.", "ring of keys 2d6"],
    ["Weapons: Her pride is the Arc Derringer, which throws a bolt of lightning for 2D6.", "Arc Derringer 2d6"],
    ["Damage: Twice per day he can hurl live coals up to 90 feet for 2D6.", "live coals 2d6"],
    ["The Last Anchor: A black anchor on forty links of chain. It does 2D6 M.D.", "The Last Anchor 2d6"],
    ["If she ever gets a good hold of you she will bite for 2D6.", "bite 2d6"],
  ])("%s", (text, weapon) => expect(weapons(text)).toEqual([weapon]));
  test.each(["Big flashlight, 1D6 as a club", "Brass censer on a chain (1D6)", "12 gauge from under the desk, 1D6"])(
    "%s is an entry",
    (text) => expect(weapons(`Knife 1D4\n${text}`)).toEqual(["Knife 1d4", `${text.replace(/(?:,| \().*/, "")} 1d6`]),
  );
  test.each([
    "Natural Abilities: Sees in the dark. Holy water does 2D6 per vial.",
    "Hates the Sun: Sunlight does 2D6 M.D. to it each round.",
    "Her pony has a vicious kick that is good for 2D6.",
  ])("%s is none", (text) => expect(weapons(text)).toBeUndefined());
  test("nor is a burst on the next line", () =>
    expect(weapons("Weapons\nSpike Gun\nDamage: 4D6 MD short burst\n1D4x10 MD long burst")).toEqual(["Spike Gun 4d6"]));
  test("and another setting is none", () =>
    expect(
      weapons("Weapons\nSpike Gun\nDamage: 5D6 per burst, or if she is thrifty she fires an old rivet for 1D4."),
    ).toEqual(["Spike Gun 5d6"]));
});

describe("armour", () => {
  gives(
    after(["Coat of Hulls: Armor pieced together out of a hundred ships. It has 2,000 M.D.C. and mends at dawn."]),
    {
      hp: 9,
      armour: [worn("Coat of Hulls", 0, 2000, { tier: "mdc" })],
    },
  );
  gives(
    after([
      "Storm Suit: Yellow, quilted armour from the co-op, which was charmed to A.R. 12 with 65 S.D.C. by a friend.",
    ]),
    {
      hp: 9,
      armour: [worn("Storm Suit", 12, 65)],
    },
  );
  gives(after(["Value: A suit of armor can be made from the hide, and it has 70 M.D.C. when new."]), { hp: 9 });
});

describe("skills and powers", () => {
  gives(after(["She is a capable hand at Tracking (65%) and has picked up Basic Radio at 80% on the road."]), {
    hp: 9,
    skills: [
      { name: "Tracking", percent: 65 },
      { name: "Basic Radio", percent: 80 },
    ],
  });
  gives(
    after(["He may use Know the Guest for 4 I.S.P., Lock Every Door for 10, and at need Hush, which costs 3 P.P.E."]),
    {
      hp: 9,
      powers: [
        { name: "Know the Guest", pool: "isp", cost: 4 },
        { name: "Lock Every Door", pool: "isp", cost: 10 },
        { name: "Hush", pool: "ppe", cost: 3 },
      ],
    },
  );
  gives(after(["Anyone who hears it may try Land Navigation at 40% to get home."]), { hp: 9 });
});

describe("traits", () => {
  gives(
    after(["Acid, on the other hand, does double damage.", "Acid gets in between the plates and does double damage"]),
    {
      hp: 9,
      vulnerable: ["acid"],
    },
  );
  gives(after(["Poison and disease have no effect on her whatsoever.", "It can't be harmed by poison or disease."]), {
    hp: 9,
    immune: ["poison", "disease"],
  });
  gives(after(["Half damage from fire and cold, poison does nothing to her"]), {
    hp: 9,
    resistant: ["fire", "cold"],
    immune: ["poison"],
  });
  gives(after(["Normal fire, oddly, does half damage.", "While it sleeps, cold, oddly, does double damage."]), {
    hp: 9,
  });
  gives(after(["Its wounds close at a rate of 2D6 hit points per melee round."]), { hp: 9, regenerates: "2d6" });
});

describe("a sentence that opens with a condition, or with someone else, gives nothing", () => {
  gives(
    after([
      "While in water, it is immune to fire.",
      "In this form he has seven attacks per melee and regenerates 2D6 hit points per melee.",
      "Against anyone who owes her money she does a critical on a 17 or higher.",
      "Guests who have eaten her soup take half damage from fire.",
      "The wearer takes half damage from energy weapons.",
      "Any drone within 300 feet of her is immune to psionics.",
      "A female guarding eggs is +4 on initiative.",
      "Familiar - A gecko called Smudge, who is oddly immune to heat and sleeps in the kiln.",
    ]),
    { hp: 9 },
  );
});

describe("what has an A.R. and is too big to wear is no armour", () => {
  gives(
    after([
      "Old flatbed (A.R. 6, S.D.C. 350)",
      "Station wagon (A.R. 6, S.D.C. 300)",
      "A sedan with concealed plating (A.R. 14, 150 S.D.C.)",
    ]),
    { hp: 9 },
  );
});

test("a spell that makes a creature begins no foe", () =>
  expect(
    read("Odo\nHP 9, 4 attacks\n\nSpells\nMirror Twin (25 P.P.E.) - It has 20 Hit Points and three attacks per melee."),
  ).toHaveLength(1));

describe("other habits of typing", () => {
  gives(after(["Sword 2-12 damage"]), { hp: 9, weapons: [arm("Sword", "2d6")] });
  gives(after(["Alignment: Animal; treat as anarchist", "Real name: · Alignment anarchist"]), {
    hp: 9,
    alignment: "anarchist",
  });
  gives(after(['<img src="a.jpg" align="right">']), { hp: 9 });
  gives(after(["Psionics: Far Sight \\(2\\)"]), { hp: 9, powers: [{ name: "Far Sight", pool: "isp", cost: 2 }] });
  gives(["HP: 9\tArmor (MDC): 55"], { hp: 9, armour: [worn("", 0, 55, { tier: "mdc" })] });
  gives(
    [
      "4.1  Odo Fen\nHP 9",
      "Odo Fen R.C.C. submitted by Pia\nHP 9",
      "Somebody asked for things that live in mills. Here you go.\nUsual rules, use it all you want but be kind.\n\nOdo Fen\nHP 9",
    ],
    {
      name: "Odo Fen",
      hp: 9,
    },
  );
  test("columns are lined up with as many tabs as it takes", () =>
    expect(
      read(
        "HP 9\n\nWEAPONS\t\t\tDMG\t\tRANGE\tSHOTS\nLongacre hunting bow\t3D6+2\t\t200'\t18\nHoldout bow\t\t2D4\t\t50'\t8",
      )[0].weapons,
    ).toEqual([
      arm("Longacre hunting bow", "3d6+2", { delivery: "bow", range: 200 }),
      arm("Holdout bow", "2d4", { delivery: "bow", range: 50 }),
    ]));
  test("a machine's class is its kind, and no occupation", () =>
    expect(read("Class: Light Hauler\nMain Body: 90 M.D.C.\nTurret: 40")[0]).toEqual({
      hp: 90,
      tier: "mdc",
      type: "vehicle",
      sections: [{ name: "Turret", capacity: 40 }],
      doubts: ["unknown: Class: Light Hauler"],
    }));
});
