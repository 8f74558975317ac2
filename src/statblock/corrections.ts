// Every value of a block as a field that can be typed over.
import { LARGEST_STORED } from "../data/shape.ts";
import { parseFormula } from "../rules/dice/formula.ts";
import { typedNumber } from "../rules/dice/typed-number.ts";
import { isRefusal, type Refusal, refusal } from "../rules/facts.ts";
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { NATURES } from "../rules/model/fighter.ts";
import { ARMOUR_SLOTS, DELIVERIES, KINDS } from "../rules/model/gear.ts";
import { PENETRATION_VALUES, TIERS } from "../rules/model/tiers.ts";
import type { Rules } from "../rules/ruleset.ts";
import { BLOCK_LISTS, BLOCK_POOLS, BLOCK_TEXTS, type BlockList, RANGES, type StatBlock, TRAIT_LISTS } from "./block.ts";
import { typedFormula } from "./values.ts";

export type FieldGroup = "head" | "pools" | "attributes" | "figures" | "totals" | "saves" | "traits" | BlockList;

interface Syntax {
  readonly read: (typed: string) => unknown;
  /** A blank one stands for none. */
  readonly choices?: readonly string[];
  readonly isNumber?: true;
  readonly isNeeded?: true;
}

export interface BlockField extends Syntax {
  /** Names an entry of a list by its name as it was read, so that it outlasts a change to the entries above. */
  readonly id: string;
  readonly group: FieldGroup;
  readonly key: string;
  /** Its entry's place in a list. */
  readonly row?: number;
  /** What was read, as it would be typed. */
  readonly was: string;
}

/** By a field's id. A correction lapses once the text gives something other than it `was`. */
export type Corrections = Readonly<Record<string, { readonly was: string; readonly typed: string }>>;

const TEXT: Syntax = { read: (typed) => typed };
const WORDS: Syntax = { read: (typed) => typed.split(/[,;]/).flatMap((word) => word.trim() || []) };
const YES_OR_NO: Syntax = { read: (typed) => typed === "true", choices: ["", "true", "false"] };
const choice = (choices: readonly string[]): Syntax => ({ ...TEXT, choices });
const needed = (syntax: Syntax): Syntax => ({ ...syntax, isNeeded: true });

function number(least: number, most = LARGEST_STORED, fractions = false): Syntax {
  const read = (typed: string): number | Refusal => {
    const value = typedNumber(typed);
    if (Number.isNaN(value)) return refusal("typedUnread", { text: typed.slice(0, 40) });
    if (!fractions && !Number.isInteger(value)) return refusal("typedFraction");
    return value < least || value > most ? refusal("typedRange", { least, most }) : value;
  };
  return { read, isNumber: true };
}

const DICE: Syntax = {
  read(typed) {
    const formula = parseFormula(typed);
    return isRefusal(formula) ? formula : typedFormula(formula);
  },
};
const pool = (least: number): Syntax => ({ read: (typed) => (/d/i.test(typed) ? DICE : number(least)).read(typed) });
const BONUS = number(-1000, 1000);

const COLUMNS: Readonly<Record<BlockList, Readonly<Record<string, Syntax>>>> = {
  weapons: {
    name: TEXT,
    damage: needed(DICE),
    kind: choice(KINDS),
    delivery: choice(DELIVERIES),
    pv: choice(["", ...PENETRATION_VALUES]),
    range: number(0),
    natural: YES_OR_NO,
    "bonuses.strike": BONUS,
    "bonuses.parry": BONUS,
    "bonuses.damage": BONUS,
  },
  armour: {
    name: TEXT,
    slot: choice(ARMOUR_SLOTS),
    ar: needed(number(0, 100)),
    sdc: needed(number(0)),
    tier: choice(["", ...TIERS]),
  },
  sections: { name: needed(TEXT), capacity: needed(number(1)) },
  skills: { name: needed(TEXT), percent: number(0, 200) },
  powers: { name: needed(TEXT), pool: choice(["ppe", "isp"]), cost: number(0) },
};

type Values = Record<string, unknown>;

const valueIn = (values: object, path: string): unknown =>
  path.split(".").reduce<unknown>((part, key) => (part as Values | undefined)?.[key], values);

