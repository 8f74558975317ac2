import { expect, test } from "vitest";
import { atWrite, openTable, type Table } from "../harness/vitest.ts";

async function runCheck(table: Table) {
  const { gm } = table;
  await (await gm.showTab("settings")).getByRole("button", { name: "Run the Self-Check" }).click();
  const check = gm.page.locator("#snp-self-check");
  await check.getByRole("button", { name: "Run", exact: true }).click();
  await check.getByRole("button", { name: "Copy the Report" }).click({ timeout: 120_000 });
  await table.settle();
  return (await gm.run(() => window.harness.copied)) ?? "";
}

const stored = (table: Table) =>
  Object.entries(table.save().documents).filter(([name, all]) => name !== "Setting" && all.length > 0);

test.each([
  [13, "fantasy"],
  [14, "simple"],
  [14, "persona"],
] as const)("every check passes in v%i under %s, and the world is left as it was", async (generation, ruleset) => {
  const table = await openTable({ generation, canvas: ruleset !== "persona", settings: { ruleset } });
  const before = stored(table);
  const report = await runCheck(table);
  expect(report).not.toContain("FAIL");
  expect(report).toMatch(/^17 passed, 0 failed$/m);
  expect(stored(table)).toEqual(before);
  if (generation === 13) expect(await table.gm.axe("#snp-self-check")).toEqual([]);
});

test("a check that fails is named with its cause, and what was made is still removed", async () => {
  const table = await openTable();
  const before = stored(table);
  table.faults.onWrite = atWrite(2, "fail", ({ documentName }) => documentName === "Token");
  expect(await runCheck(table)).toMatch(/FAIL {2}Temporary actors.*\n +Injected fault/);
  expect(stored(table)).toEqual(before);
});
