import * as v from "valibot";

/** The part of Vitest's JSON report that is counted. */
export const VITEST_REPORT = v.object({
  testResults: v.array(v.object({ status: v.string(), assertionResults: v.array(v.object({ status: v.string() })) })),
});
export type Report = v.InferOutput<typeof VITEST_REPORT>;

export interface Tally {
  passed: number;
  failed: number;
}

/** A file that fails with no failed test (it did not load, or a hook threw) counts as one failure, as does a crash. */
export function tally({ testResults }: Report, runSucceeded: boolean): Tally {
  let [passed, failed] = [0, 0];
  for (const { status, assertionResults } of testResults) {
    const count = (wanted: string): number => assertionResults.filter((test) => test.status === wanted).length;
    passed += count("passed");
    failed += Math.max(count("failed"), status === "failed" ? 1 : 0);
  }
  return { passed, failed: Math.max(failed, runSucceeded ? 0 : 1) };
}
