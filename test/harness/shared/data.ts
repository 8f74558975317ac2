/** Plain-data helpers that the server and the browser share. Most are also exposed as `foundry.utils`. */
export type Data = Record<string, unknown>;
export type Source = Data & { _id: string };

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects. Sets, models and other instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path) return undefined;
  if (typeof object === "object" && object !== null && path in object) return (object as Data)[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Dotted keys expand at any depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, i) => equal(each, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => equal(a[key], b[key]));
}

/** Applies an update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyPatch(target: Data, patch: Data): Data {
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyPatch(isPlain(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_LETTERS[byte % 62]).join("");
}
