// Prints, as JSON, how the time to read stat blocks grows with texts that are made to be slow.
import { STATBLOCK_LIMITS } from "../../src/statblock/block.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";

const IN_A_LINE = [
  "she enjoys +3 to strike, and her mop does 2D6, ",
  "(",
  "(a) ",
  "HP 1, ",
  "1",
  "1D6+",
  "+1 strike ",
  "a",
  "Aa ",
  "a, ",
  "a: ",
  "a\t",
  '"',
  "<b ",
  "bite 1D6, ",
  "Aa 10% ",
  "Aa (1) ",
  "a  ",
  "☐ a ",
  "a __",
  "{a=1} ",
  "Aa (HP 1, PS 1) ",
  "same as a, ",
  "|| a ",
  "1Aaa",
  "HP: 1Aaa: ",
  "Race: a HP: 1 ",
  "~~a~~ ",
  "cook 22 ",
];
const LINES = [
  "Orc",
  "PS 1",
  "+1 strike",
  "AR 1, SDC 1",
  "Arm: 5\nMain Body: 9",
  "Name: a",
  ",a,b",
  "Spells\nGlow (1)",
  "<p>a</p>",
  "Axe\nDamage: 1D6",
  "Prowl 10%",
  "1\nIQ",
  "HP 1                PS 1",
  "Aa 1 HP\nBb 1 HP",
  "Same as above, but",
  "<div><b>",
  "Home",
  "Aa\n1",
  "IQ 1 ME 1 MA 1 PS 1 PP 1 HP 1\n\nHis Box\nSDC 5\n",
  "\\item[a] {",
  "prowl 55",
  "HP 2\nAttacks: 3",
  "Race: a\n",
  "   a  b\nx  1  2",
];
const MOST_LINES = 4000;

/** Each gives its text at a share of its full size. */
const TEXTS = [
  ...IN_A_LINE.map((piece) => ({
    name: `long lines of ${JSON.stringify(piece)}`,
    textOf: (share: number) => {
      const line = piece.repeat((share * (STATBLOCK_LIMITS.line - 10)) / piece.length);
      return `HP 1\n${`Skills: ${line}\n${line}\n`.repeat(19)}`;
    },
  })),
  ...LINES.map((line) => ({
    name: `many lines of ${JSON.stringify(line)}`,
    textOf: (share: number) => `HP 1\n${`${line}\n`.repeat(share * MOST_LINES)}`,
  })),
];

/** Milliseconds of processor time: the least of three readings, which other work on the machine changes little. */
function timeOf(text: string): number {
  const times = [1, 2, 3].map(() => {
    const start = process.cpuUsage();
    readStatBlocks(text);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

const results = TEXTS.map(({ name, textOf }) => {
  const long = timeOf(textOf(1));
  return { name, long, ratio: long / timeOf(textOf(0.1)) };
}).toSorted((a, b) => b.ratio - a.ratio);

console.log(
  JSON.stringify({
    worst: results[0].name,
    ratio: results[0].ratio,
    longest: Math.max(...results.map(({ long }) => long)),
  }),
);