function typedOf(value: unknown): string {
  return Array.isArray(value)
    ? value.join(", ")
    : value === undefined
      ? ""
      : String(value as string | number | boolean);
}

export function fieldsOf(rules: Rules, block: StatBlock): BlockField[] {
  const fields = (group: FieldGroup, keys: readonly string[], syntax: Syntax, under = ""): BlockField[] =>
    keys.map((key) => ({ ...syntax, id: under + key, group, key, was: typedOf(valueIn(block, under + key)) }));
  const rows = (list: BlockList): BlockField[] =>
    block[list].flatMap((entry, row, all) => {
      const twin = all.slice(0, row).filter(({ name }) => name === entry.name).length;
      return Object.entries({ ...COLUMNS[list], removed: YES_OR_NO }).map(([key, syntax]): BlockField => {
        return {
          ...syntax,
          id: `${list}/${entry.name}/${twin}/${key}`,
          group: list,
          key,
          row,
          was: typedOf(valueIn(entry, key)),
        };
      });
    });
  return [
    ...fields("head", ["name", "type", "bodyPlan"], TEXT),
    ...BLOCK_POOLS.flatMap((key) => fields("pools", [key], pool(Number(key === "hp")))),
    ...fields("pools", ["tier"], choice(["", ...TIERS])),
    ...fields("attributes", ATTRIBUTE_KEYS, number(0, 1000), "attributes."),
    ...fields("figures", [...BLOCK_TEXTS, "style"], TEXT),
    ...Object.entries(RANGES).flatMap(([key, [least, most]]) =>
      fields("figures", [key], number(least, most, key === "height")),
    ),
    ...fields("figures", ["nature"], choice(["", ...NATURES])),
    ...fields("figures", ["trained", "plusAttributes"], YES_OR_NO),
    ...fields("totals", [...new Set([...rules.rolls, ...Object.keys(block.totals)])], BONUS, "totals."),
    ...fields(
      "saves",
      [...new Set([...rules.saves.map(({ key }) => key), ...Object.keys(block.saves)])],
      BONUS,
      "saves.",
    ),
    ...fields("traits", TRAIT_LISTS, WORDS),
    ...fields("traits", ["regenerates"], DICE),
    ...BLOCK_LISTS.flatMap(rows),
  ];
}

export function fieldText({ id, was }: BlockField, corrections: Corrections): string {
  const correction = Object.hasOwn(corrections, id) ? corrections[id] : undefined;
  return correction?.was === was ? correction.typed : was;
}

function put(values: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  const own = values as Values;
  if (rest.length > 0) put((own[key] ??= {}), rest.join("."), value);
  else if (value === undefined) delete own[key];
  else own[key] = value;
}

export interface Corrected {
  readonly block: StatBlock;
  /** By a field's id. The block keeps what was read in a field that has one. */
  readonly faults: ReadonlyMap<string, Refusal>;
}

/** The block with what was typed over it. A field that was emptied gives nothing. */
export function corrected(read: StatBlock, fields: readonly BlockField[], corrections: Corrections): Corrected {
  const { doubts, stretches, ...values } = read;
  const block: StatBlock = { ...(JSON.parse(JSON.stringify(values)) as typeof values), doubts, stretches };
  const faults = new Map<string, Refusal>();
  const isRemoved = ({ group, row }: BlockField): boolean =>
    fields.some(
      (other) =>
        other.key === "removed" &&
        other.group === group &&
        other.row === row &&
        fieldText(other, corrections) === "true",
    );
  for (const field of fields) {
    const typed = fieldText(field, corrections).trim();
    if (typed === field.was || (field.key !== "removed" && isRemoved(field))) continue;
    const value =
      typed !== "" ? field.read(typed) : field.isNeeded ? refusal("typedBlank") : field.key === "name" ? "" : undefined;
    const list = BLOCK_LISTS.find((known) => known === field.group);
    if (typeof value === "object" && value !== null && isRefusal(value)) faults.set(field.id, value);
    else if (list) put(block[list][field.row ?? 0] ?? {}, field.key, value);
    else put(block, field.id, value);
  }
  for (const list of BLOCK_LISTS)
    put(
      block,
      list,
      block[list].filter((entry) => !valueIn(entry, "removed")),
    );
  return { block, faults };
}
