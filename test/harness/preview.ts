// `npm run preview`: the built system in the harness, on the sample fight, until it is interrupted.
import { spawn } from "node:child_process";
import { Command, InvalidArgumentError, Option } from "commander";
import { CHOICES, type Choices } from "../../src/rulesets/settings.ts";
import { sampleWorld } from "./sample-world.ts";
import { Server } from "./server/server.ts";
import { BUILT_SYSTEM, readSystem } from "./server/system.ts";

const USUAL_PORT = 30013;
const PLAYERS = ["Player 1", "Player 2"];

function port(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

interface Chosen {
  port?: number;
  ruleset: Choices["ruleset"];
  v14?: boolean;
  open: boolean;
}

const command = new Command("npm run preview --")
  .description("Open the built system in the development harness, on a sample fight.")
  .option("--port <number>", `the loopback port; by default ${USUAL_PORT}, or any free one`, port)
  .addOption(new Option("--ruleset <name>", "the rule set").choices(CHOICES.ruleset).default(CHOICES.ruleset[0]))
  .option("--v14", "behave as Foundry v14 does, in place of v13")
  .option("--no-open", "do not open a browser");

function openBrowser(address: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  // Where there is no browser to open, the printed address will do.
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

export async function preview(args: string[]): Promise<void> {
  const chosen = command.parse(args, { from: "user" }).opts<Chosen>();
  const world = sampleWorld(await readSystem(BUILT_SYSTEM), chosen.ruleset, PLAYERS);
  const settings = { ruleset: chosen.ruleset, welcomed: true };
  const start = (at: number) =>
    Server.start({ users: ["GM"], world, settings, generation: chosen.v14 ? 14 : 13, seed: null, port: at });
  const server = await start(chosen.port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (chosen.port === undefined) return start(0);
    throw new Error(`Port ${chosen.port} is in use. Pick another, or leave --port out.`);
  });
  console.log(`The development preview is at ${server.url}/`);
  for (const user of ["GM", ...PLAYERS]) console.log(`  ${user.padEnd(9)} ${server.addressFor(user)}`);
  console.log("It is a test double, not Foundry, and saves nothing. Keep the GM's tab open. Ctrl+C stops it.");
  if (chosen.open && process.stdout.isTTY && !process.env.CI) openBrowser(`${server.url}/`);
}
