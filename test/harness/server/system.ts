import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Source } from "../shared/data.ts";
import type { Manifest, Pack, PackMetadata } from "../shared/protocol.ts";

export const BUILT_SYSTEM =
  process.env.SNP_DIST ?? fileURLToPath(new URL("../../../dist/strike-and-parry", import.meta.url));

export interface BuiltSystem {
  folder: string;
  manifest: Manifest;
  packs: Pack[];
}

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readPack(folder: string, systemId: string, declared: PackMetadata): Promise<Pack> {
  const { extractPack } = (await import("@foundryvtt/foundryvtt-cli" as string)) as {
    extractPack: (from: string, to: string, options: { transformEntry(entry: Source): false }) => Promise<void>;
  };
  const metadata: PackMetadata = {
    ...declared,
    id: `${systemId}.${declared.name}`,
    packageName: systemId,
    packageType: "system",
  };
  const pack: Pack = { metadata, locked: true, documents: [], folders: [] };
  const scratch = await mkdtemp(path.join(tmpdir(), "snp-pack-"));
  try {
    await cp(path.join(folder, declared.path), path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), {
      transformEntry(entry) {
        const bare = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
        (String(entry._key).startsWith("!folders!") ? pack.folders : pack.documents).push(JSON.parse(bare) as Source);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return pack;
}

async function read(folder: string): Promise<BuiltSystem> {
  const text = await readFile(path.join(folder, "system.json"), "utf8").catch((cause: unknown) => {
    throw new Error(`There is no built system in ${folder}. Run "npm run build" first.`, { cause });
  });
  const manifest = JSON.parse(text) as Manifest;
  const packs = await Promise.all((manifest.packs ?? []).map((pack) => readPack(folder, manifest.id, pack)));
  return { folder, manifest, packs };
}

const systems = new Map<string, Promise<BuiltSystem>>();

export function readSystem(folder: string): Promise<BuiltSystem> {
  const system = systems.get(folder) ?? read(folder);
  systems.set(folder, system);
  return system;
}
