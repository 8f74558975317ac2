// What a generator or another sheet exports, in JSON, XML or TOML, as one kind of tree.
import { Parser } from "htmlparser2";
import { parse as parseToml } from "smol-toml";

/** A list's entries have no labels. */
export type Field = readonly [label: string, value: Tree];
export type Tree = string | readonly Field[];

const DEEPEST = 12;

function treeOf(value: unknown, depth = 0): Tree {
  if (depth > DEEPEST) throw new RangeError("Too deep for a stat block");
  if (typeof value !== "object" || value === null) return `${(value ?? "") as string}`;
  return Object.entries(value).map(([key, inner]) => [Array.isArray(value) ? "" : key, treeOf(inner, depth + 1)]);
}

/** An element's attributes are fields, and so is its text where it has others. */
function xmlTree(text: string): Tree | null {
  const root: Field[] = [];
  const open = [{ fields: root, text: "" }];
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        if (open.push({ fields: Object.entries(attributes), text: "" }) > DEEPEST) throw new RangeError("Too deep");
      },
      ontext(more) {
        const element = open.at(-1);
        if (element) element.text += more;
      },
      onclosetag(name) {
        const { fields = [], text: own = "" } = open.pop() ?? {};
        const value = own.trim();
        if (fields.length > 0 && value !== "") fields.push(["value", value]);
        open.at(-1)?.fields.push([name, fields.length > 0 ? fields : value]);
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  // Text outside the elements would be lost.
  return open[0]?.text.trim() ? null : root;
}

const isXml = (text: string): boolean =>
  text.startsWith("<?xml") ||
  (/^<[\w!]/.test(text) && !/<(?:html|body|details|div|p|br|table|[ou]l|b|h\d)\b/i.test(text));

/** Lines of `HP = 20` alone are TOML too, and are better read as they stand. */
const isToml = (text: string): boolean => /^\[[^\n]*\] *\r?$/m.test(text) && text.includes('= "');

/** Null for a text that is in none of the formats. */
export function treeIn(typed: string): Tree | null {
  const text = typed.trim();
  try {
    if (isXml(text)) return xmlTree(text);
    const tree = treeOf(isToml(text) ? parseToml(text) : JSON.parse(text));
    return typeof tree === "string" ? null : tree;
  } catch {
    return null;
  }
}
