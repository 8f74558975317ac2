import * as data from "../shared/data.ts";
import { deepClone, equal, expandObject, getProperty, isPlain, type Data } from "../shared/data.ts";
import { Collection } from "./collection.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = target[key];
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (recursive && isPlain(value) && isPlain(present)) {
      mergeObject(present, value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function diffObject(original: Data, other: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    const changed = isPlain(value) && isPlain(before) ? diffObject(before, value) : null;
    if (changed ? !isEmpty(changed) : !equal(before, value)) difference[key] = changed ?? value;
  }
  return difference;
}

export function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) ? Object.keys(value).length === 0 : value === undefined || value === null;
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer = 0;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

function isNewerVersion(newer: string | number, older: string | number): boolean {
  return String(newer).localeCompare(String(older), "en", { numeric: true }) > 0;
}

function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

/** Runs its tasks one at a time. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  add<A extends unknown[], T>(task: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    return result;
  }
}

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  diffObject,
  duplicate: data.duplicate,
  escapeHTML,
  expandObject,
  flattenObject: data.flattenObject,
  getProperty,
  getRoute: (path: string): string => `/${path.replace(/^\/+/, "")}`,
  getType,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  invertObject: (object: Data): Data => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key])),
  isEmpty,
  isNewerVersion,
  mergeObject,
  objectsEqual: equal,
  randomID: data.randomID,
  setProperty: data.setProperty,
};

/** The few additions that Foundry makes to the language's own objects. */
export function extendPrimitives(): void {
  const add = (target: object, name: string, value: unknown) =>
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  add(Math, "clamp", (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)));
  add(Math, "toRadians", (degrees: number) => (degrees * Math.PI) / 180);
  add(Math, "toDegrees", (radians: number) => (radians * 180) / Math.PI);
  add(
    Number,
    "isNumeric",
    (value: unknown) => value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(Number(value)),
  );
  add(Set.prototype, "first", function (this: Set<unknown>) {
    return [...this][0];
  });
  for (const name of ["map", "filter", "find", "some", "every"] as const) {
    add(Set.prototype, name, function (this: Set<unknown>, callback: () => boolean) {
      const result: unknown = Reflect.apply(Array.prototype[name], [...this], [callback]);
      return name === "map" || name === "filter" ? new Set(result as unknown[]) : result;
    });
  }
}
