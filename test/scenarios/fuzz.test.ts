import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { differences } from "../../src/scenario/check.ts";
import { ScenarioFault } from "../../src/scenario/fault.ts";
import { readScenarios } from "../../src/scenario/read.ts";
import { replay } from "../../src/scenario/replay.ts";

const CASES = new URL("cases/", import.meta.url);
const samples = readdirSync(CASES).flatMap((file) => JSON.parse(readFileSync(new URL(file, CASES), "utf8")));
const SEEDED = { seed: 20, numRuns: 1500 };

/** Any text either plays to finite numbers or is refused in one line. */
function expectPlayedOrRefused(text: string) {
  try {
    for (const scenario of readScenarios(text).scenarios) {
      const result = replay(scenario);
      differences(scenario.expect, result);
      expect(JSON.stringify([result.steps, Object.values(result.fighters)])).not.toContain("null");
    }
  } catch (error) {
    if (!(error instanceof ScenarioFault)) throw error;
    expect(error.message).toMatch(/^[^\n]+$/);
  }
}

function slots(value, found = []) {
  if (typeof value !== "object" || value === null) return found;
  for (const key of Object.keys(value)) slots(value[key], found).push([value, key]);
  return found;
}

const seen = samples.flatMap((sample) => slots(sample).map(([parent, key]) => [key, parent[key]]));
const odd = fc.constantFrom(0, -1, 1e9, 1e300, 0.5, "", "__proto__", "constructor", null, true, [], {});

test("a scenario with one value replaced, or one key moved in from elsewhere", () => {
  const change = fc.oneof(fc.tuple(fc.constant(null), fc.oneof(odd, fc.jsonValue())), fc.constantFrom(...seen));
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.nat(), change, (sample, at, [newKey, value]) => {
      const copy = structuredClone(sample);
      const places = slots(copy);
      const [parent, key] = places[at % places.length];
      parent[newKey === null || Array.isArray(parent) ? key : newKey] = value;
      expectPlayedOrRefused(JSON.stringify(copy));
    }),
    SEEDED,
  );
});

test("a file with a stretch of its text replaced", () => {
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n-.e0159d \u00a0“'.split("")), maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.nat(), fc.nat(4), noise, (sample, at, cut, put) => {
      const text = JSON.stringify(sample);
      expectPlayedOrRefused(text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
    }),
    SEEDED,
  );
});
