import { deepClone, equal, expandObject, isPlain, type Data } from "../../shared/data.ts";
import { mode } from "../globals.ts";

/** v14's `_del`. */
export const DELETE = new (class ForcedDeletion {})();

function spellDeletions(changes: Data): Data {
  const entries = Object.entries(changes).flatMap(([key, value]): [string, unknown][] => {
    if (key.startsWith("-=") && mode.generation >= 14)
      throw new Error(`"${key}" is deprecated in v14: avoid deleting keys`);
    if (value === DELETE) return [[`-=${key}`, null]];
    return value === undefined ? [] : [[key, isPlain(value) ? spellDeletions(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** An update as nested objects. Without `recursive`, each top-level value replaces the stored one. */
export function normalise(changes: Data, recursive = true): Data {
  const expanded = spellDeletions(expandObject(changes));
  if (recursive) return expanded;
  return Object.fromEntries(Object.entries(expanded).map(([key, value]) => [isPlain(value) ? `==${key}` : key, value]));
}

/** The cleaned values of the keys that an update names. With `onlyChanged`, those that stay the same are left out. */
export function patchFor(changes: Data, before: Data, after: Data, onlyChanged: boolean): Data {
  const patch: Data = {};
  for (const [key, given] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    const [old, now] = [before[name], after[name]];
    if (key.startsWith("-=")) {
      if (now === undefined && (old !== undefined || !onlyChanged)) patch[key] = null;
      else if (!equal(old, now)) patch[`==${name}`] = deepClone(now);
    } else if (now === undefined) continue;
    else if (key === name && isPlain(given) && isPlain(old) && isPlain(now)) {
      const inner = patchFor(given, old, now, onlyChanged);
      if (!onlyChanged || Object.keys(inner).length > 0) patch[key] = inner;
    } else if (!onlyChanged || !equal(old, now)) patch[key] = deepClone(now);
  }
  return patch;
}

/** Makes `old` equal to `fresh` in place, as Foundry changes a source: code that kept part of it sees that change too. */
export function overwrite(old: unknown, fresh: unknown): unknown {
  if (Array.isArray(old) && Array.isArray(fresh)) {
    const embedded = new Map(old.flatMap((each) => (isPlain(each) && each._id ? [[each._id, each] as const] : [])));
    return fresh.map((each: unknown) => (isPlain(each) ? overwrite(embedded.get(each._id as string), each) : each));
  }
  if (!isPlain(old) || !isPlain(fresh) || old === fresh) return fresh;
  for (const key of Object.keys(old)) if (!(key in fresh)) delete old[key];
  for (const [key, value] of Object.entries(fresh)) old[key] = overwrite(old[key], value);
  return old;
}
