import type { Data } from "../../shared/data.ts";
import { steps } from "../../shared/structure.ts";
import { game } from "../globals.ts";
import type { Document } from "./document.ts";
import { atPath } from "./receive.ts";

function split(uuid: unknown, relative?: Document): { pack: string | null; path: string } | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const full = uuid.startsWith(".") && relative ? relative.uuid + uuid : uuid;
  const [, pack = null, path = ""] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/s.exec(full) ?? [];
  return { pack, path };
}

export function parseUuid(uuid: string): Data | null {
  const parts = split(uuid);
  const path = steps(parts?.path ?? "");
  const [first, last] = [path[0], path.at(-1)];
  if (!parts || !first || !last) return null;
  const collection = parts.pack ? game.packs.get(parts.pack) : game.collections.get(first[0]);
  const [primaryType, primaryId] = path.length > 1 ? first : [];
  return { uuid, collection, type: last[0], id: last[1], primaryType, primaryId, embedded: path.slice(1).flat() };
}

export async function fromUuid(uuid: unknown, { relative }: { relative?: Document } = {}): Promise<Document | null> {
  const parts = split(uuid, relative);
  if (!parts) return null;
  if (parts.pack) await game.packs.get(parts.pack)?.getDocument(steps(parts.path)[0]?.[1] ?? "");
  return atPath(parts.path, parts.pack);
}

/** A compendium's document gives only its index entry: a real client may have let the document go. */
export function fromUuidSync(
  uuid: unknown,
  { relative, strict = true }: { relative?: Document; strict?: boolean } = {},
): Document | Data | null {
  const parts = split(uuid, relative);
  if (!parts) return null;
  if (!parts.pack) return atPath(parts.path, null);
  const path = steps(parts.path);
  if (path.length === 1) return game.packs.get(parts.pack)?.index.get(path[0]?.[1]) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach the embedded compendium document ${String(uuid)}`);
  return null;
}
