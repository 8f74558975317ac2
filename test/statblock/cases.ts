import { expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";

/** Each block with only what it has, and its doubts as `reason: text`. */
export function read(text: string) {
  return readStatBlocks(text).map(({ text: _, doubts, ...block }) => {
    const all = { ...block, doubts: doubts.map(({ reason, text: typed }) => `${reason}: ${typed}`) };
    return Object.fromEntries(
      Object.entries(all).filter(
        ([, value]) => value !== "" && (typeof value !== "object" || Object.keys(value).length > 0),
      ),
    );
  });
}
export const cases = (rows: [string, object][]) =>
  test.each(rows)("%j", (text, expected) => expect(read(text)).toEqual([expected].flat()));
export const each = (texts: string[], expected: object) => cases(texts.map((text) => [text, expected]));
export const arm = (name, damage, more = {}) => ({ name, damage, kind: "edged", delivery: "melee", ...more });
export const worn = (name, ar, sdc, more = {}) => ({ name, ar, sdc, slot: "body", ...more });
