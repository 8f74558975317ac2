import { expect, test } from "vitest";
import { soakInProcess } from "./in-process.ts";

test("600 exchanges under faults: none lost, doubled or stuck", { timeout: 120_000 }, async () => {
  const score = await soakInProcess("ci", 600);
  expect(score).toMatchObject({ lost: 0, doubled: 0, stuck: 0 });
  expect(score.faults).toBeGreaterThan(score.exchanges);
});

test("without receipts the soak fails", { timeout: 120_000 }, async () => {
  expect((await soakInProcess("ci", 1, false)).doubled).toBeGreaterThan(0);
});
