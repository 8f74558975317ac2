// What could as well have been read otherwise is a guess, and a page or a second form is no foe.
import { describe, expect, test } from "vitest";
import { read } from "./cases.ts";

describe("a value that may be meant otherwise is a guess", () => {
  test.each([
    ["HP 9\nWeakness: they are said to fear it and so fire does double damage", "inSentence: fire does double damage"],
    ["HP 9\nWeapons\nBrenner .32 automatic, silenced 2D6", "inSentence: silenced 2D6"],
    ["Odo\nPS 9\nHP 9\n\nWhen The Moon Is Up\nPS 29\nHP 9\nNatural A.R.: 11", "secondPool: Natural A.R.: 11"],
    ["MDC 40\nBite 2D6", "noMega: Bite 2D6"],
    ["HP 9\nMDC 40", "twoTiers: HP 9"],
    ["HP 9\nSave vs insanity +2", "nearSave: Save vs insanity +2"],
    ["HP 9\nAge: 30\nIt flies, Gizmo 2D4 M.D.", "unlabelled: Gizmo 2D4"],
    ["HP 9\nHeight: 7 feet plus 3D6 inches", "qualified: Height: 7 feet plus"],
    ["EYES ONLY\nRace: Human\nSubject's Name: Odo Fen\nHP 9", "title: EYES ONLY"],
    ["HP 9\nA suit of patrol armor (80 M.D.C.) that he can't wear", "inSentence: A suit of patrol armor (80 M.D.C.)"],
    ["HP 9\nSaves: +1 vs psionics\n\nSaves: +9 vs magic, +5 vs psionics", "secondPool: +9 vs magic"],
    ["HP 9\nAttacks per melee: A digger has five", "qualified: Attacks per melee: A digger has five"],
    ["HP 9\nOak lid (A.R. 6, S.D.C. 30)", "unlabelled: S.D.C. 30"],
    [
      "HP 9\nDamage: Claws do 5D6. His chain of office, swung as a flail, does 3D6",
      "inSentence: swung as a flail, does 3D6",
    ],
    ["Pell, the apprentice\nHP 9", "title: Pell, the apprentice"],
  ])("%j", (text, doubt) => expect(read(text)[0].doubts).toContain(doubt));

  test.each([
    "MDC 40\nBite 2D6 S.D.C.",
    "HP 9\nSave vs insanity +2\nSave vs psionics +2",
    "HP 9\nNatural Abilities: can see in the dark, immune to fire",
  ])("and none is in %j", (text) =>
    expect((read(text)[0].doubts ?? []).filter((doubt) => !doubt.startsWith("unknown"))).toEqual([]),
  );
});

describe("one foe is found, with its own name and values", () => {
  const BLOCK = "IQ 12, ME 9, MA 14, PS 13\nHP 22";
  test.each([
    `Odo Fen\nHP 5/22\n\nok here he is\n\nName: Odo Fen\n${BLOCK}`,
    `anyone have a good thief? my players are all 5th level with about\n40 hit points and they are cocky\n\nName: Odo Fen\n${BLOCK}`,
    "Odo Fen\nFrom Ford Wiki\n\nContents [hide]\n1 Figures\n2 M.D.C. by Location\nFigures[edit]\nPS 13\nM.D.C.: 22",
    `# The Vault\n[ Home ] [ Links ]\n\nOdo Fen\n\n${BLOCK}`,
    `# Kev's Rogues\n\nOdo Fen\n\nHe is a thief, and not a good one at that.\n\n${BLOCK}`,
    `Like Quote\n\nHero Name: Odo Fen\n${BLOCK}`,
    `These are for an adult. Elders add 2 attacks and 100 SDC.\n\nOdo Fen\n\nSDC 5\n${BLOCK}`,
    `Odo Fen\n${BLOCK}\n\nGear\n\n## Familiar: Deacon\n\nHP 9, SDC 4, Spd 50. 2 attacks.`,
    `Odo Fen\n${BLOCK}\nSDC 30\n\nShard Spray: 3D4 damage. Costs him 5 S.D.C.`,
    `SURVIVOR NAME: Odo Fen\n${BLOCK}`,
    `Name: Odo Fen\n${BLOCK}\n\nChangelog\n\nlevel 5, rolled 4 HP`,
    `Name: Odo Fen\n${BLOCK}\nSDC 9\nArmor\nName\tA.R.\tS.D.C.\nBlackened leather\t10\t20`,
    `Odo Fen\nEdit\nTalk (0)\n\n${BLOCK}`,
    `6.3 Odo Fen\n${BLOCK}`,
    `1.) Odo Fen\n${BLOCK}`,
    `Senior Member\n\nUpdated for level 5.\n\nHero Name: Odo Fen\n${BLOCK}`,
    `NAME   Odo Fen      OCC   Thief\n${BLOCK}`,
    `Odo Fen\n${BLOCK}\n\nSpells\nName the Dead, 10 PPE`,
    `Odo Fen\n${BLOCK}\n\nMagic Things Found\n2 draughts (restore 2D6 hit points each)`,
    `Odo Fen\n${BLOCK}\n\nThings\n\nStaff 2D4\n\nPet\n\nA heron called Bailiff (11 HP, beak 1D4).`,
    `Name: Odo Fen\n\nDAY FACE\n${BLOCK}\n\nNIGHT FACE\nIQ 12, ME 9, MA 14, PS 25\nHP 74`,
    "Odo Fen\n\n| | Man | Beast |\n| IQ | 12 | 6 |\n| PS | 13 | 28 |\n| HP | 22 | 75 |",
    `Odo Fen\nEDIT\n\nGame Stats\n${BLOCK}`,
    `Name: Odo Fen\nHuman form\n${BLOCK}\n\nTrue shape\nHP 58\nSDC 140`,
    "Odo Fen\nIQ 12, PS 13\n\nHero Form\nHP 22\n\nMortal Form\nHP 8",
  ])("%j", (text) =>
    expect(read(text).map(({ name, hp, attributes }) => [name, hp, attributes.ps])).toEqual([["Odo Fen", 22, 13]]),
  );
});
