/** Properties that the language, the console and Playwright look for on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "toHTML"]);

export function unsupported(what: string): never {
  throw new Error(
    `The harness does not implement ${what}. Confirm it in Foundry's public API, then add it to test/harness.`,
  );
}

/** Reading a property that the object lacks throws. What may be absent in Foundry is declared as undefined. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !PROBES.has(key)) unsupported(`${name}.${key}`);
      return Reflect.get(target, key) as unknown;
    },
  });
}

/** Makes a tree of plain objects strict at every level. */
export function strictTree<T extends object>(name: string, tree: T): T {
  const entries = Object.entries(tree).map(([key, value]: [string, unknown]) => {
    const branch = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
    return [key, branch ? strictTree(`${name}.${key}`, value) : value];
  });
  return strict(name, Object.fromEntries(entries) as T);
}

/** Many tables play over plain HTTP, where these do not exist. Loopback would count as secure. */
export function removeSecureContextApis(): void {
  for (const key of ["locks", "clipboard", "serviceWorker", "storage"])
    Reflect.deleteProperty(Navigator.prototype, key);
  for (const key of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, key);
}
