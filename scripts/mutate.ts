// Mutation testing, which is too slow for CI: `npm run mutate -- AREA [--every N] [--workers N] [FILE…]`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { ROOT, script, sources, write } from "./project.ts";

/** The newest that runs on Node 20. It is installed only when asked for, so that no other command waits for it. */
const STRYKER = "9.6.1";
const HOME = join(ROOT, ".cache/stryker");

/** What is mutated, and the tests that have to notice. Those that take seconds each are left out. */
const AREAS = {
  rules: { code: ["src/rules", "src/rulesets"], tests: ["test/rules", "test/scenarios/cases", "test/sheets/creation"] },
  commit: { code: ["src/combat"], except: /order|battlefield/, tests: ["test/combat"] },
  order: { code: ["src/combat/order", "src/combat/battlefield"], tests: ["test/order"] },
  scenario: { code: ["src/scenario"], tests: ["test/scenarios"] },
  statblock: { code: ["src/statblock"], tests: ["test/statblock"] },
};
const SLOW_TESTS = ["**/properties.test.ts", "**/fuzz.test.ts", "**/command.test.ts"];

/** A sample is every Nth stretch of this many lines. */
const STRETCH = 25;

function install(): void {
  if (existsSync(join(HOME, STRYKER))) return;
  const dependencies = { "@stryker-mutator/core": STRYKER, "@stryker-mutator/vitest-runner": STRYKER };
  write(join(HOME, "package.json"), JSON.stringify({ private: true, dependencies }));
  // Without its peers, it finds the project's own Vitest.
  const command = "npm install --legacy-peer-deps --ignore-scripts --loglevel=error";
  if (spawnSync(command, { cwd: HOME, shell: true, stdio: "inherit" }).status !== 0)
    throw new Error("Stryker could not be installed.");
  write(join(HOME, STRYKER), "");
}

function targetsOf(area: keyof typeof AREAS, only: string[], every: number): string[] {
  const { code, except } = { except: /^$/, ...AREAS[area] };
  const files = code
    .flatMap((folder) => sources(folder, ".ts"))
    .filter(({ path }) => !except.test(path) && (only.length === 0 || only.includes(path)));
  if (every === 1) return files.map(({ path }) => path);
  // Each file's sample depends on its name alone, so that an edit to one file leaves the others' as they were.
  return files.flatMap(({ path, text }) =>
    Array.from({ length: Math.ceil(text.split("\n").length / STRETCH) }, (_, at) => at)
      .filter((at) => (at + path.length) % every === 0)
      .map((at) => `${path}:${at * STRETCH + 1}-${(at + 1) * STRETCH}`),
  );
}

function mutate(area: keyof typeof AREAS, only: string[], options: { every: string; workers: string }): void {
  install();
  const vitest = join(HOME, `${area}.vitest.js`);
  const include = AREAS[area].tests.flatMap((start) => [`${start}/**/*.test.ts`, `${start}.test.ts`]);
  write(
    vitest,
    `export default ${JSON.stringify({ test: { include, exclude: SLOW_TESTS, isolate: false, testTimeout: 60_000 } })};`,
  );
  const config = join(HOME, `${area}.json`);
  const settings = {
    testRunner: "vitest",
    vitest: { configFile: vitest },
    mutate: targetsOf(area, only, Number(options.every)),
    // A constant of a module can be mutated only by loading and running every test again.
    ignoreStatic: true,
    ignorePatterns: [".cache", "dist", "docs"],
    // A second run tries only what has changed, or has new tests.
    incremental: true,
    incrementalFile: `reports/${area}.json`,
    concurrency: Number(options.workers),
    reporters: ["progress-append-only", "clear-text", "html"],
    clearTextReporter: { reportMutants: false, reportTests: false },
    htmlReporter: { fileName: `reports/${area}.html` },
  };
  write(config, JSON.stringify(settings));
  const command = join(HOME, "node_modules/@stryker-mutator/core/bin/stryker.js");
  process.exitCode = spawnSync(process.execPath, [command, "run", config], { cwd: ROOT, stdio: "inherit" }).status ?? 1;
}

await script(() => {
  new Command("npm run mutate --")
    .addArgument(new Argument("<area>").choices(Object.keys(AREAS)))
    .argument("[file...]", "only these files of the area")
    .option("--every <n>", `only every Nth stretch of ${STRETCH} lines`, "1")
    .option("--workers <n>", "how many run at once", "1")
    .action(mutate)
    .parse();
});
