// Runs a TypeScript file, first installing the development tools if they are missing or out of date.
// Plain JavaScript with no dependency, because it is the first thing to run in a fresh clone.
//
//   node scripts/run.js [--from-here] FILE [ARGUMENT…]
//
// npm starts a script in the checkout's root; --from-here goes back to where the user stands.
import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} folder
 * @returns {{ version?: string, engines?: { node: string }, devDependencies?: Record<string, string> }}
 */
function packageIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  } catch {
    return {};
  }
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  const supported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  if (!supported) stop(`Strike & Parry needs Node 20.19, or 22.12 and later. This is Node ${process.versions.node}.`);
}

function installTools() {
  const wanted = Object.entries(packageIn(root).devDependencies ?? {});
  if (wanted.every(([name, version]) => packageIn(join(root, "node_modules", name)).version === version)) return;
  // `npm ci` empties the folder first, which through a link would be another checkout's.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop("node_modules is a link, and does not match package.json. Install the tools where it points.");
  }
  console.error("Installing the development tools…");
  // The flags undo what an outer `npm pack --dry-run`, `npm install --global` or NODE_ENV passes down.
  // Its output goes to stderr, since `npm pack --json` and `npm run -s replay` own stdout.
  const command = "npm ci --include=dev --ignore-scripts --no-dry-run --no-global --no-json --loglevel=error";
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) stop("The tools could not be installed. Check the connection to the npm registry and try again.");
}

checkNode();
installTools();
(await import("tsx/esm/api")).register();

const fromHere = process.argv[2] === "--from-here";
process.argv.splice(1, fromHere ? 2 : 1);
const file = join(root, process.argv[1] ?? "");
process.argv[1] = file;
if (fromHere && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(file).href);
