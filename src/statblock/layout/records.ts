// An export's tree, as lines of labels and values.
import { type Topic, topicNamed } from "../headings.ts";
import { isLabel, isLifePool } from "./cells.ts";
import { type Field, type Tree, treeIn } from "./trees.ts";

type Fields = readonly Field[];

const LONGEST_LABEL = 80;
const NAME = /^(?:(?:display|character|npc) )?name$|^(?:label|model)$/i;
/** Where a value has fields of its own, the first of these holds it. */
const VALUES = [/^max(?:imum)?$/i, /^(?:total|value|score|current|bonus)$/i];
const MOST_BESIDE_VALUE = 4;
const COST = /^(?:cost|ppe|isp|percent|chance|%)$/i;
const LISTS: readonly (Topic | undefined)[] = ["weapons", "armour", "gear", "skills", "spells", "psionics"];

const textUnder = (fields: Fields, label: RegExp): string | undefined =>
  fields.flatMap(([own, value]) => (label.test(own) && typeof value === "string" ? value : []))[0];
const isList = (label: string): boolean => LISTS.includes(topicNamed(label) ?? topicNamed(`${label}s`));

/** `hitPoints` is `hit Points`, and `weaponlist` is `weapons`. */
function keyInWords(key: string): string {
  return key
    .slice(0, LONGEST_LABEL)
    .replace(/(?<=[a-z]{2})(?=[A-Z])|_|(?<=saving)(?=throws)/g, " ")
    .replace(/(?<=\w) ?list$/i, "s");
}

/** `{ "name": "IQ", "value": 9 }` is `IQ: 9`, and `{ "current": 5, "max": 9 }` is 9. */
function asPair([label, value]: Field): Field {
  if (typeof value === "string" || value.length > MOST_BESIDE_VALUE) return [label, value];
  const own = VALUES.map((name) => textUnder(value, name)).find((text) => text !== undefined);
  if (own === undefined) return [label, value];
  const [key, against, unit] = [/^(?:name|id|key|to)$/i, /^vs$/i, /^unit$/i].map((name) => textUnder(value, name));
  return [against ? `vs ${against}` : keyInWords(key ?? label), unit ? `${own} ${unit}` : own];
}

/** Keys that share all but their last word with a name, as `armor name` and `armor sdc` do, are one thing's. */
function grouped(fields: Fields): Fields {
  const things = new Map<string, Field[]>();
  const listIn = (label: string): string | undefined => label.split(" ").find(isList);
  const ownerOf = (label: string): string => label.slice(0, label.lastIndexOf(" ") + 1);
  for (const [label] of fields) if (/ name$/i.test(label) && listIn(label)) things.set(ownerOf(label), []);
  return fields.flatMap(([label, value]): Field[] => {
    const thing = things.get(ownerOf(label));
    if (!thing) return [[label, value]];
    thing.push([label.slice(ownerOf(label).length), value]);
    return thing.length > 1 ? [] : [[listIn(label) ?? label, thing]];
  });
}

/** With labels in words, one label to each value, and nothing that is blank. */
function plainTree(tree: Tree): Tree {
  if (typeof tree === "string") return tree.replace(/<\/?p>|\s+/g, " ").trim();
  const fields = tree.map(([key, value]) => asPair([keyInWords(key), plainTree(value)]));
  return grouped(fields.filter(([, value]) => value.length > 0));
}

/** `range ft: 60` is `range: 60 ft`, and `mega damage: true` is `M.D.` */
function fieldOf(label: string, value: string): string {
  if (/^mega.?damage$/i.test(label) && /^(?:true|false)$/.test(value)) return value === "true" ? "M.D." : "S.D.C.";
  const [, quantity = label, unit = ""] = /^(.+)( (?:ft|feet|m))$/.exec(label) ?? [];
  return label === "" ? value : `${quantity}: ${value}${unit}`;
}

/** On one line: the name, then its dice or its cost, then the rest. */
function inline([label, tree]: Field): string {
  if (typeof tree === "string") return fieldOf(label, tree);
  const name = textUnder(tree, NAME) ?? label;
  const rest = tree.filter(([own]) => !NAME.test(own) && !/^id$/i.test(own));
  const cost = rest.find(([own]) => COST.test(own));
  const first = rest.find(([, value]) => typeof value === "string" && /^\d+d\d/i.test(value)) ?? cost;
  const number = first && inline(["", first[1]]);
  const opening = number === undefined ? name : first === cost ? `${name} (${number})` : `${name}: ${number}`;
  return [opening, ...rest.filter((field) => field !== first).map(inline)].filter(Boolean).join(", ");
}

/** Each thing under the heading of a list. One may stand there by itself, and several may have their names for keys. */
function thingsIn(tree: Fields): string[] {
  if (tree.some(([label]) => NAME.test(label) || isLifePool(label))) return [inline(["", tree])];
  return tree.map(([label, value]) => {
    const name = /^id\b/.test(label) || isList(label) || /^power$/i.test(label) ? "" : label;
    return name && typeof value === "string" && /^\d+$/.test(value) ? `${name} (${value})` : inline([name, value]);
  });
}

function linesOf([label, tree]: Field): string[] {
  if (typeof tree === "string") return [fieldOf(NAME.test(label) ? "Name" : label.replace(/^combat /i, ""), tree)];
  if (isList(label)) return thingsIn(tree).map((thing) => `${label}: ${thing}`);
  const isPlainList = tree.every(([own, value]) => own === "" && typeof value === "string");
  if (isPlainList || ["other", "form", "saves", "abilities", "notes"].includes(topicNamed(label) ?? ""))
    return [`${label}: ${inline(["", tree])}`];
  // What only gathers the foe's own values, such as `pools`, says nothing. A pool heads its list by location.
  return [...(isLifePool(label) ? [label] : []), ...tree.flatMap(linesOf)];
}

function poolsIn(tree: Tree): string[] {
  if (typeof tree === "string") return [];
  const own = tree.filter(([label]) => !isList(label) && topicNamed(label) !== "other");
  return own.flatMap(([label, value]) => (isLifePool(label) ? label : poolsIn(value)));
}

/** A field holds several foes where it has a pool twice, and none of its own. Whatever stands beside them is a note. */
function foesIn([label, tree]: Field): string[] {
  const pools = poolsIn(tree);
  if (typeof tree === "string" || (pools.length === 0 && label !== "")) return [`Notes: ${inline([label, tree])}`];
  if (new Set(pools).size < pools.length && !tree.some(([own]) => isLifePool(own))) return tree.flatMap(foesIn);
  const lines = tree.flatMap(linesOf);
  const name = lines.find((line) => line.startsWith("Name: "));
  const title = name ?? (label === "" || isLabel(label) ? [] : `# ${label}`);
  return ["", title, ...lines.filter((line) => line !== name)].flat();
}

/** A text that is no export is left as it is. */
export function withoutRecords(text: string): string {
  const tree = treeIn(text);
  return tree === null ? text : foesIn(["", plainTree(tree)]).join("\n");
}
