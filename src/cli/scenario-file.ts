import { ScenarioFault } from "../scenario/fault.ts";
import type { Scenario } from "../scenario/format.ts";
import { readScenarios, type ScenarioFile } from "../scenario/read.ts";
import { BadInput } from "./bad-input.ts";
import { readTextFile } from "./text-file.ts";

/** Reads a scenario file and uses it. A fault in either is bad input, and names the file. */
export async function withScenarios<T>(path: string, use: (file: ScenarioFile) => T): Promise<T> {
  const text = await readTextFile(path);
  try {
    return use(readScenarios(text));
  } catch (error) {
    if (!(error instanceof ScenarioFault)) throw error;
    throw new BadInput(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}

/** Prints a result for each scenario, in the shape of the file: one, or an array. */
export async function printResults(path: string, run: (scenario: Scenario, index: number) => object): Promise<void> {
  const output = await withScenarios(path, ({ scenarios, many }) => {
    const results = scenarios.map((scenario, index) => run(scenario, index));
    return many ? results : results[0];
  });
  console.log(JSON.stringify(output, null, 2));
}
