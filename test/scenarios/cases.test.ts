import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { differences } from "../../src/scenario/check.ts";
import { readScenarios } from "../../src/scenario/read.ts";
import { replay } from "../../src/scenario/replay.ts";

const CASES = new URL("cases/", import.meta.url);

describe.each(readdirSync(CASES))("%s", (file) => {
  const { scenarios } = readScenarios(readFileSync(new URL(file, CASES), "utf8"));

  test.each(scenarios.map((scenario) => [scenario.name, scenario] as const))("%s", (_, scenario) => {
    expect(scenario.expect.size).toBeGreaterThan(0);
    expect(differences(scenario.expect, replay(scenario))).toEqual([]);
  });
});
