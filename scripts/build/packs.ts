import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ROOT, write } from "../project.ts";
import type { PackDocument } from "./pack-documents.ts";

const CACHE = join(ROOT, ".cache", "packs");

// Loaded only when a pack has changed.
const foundryCli = () => import("@foundryvtt/foundryvtt-cli");

async function inScratch<T>(job: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "snp-pack-"));
  try {
    return await job(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The documents in a compiled pack, children inline. It reads a copy, since opening a database rewrites it. */
export function readPack(pack: string): Promise<PackDocument[]> {
  return inScratch(async (scratch) => {
    const documents: PackDocument[] = [];
    cpSync(pack, join(scratch, "pack"), { recursive: true });
    const transformEntry = (document: PackDocument): false => {
      documents.push(document);
      return false;
    };
    await (await foundryCli()).extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
    return documents;
  });
}

/** Compiles one pack, and proves it by reading every document back. */
export async function compilePack(documents: PackDocument[], pack: string): Promise<void> {
  await inScratch(async (scratch) => {
    documents.forEach((document, index) => write(join(scratch, `${index}.json`), JSON.stringify(document)));
    await (await foundryCli()).compilePack(scratch, pack);
  });
  // The lock and the activity log are not data. The numbered *.log file is.
  for (const name of ["LOCK", "LOG", "LOG.old"]) rmSync(join(pack, name), { force: true });
  const stored = new Map((await readPack(pack)).map((document) => [document._key, document]));
  const lost = documents.find((document) => !isDeepStrictEqual(stored.get(document._key), document));
  if (lost) throw new Error(`${JSON.stringify(lost.name)} did not read back from its pack as it was written.`);
}

/** Compiles the packs whose content has changed, and copies all of them into a folder. */
export async function compilePacks(packs: Map<string, PackDocument[]>, into: string): Promise<void> {
  for (const [name, documents] of packs) {
    const cached = join(CACHE, name, createHash("sha256").update(JSON.stringify(documents)).digest("hex"));
    if (!existsSync(cached)) {
      rmSync(join(CACHE, name), { recursive: true, force: true });
      mkdirSync(join(CACHE, name), { recursive: true });
      await compilePack(documents, `${cached}.new`);
      renameSync(`${cached}.new`, cached);
    }
    cpSync(cached, join(into, name), { recursive: true });
  }
}
