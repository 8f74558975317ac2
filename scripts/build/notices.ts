import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { build } from "vite";

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))\//;

/** The licence of each library inside a bundle, which those licences ask us to pass on. */
export function notices(bundle: Awaited<ReturnType<typeof build>>): string {
  const libraries = new Map<string, string>();
  const chunks = [bundle].flat().flatMap((result) => ("output" in result ? result.output : []));
  for (const id of chunks.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []))) {
    const [, folder, name] = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/")) ?? [];
    if (folder && name) libraries.set(name, folder);
  }
  return [...libraries]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([name, folder]) => {
      const licence = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
      if (!licence) throw new Error(`${name} is bundled, but has no licence file to ship.`);
      return `\n## ${name}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
    })
    .join("");
}
