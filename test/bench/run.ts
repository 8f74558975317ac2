// `npm run -s bench`. It exits with 0 whatever the figures are: they are benchmarks, and not timed tests.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../../scripts/project.ts";
import { measureClient } from "./client.ts";

const OUT = join(ROOT, ".cache/bench");

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: {
    ssr: true,
    outDir: OUT,
    target: "node20",
    rolldownOptions: { input: ["test/bench/timings.ts", "test/bench/memory.ts", "test/bench/statblocks.ts"] },
  },
});

function run(file: string, ...args: string[]) {
  return JSON.parse(execFileSync(process.execPath, [join(OUT, file), ...args], { encoding: "utf8" }));
}

const short = (value: number) => Number(value.toPrecision(3));
const { microseconds: us, ...ratios } = run("timings.js");
const [few, many] = [run("memory.js", "10000"), run("memory.js", "100000")];
const reading = run("statblocks.js");
const { startup, writes, bytes, trips } = await measureClient();

const ROWS = [
  ["exchangeVsDice", ratios.exchangeVsDice, 1, `${short(us.exchange)} µs, over ${short(us.dice)} µs`],
  ["oddsVsDice", ratios.oddsVsDice, 150, `${short(us.odds)} µs, over ${short(us.dice)} µs`],
  ["turnAt10x", ratios.turnAt10x, 12, `${short(us.turnOf200)} µs, over ${short(us.turnOf20)} µs`],
  ["simulateMemoryAt10x", many / few, 1.2, `${short(many)} MB, over ${short(few)} MB`],
  ["writesPerHit", writes.length, 7, writes.join(", ")],
  ["bytesPerHit", bytes, 4000, "the stored message, with its four rolls"],
  ["tripsToNextTurn", trips, 4, "from the defender's answer"],
  ["blastAt10x", ratios.blastAt10x, 12, `${short(us.blastOf200)} µs, over ${short(us.blastOf20)} µs`],
  ["statblockAt10x", reading.ratio, 20, `${reading.worst}; the slowest text took ${short(reading.longest)} ms`],
  ["startupGzipKb", startup.player, 120, `a GM loads ${short(startup.gm)} in all`],
] as const;

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [key, value, target, detail] of ROWS) {
  console.log(
    `${key.padEnd(20)} ${`${short(value)}`.padStart(6)} ${value <= target ? "within" : "  OVER"} ${`${target}`.padEnd(4)} ${detail}`,
  );
}
console.log(JSON.stringify(Object.fromEntries(ROWS.map(([key, value]) => [key, short(value)]))));
