import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, write } from "../../scripts/project.ts";

/** A temporary folder holding the given files, removed when the test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "snp test ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
  return folder;
}

export const COMMAND = join(ROOT, "dist/bin/strike-and-parry.js");

/** Runs the built command with a scratch folder as the home, so that it cannot find a real Foundry. */
export function runCommand(cwd: string, args: string[], { command = COMMAND, input = "" } = {}) {
  const env = { HOME: cwd, USERPROFILE: cwd, LOCALAPPDATA: cwd };
  return spawnSync(process.execPath, [command, ...args], { cwd, env, input, encoding: "utf8" });
}
