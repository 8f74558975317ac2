import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "./project.ts";

const PACKAGE = v.object({ bin: v.union([v.string(), v.record(v.string(), v.string())]) });

/** Runs an installed package's command in the project's root, without a shell, and says whether it succeeded. */
export function runTool(name: string, command: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = v.parse(PACKAGE, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
  const file = join(folder, typeof bin === "string" ? bin : (bin[command] ?? command));
  const options = { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [file, ...args], options).status === 0;
}
