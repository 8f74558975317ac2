// npm test [-- VITEST ARGUMENT…]. The last line is always "N passed, N failed".
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { buildAll } from "./build/system.ts";
import { needChromium } from "./chromium.ts";
import { ROOT } from "./project.ts";
import { type Tally, tally, VITEST_REPORT } from "./tally.ts";
import { runTool } from "./tools.ts";

const REPORT = join(ROOT, ".cache", "test-report.json");

function runTests(args: string[], env: NodeJS.ProcessEnv = {}): Tally {
  rmSync(REPORT, { force: true });
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`];
  const succeeded = runTool("vitest", "vitest", ["run", ...reporters, ...args], env);
  const report = existsSync(REPORT)
    ? v.parse(VITEST_REPORT, JSON.parse(readFileSync(REPORT, "utf8")))
    : { testResults: [] };
  return tally(report, succeeded);
}

function complain(error: unknown): void {
  console.error(`\n${error instanceof Error ? error.message : String(error)}\n`);
}

async function testAll(args: string[]): Promise<Tally> {
  try {
    await buildAll();
  } catch (error) {
    complain(error);
    return { passed: 0, failed: 1 };
  }
  if (/--project[= ]unit/.test(args.join(" ")) && !args.join(" ").includes("browser")) return runTests(args);
  try {
    return runTests(args, { SNP_CHROMIUM: needChromium() });
  } catch (error) {
    // With no browser the other tests still run, and the run still fails.
    const { passed, failed } = runTests(["--project=unit", ...args]);
    complain(error);
    return { passed, failed: failed + 1 };
  }
}

const { passed, failed } = await testAll(process.argv.slice(2));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
