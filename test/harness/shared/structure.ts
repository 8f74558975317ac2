import { applyPatch, deepClone, type Data, type Source } from "./data.ts";

/** For each document, the documents embedded in it and the field that holds them. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  RollTable: { TableResult: "results" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** World documents in the order they load, and the property of `game` that holds each. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  Setting: "storedSettings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

export const OWNER = 3;
export const ASSISTANT = 3;

export function children(source: Data, field: string): Source[] {
  return (source[field] ??= []) as Source[];
}

/** An unlinked token's actor: its delta over the base actor. A delta's item replaces the base's, or buries it. */
export function applyDelta(base: Source, delta: Data | null): Source {
  const actor = deepClone(base);
  if (!delta) return actor;
  for (const key of ["name", "img", "system", "flags", "ownership"]) {
    if (delta[key] !== null) applyPatch(actor, { [key]: delta[key] });
  }
  for (const field of ["items", "effects"]) {
    const merged = new Map(children(actor, field).map((each) => [each._id, each]));
    for (const each of (delta[field] ?? []) as Source[]) {
      if (each._tombstone) merged.delete(each._id);
      else merged.set(each._id, deepClone(each));
    }
    actor[field] = [...merged.values()];
  }
  return actor;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  return ownership[userId] ?? ownership.default ?? 0;
}

/** Splits `Scene.a.Token.b` into `[["Scene", "a"], ["Token", "b"]]`. */
export function steps(path: string): [documentName: string, id: string][] {
  const parts = path ? path.split(".") : [];
  return parts.flatMap((name, i) => (i % 2 ? [] : [[name, parts[i + 1] ?? ""] as [string, string]]));
}
