import { createHash } from "node:crypto";
import type { Data, Source } from "../shared/data.ts";
import type { Manifest, SavedWorld } from "../shared/protocol.ts";

export function stableId(name: string): string {
  return (name.replace(/[^A-Za-z0-9]/g, "").slice(0, 8) + createHash("sha1").update(name).digest("hex")).slice(0, 16);
}

/** Adds what a table needs and the world lacks: its users, a scene and the given world settings. */
export function furnish(world: SavedWorld, manifest: Manifest, users: string[], settings: Data): SavedWorld {
  const documents: Record<string, Source[]> = structuredClone(world.documents);
  const stored = (documents.User ??= []);
  for (const name of users) {
    if (stored.some((user) => user.name === name)) continue;
    stored.push({ _id: stableId(name), name, role: name.startsWith("GM") ? 4 : 1 });
  }
  documents.Scene ??= [{ _id: stableId("Field"), name: "Field", active: true, grid: { ...manifest.grid }, tokens: [] }];
  for (const [name, value] of Object.entries(settings)) {
    const key = /^(core|world)\./.test(name) || name.startsWith(`${manifest.id}.`) ? name : `${manifest.id}.${name}`;
    const others = (documents.Setting ?? []).filter((setting) => setting.key !== key);
    documents.Setting = [...others, { _id: stableId(key), key, value: JSON.stringify(value), user: null }];
  }
  return { documents, packs: world.packs };
}
