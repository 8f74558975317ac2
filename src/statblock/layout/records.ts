// What a generator or another sheet exports as JSON, as lines of labels and values.

const DEEPEST = 6;
const LONGEST_LABEL = 80;

type Entry = readonly [label: string, value: unknown];

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const isShallow = (value: unknown, depth: number): boolean =>
  !isNested(value) || (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));
const isName = ([label]: Entry): boolean => /^name$/i.test(label);
const isDamage = ([label]: Entry): boolean => /^(?:damage|dmg)$/i.test(label);

/** `hitPoints` is labelled `hit Points`. The name comes first, and then any damage. */
function entriesOf(values: object): Entry[] {
  const entries = Object.entries(values)
    .filter(([, value]) => value !== null && value !== "")
    .map(([key, value]): Entry => [key.slice(0, LONGEST_LABEL).replace(/(?<=[a-z]{2})(?=[A-Z])|_/g, " "), value]);
  const place = (entry: Entry): number => (isName(entry) ? 0 : isDamage(entry) ? 1 : 2);
  return entries.sort((a, b) => place(a) - place(b));
}

/** On one line. A thing's name stands for it, and has its number after it if it has only one. */
function inline(value: unknown): string {
  if (!isNested(value)) return String(value).replace(/\s+/g, " ");
  if (Array.isArray(value)) return value.map(inline).join(", ");
  const entries = entriesOf(value);
  const [first, second] = entries;
  if (first && isName(first) && entries.length === 2 && /^(?:cost|ppe|isp|percent|chance|%)$/i.test(second?.[0] ?? ""))
    return `${inline(first[1])} (${inline(second?.[1])})`;
  return entries.map((entry) => (isName(entry) ? "" : `${entry[0]}: `) + inline(entry[1])).join(", ");
}

function linesOf(foe: unknown): string[] {
  if (!isNested(foe)) return [inline(foe)];
  return entriesOf(foe).flatMap(([label, value]) =>
    Array.isArray(value) && value.some(isNested)
      ? value.map((item) => `${label}: ${inline(item)}`)
      : `${label}: ${inline(value)}`,
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An object is one foe, and an array has several. Any other text is left as it is. */
export function withoutJson(text: string): string {
  const value = parsed(text.trim());
  if (!isNested(value) || !isShallow(value, DEEPEST)) return text;
  const foes: unknown[] = Array.isArray(value) ? value : [value];
  return foes.map((foe) => linesOf(foe).join("\n")).join("\n\n");
}
