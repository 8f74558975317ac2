// What the tests use of Vitest, on Mocha. Stryker's Mocha runner loads the tests once, where its Vitest runner loads
// them again for every mutant.
import { blameMutant, forgetLoading } from "./worker.ts";

export { expect } from "vitest";

type Body = (...row: unknown[]) => unknown;
type Declare = (title: string, body: Body) => void;

/** Stryker tells tests apart by their titles, so each is given a number. */
let declared = 0;

function from(
  name: "describe" | "it",
  run: (body: Body) => unknown,
): Declare & { each(rows: readonly unknown[]): Declare } {
  const mocha: Declare = Reflect.get(globalThis, name);
  const declare: Declare = (title, body) => mocha(`${title} #${++declared}`, () => run(body));
  const each =
    (rows: readonly unknown[]): Declare =>
    (title, body) => {
      for (const row of rows) declare(title, () => (Array.isArray(row) ? body(...row) : body(row)));
    };
  return Object.assign(declare, { each });
}

export const describe = from("describe", (body) => body());
export const it = from("it", blameMutant);
export const test = it;

Reflect.get(globalThis, "after")(forgetLoading);
