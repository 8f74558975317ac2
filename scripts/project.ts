import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../system.json" with { type: "json" };

export { manifest };

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILT_SYSTEM = join(ROOT, "dist", manifest.id);

export interface SourceFile {
  /** From the project's root, with forward slashes. */
  path: string;
  text: string;
}

/** The files at any depth under a folder, in name order, relative to it and with forward slashes. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .toSorted();
}

/** The project's files under a folder whose names end in one of the given ways. */
export function sources(folder: string, ...endings: string[]): SourceFile[] {
  return filesUnder(join(ROOT, folder))
    .filter((name) => endings.some((ending) => name.endsWith(ending)))
    .map((name) => ({ path: `${folder}/${name}`, text: readFileSync(join(ROOT, folder, name), "utf8") }));
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Runs a script's main job, and reports a failure as its message alone. */
export async function script(job: () => Promise<void> | void): Promise<void> {
  try {
    await job();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
