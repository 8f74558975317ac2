// Where the reader does not know the layout, it says so of every value.
import { expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";

const marksOf = (text: string) =>
  new Set(readStatBlocks(text).flatMap(({ stretches }) => stretches.map(({ mark }) => mark)));

test.each([
  "Odo\nHP 22\nHas 19 in: IQ, PS\nHas 14 in: PP, PB",
  "Pair\n41 | HP | 30\n52 | SDC | 66\n13/15/10 | IQ/ME/MA | 7/9/12\n17/19/14 | PS/PP/PE | 24/10/19\n+4 | strike | +1\n11 | PB | 6\n3 | x | 4 | 5 | 6 | 7",
])("all is a guess where much was left: %j", (text) => {
  expect(readStatBlocks(text)[0].doubts.map(({ reason }) => reason)).toContain("unfamiliar");
  expect(marksOf(text)).not.toContain("read");
});

test("a story's labels and numbers do not count as left", () => {
  const story =
    "It takes a combined P.S. of 30 to lift him, and he will dodge or parry any strike if he has the initiative.";
  expect(readStatBlocks(`Odo\nHP 22\n${story}`)[0].doubts.map(({ reason }) => reason)).not.toContain("unfamiliar");
});

test.each([
  "(npc (stats (iq 9) (ps 14)) (pools (hp 22) (sdc 30)) (strike +2))",
  "#iq9 #ps14 #hp22 #sdc30 #strike+2",
  "$npc = ['iq' => 9, 'ps' => 14, 'hitPoints' => 22, 'sdc' => 30, 'strike' => 2];",
])("an unknown notation is read without its marks, as a guess: %s", (text) => {
  expect(readStatBlocks(text)).toMatchObject([
    { attributes: { iq: 9, ps: 14 }, hp: 22, sdc: 30, totals: { strike: 2 } },
  ]);
  expect(marksOf(text)).not.toContain("read");
});
