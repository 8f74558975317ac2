/** A map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(key: unknown, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${String(key)} does not exist in the collection`);
    return this.#entries.get(key as string);
  }
  getName(name: string, { strict = false } = {}): T | undefined {
    const found = this.find((each) => (each as { name?: string }).name === name);
    if (strict && !found) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return found;
  }
  has(key: unknown): boolean {
    return this.#entries.has(key as string);
  }
  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }
  values(): IterableIterator<T> {
    return this.#entries.values();
  }
  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }
  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.values();
  }
  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  every(test: (value: T, index: number) => unknown): boolean {
    return this.contents.every(test);
  }
  map<U>(change: (value: T, index: number) => U): U[] {
    return this.contents.map(change);
  }
  reduce<U>(fold: (sum: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }
  forEach(visit: (value: T) => void): void {
    for (const value of this.contents) visit(value);
  }
  toJSON(): unknown[] {
    return this.contents;
  }
}
