import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { closeBrowser } from "./browser.ts";
import { Table, type TableOptions } from "./table.ts";

export type { Seat } from "./seat.ts";
export { atWrite } from "./server/faults.ts";
export type { PlacedToken, Table } from "./table.ts";

afterAll(closeBrowser, 60_000);

/** Opens a table for the running test. It closes when the test ends, and fails the test if any client logged an error. */
export async function openTable(options: TableOptions = {}): Promise<Table> {
  const table = await Table.open(options);
  onTestFinished(async () => {
    await table.close();
    expect(table.errors, "errors logged by clients").toEqual([]);
  }, 60_000);
  return table;
}

/** One table for all the tests of a file or a `describe`. A client's error fails the test in which it was logged. */
export function sharedTable(options: TableOptions = {}, setUp?: (table: Table) => Promise<void>): { table: Table } {
  const shared = {} as { table: Table };
  beforeAll(async () => {
    shared.table = await Table.open(options);
    await setUp?.(shared.table);
  });
  afterEach(() => expect(shared.table.takeErrors(), "errors logged by clients").toEqual([]));
  afterAll(() => (shared.table as Table | undefined)?.close());
  return shared;
}
