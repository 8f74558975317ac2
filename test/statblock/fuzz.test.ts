import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isRefusal } from "../../src/rules/facts.ts";
import { FIGHTER } from "../../src/scenario/format.ts";
import { BLOCK_POOLS, RANGES } from "../../src/statblock/block.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { formula } from "../rules/builders.ts";

const SEEDED = { seed: 6, numRuns: Number(process.env.RUNS ?? 1000) };
const SAMPLE = readFileSync(new URL("samples/warband.txt", import.meta.url), "utf8");
const PIECES = [
  ...new Set(SAMPLE.split(/(?<=[ \n])/)),
  ..."(),:;|\t\n-+/x.\"'0".split(""),
  "\n\n",
  "AR",
  "9999999999",
  "d",
  "MDC ",
  "per level",
  "Name: ",
  "constructor",
  "Height 6",
];

const OF_A_FIGHTER = Object.keys(RANGES)
  .filter((key) => key !== "xp" && key !== "horrorFactor")
  .concat("attributes", "tier", "nature", "trained");

/** Any text is refused, or gives foes that a scenario would take. */
function expectSound(text: string) {
  const blocks = readStatBlocks(text);
  if (isRefusal(blocks)) return;
  for (const { name: _, text: own, doubts, totals, saves, weapons, armour, ppe, isp, ...figures } of blocks) {
    const pools = { ...figures, ppe, isp };
    for (const pool of BLOCK_POOLS) if (pool in pools) formula(String(pools[pool] ?? 0));
    for (const { damage } of weapons) formula(damage);
    v.parse(FIGHTER, {
      ...Object.fromEntries(Object.entries(figures).filter(([key]) => OF_A_FIGHTER.includes(key))),
      hp: 1,
      sdc: 1,
      bonuses: totals,
      armour: armour.map(({ ar, sdc }) => ({ ar, sdc })),
    });
    expect(Object.values(saves).every(Number.isInteger)).toBe(true);
    expect(
      figures.stretches
        .map((stretch) => stretch.text)
        .join("")
        .trim(),
    ).toBe(own);
    expect(doubts.filter((doubt) => !own.replace(/\t+/g, " ").includes(doubt.text))).toEqual([]);
  }
}

test("the words of a stat block in any order", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }), (pieces) =>
      expectSound(pieces.join("")),
    ),
    SEEDED,
  );
});

test("a stat block with a stretch replaced by anything", () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(30), fc.string({ unit: "binary" }), (at, cut, put) =>
      expectSound(SAMPLE.slice(0, at) + put + SAMPLE.slice(at + cut)),
    ),
    { ...SEEDED, numRuns: SEEDED.numRuns / 4 },
  );
});

test("no number goes missing: each is read, or else listed", () => {
  const word = fc.constantFrom(
    ...PIECES.filter((piece) => !/\d/.test(piece)),
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
    1,
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 25, size: "max" }), (words) => {
      // Each number is different, and none can be added to the next.
      const text = words.map((one, index) => (one === 1 ? ` ${50 + index}; ` : one)).join("");
      const blocks = readStatBlocks(text);
      if (isRefusal(blocks)) return;
      const kept = JSON.stringify(blocks.map(({ text: _, stretches: __, ...block }) => block));
      // In `SDC: PE + 55` the number is kept as a part of the pool.
      const addends = blocks.flatMap((block) =>
        BLOCK_POOLS.flatMap((pool) => Object.values(block.attributes).map((score) => block[pool] - score)),
      );
      const missing = [...text.matchAll(/(\+ *)?(\d+)/g)].filter(
        ([, plus, number]) => !kept.includes(number) && !(plus && addends.includes(Number(number))),
      );
      expect(missing.map(([typed]) => typed)).toEqual([]);
    }),
    SEEDED,
  );
});

test("a block reads the same however it is typed", () => {
  const SPELLINGS = {
    hp: ["Hit Points", "H.P.", "HP", "Health Points"],
    sdc: ["S.D.C.", "SDC"],
    ppe: ["P.P.E.", "PPE"],
    naturalAr: ["Nat. A.R.", "Natural AR"],
    attacks: ["Attacks per Melee", "Attacks"],
    pp: ["P.P.", "PP"],
    pe: ["P.E.", "PE"],
    spd: ["Spd.", "Speed"],
    strike: ["Strike"],
    parry: ["Parry"],
  };
  const style = fc.record({
    order: fc.shuffledSubarray(Object.keys(SPELLINGS), { minLength: 10 }),
    values: fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 10, maxLength: 10 }),
    spelling: fc.nat(3),
    gap: fc.constantFrom(": ", ":", " ", " : ", "\t", " | ", " = ", ":\u00a0"),
    between: fc.constantFrom("\n", "\r\n", ", ", "; ", "  ", "\t", " | ", "\n\n", ". "),
    casing: fc.constantFrom("toString", "toUpperCase", "toLowerCase"),
  });
  fc.assert(
    fc.property(style, ({ order, values, spelling, gap, between, casing }) => {
      const typed = order.map(
        (key, at) =>
          `${SPELLINGS[key][spelling % SPELLINGS[key].length]}${gap}${/strike|parry/.test(key) ? "+" : ""}${values[at]}`,
      );
      const { pp, pe, spd, strike, parry, ...figures } = Object.fromEntries(order.map((key, at) => [key, values[at]]));
      expect(readStatBlocks(`Orc\n${typed.join(between)[casing]()}`)).toMatchObject([
        { name: "Orc", ...figures, attributes: { pp, pe, spd }, totals: { strike, parry }, doubts: [] },
      ]);
    }),
    { ...SEEDED, numRuns: SEEDED.numRuns / 2 },
  );
});

test("a text of as many stretches as the limits allow", () => {
  const [{ hp, stretches }] = readStatBlocks(`HP 1\n${`${"a\t".repeat(2400)}\n`.repeat(40)}`);
  expect([hp, stretches.length > 150_000]).toEqual([1, true]);
}, 60_000);
