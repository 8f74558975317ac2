import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACTOR_SHAPES } from "../../src/foundry/data/actor-shapes.ts";
import { faultsIn } from "../../src/foundry/data/faults.ts";
import { ITEM_SHAPES } from "../../src/foundry/data/item-shapes.ts";
import { complete, mend } from "../../src/foundry/data/mend.ts";
import { parsePool, rollText } from "../../src/foundry/data/pool-dice.ts";
import { PLAIN_PROFILE } from "../../src/rules/fighter.ts";
import { coverageFaults } from "../../src/views/coverage.ts";
import { readPoints } from "../../src/views/sheet/typed.ts";

describe("what is typed in a pool that holds 8 of 20", () => {
  const bounds = { least: -100, most: 20 };

  test.each([
    ["12", 4],
    [" 8 ", 0],
    ["-3", -3],
    ["− 3", -3],
    ["+5", 5],
    ["=-2", -10],
    ["１０", 2],
    ["0", -8],
  ])("%j changes it by %i", (typed, points) => {
    expect(readPoints(typed, 8, bounds)).toBe(points);
  });

  test.each([
    ["", "typedBlank"],
    ["abc", "typedUnread"],
    ["1e3", "typedUnread"],
    ["2.5", "typedFraction"],
    ["21", "typedOverFull"],
    ["=-101", "typedRange"],
  ])("%j is refused as %s", (typed, reason) => {
    expect(readPoints(typed, 8, bounds)).toMatchObject({ reason });
  });

  test("a value below zero, left as it is, is no wound", () => {
    expect(readPoints("-4", -4, bounds)).toBe(0);
  });
});

describe("stored data", () => {
  const junk = (shape) =>
    shape.kind === "group"
      ? fc.oneof(
          {
            weight: 4,
            arbitrary: fc.record(
              Object.fromEntries(Object.entries(shape.fields).map(([key, field]) => [key, junk(field)])),
              { requiredKeys: [] },
            ),
          },
          fc.jsonValue({ maxDepth: 1 }),
        )
      : fc.jsonValue({ maxDepth: 2 });

  test.each(Object.entries({ ...ACTOR_SHAPES, ...ITEM_SHAPES }))(
    "of a %s is made sound from anything, and then left alone",
    (_type, shape) => {
      const property = fc.property(junk(shape), (value) => {
        const sound = complete(shape, value);
        // Unreadable dice are kept, for their owner to see and correct.
        expect(faultsIn(shape, sound).filter(({ refusal }) => !refusal.reason.startsWith("formula"))).toEqual([]);
        expect(complete(shape, sound)).toEqual(sound);
      });
      fc.assert(property, { seed: 1, numRuns: 40 });
    },
  );

  test("gains no keys when only part of it is mended", () => {
    expect(mend(ACTOR_SHAPES.npc, { attributes: { ps: "+18" } })).toEqual({ attributes: { ps: 18 } });
  });

  test("has each fault found by its path", () => {
    const faults = faultsIn(ITEM_SHAPES.style, { grade: "grandmaster", levels: [{ level: 0 }, { attacks: "1.5" }] });
    expect(faults.map(({ path, refusal }) => `${path.join(".")} ${refusal.reason}`)).toEqual([
      "grade fieldChoice",
      "levels.0.level fieldLow",
      "levels.1.attacks fieldFraction",
    ]);
  });
});

describe("a pool's dice", () => {
  const attributes = { ...PLAIN_PROFILE.attributes, pe: 14, me: 17 };

  test.each([
    ["P.E. + 2D6", "0 + 2d6 + 14"],
    ["1d6 X 10", "0 + 1d6 * 10 + 0"],
    ["200 + 4D6x10", "0 + 4d6 * 10 + 200"],
    ["ME x 2 + d4", "0 + 1d4 + 34"],
  ])("%s rolls %s", (typed, rolled) => {
    expect(rollText(parsePool(typed, attributes))).toBe(rolled);
  });

  test("P.P.E. is no attribute", () => {
    expect(parsePool("P.P.E. + 1d6", attributes)).toMatchObject({
      reason: "formulaUnread",
      details: { text: "P.P.E. + 1d6" },
    });
  });
});

test("a table's gaps and overlaps are found within what its dice can roll", () => {
  const faults = (formula, ...ranges) =>
    coverageFaults((key) => `${key} {ranges}`, {
      name: "",
      formula,
      rows: ranges.map(([from, to]) => ({ from, to, effects: [] })),
    });
  expect(faults("2d6", [1, 7], [8, 20])).toEqual([]);
  expect(faults("2d6", [3, 6], [6, 9])).toEqual(["SNP.editor.gap 2, 10–12", "SNP.editor.overlap 6"]);
  expect(faults("1d4+10")).toEqual(["SNP.editor.gap 11–14"]);
});
