// The form in which a foe's values are corrected.
import type { Refusal } from "../../../rules/facts.ts";
import { BLOCK_LISTS } from "../../../statblock/block.ts";
import { type BlockField, type Corrections, fieldText } from "../../../statblock/corrections.ts";
import { capitalised, say, wordKey, wordRefusal } from "../../../views/wording.ts";
import { translate } from "../../translate.ts";

/** The kind of word that labels each group's fields. Any other is a `field`. */
const LABELS: Readonly<Record<string, string>> = { attributes: "attribute", totals: "roll", saves: "save" };
const CHOICES: Readonly<Record<string, string>> = { tier: "tier", pool: "pool" };

export function labelOf({ group, key }: Pick<BlockField, "group" | "key">): string {
  if (["removed", "capacity", "percent", "alignment", "style"].includes(key))
    return translate(`SNP.statblock.field.${key}`);
  if (key.startsWith("bonuses."))
    return say(translate, "SNP.statblock.field.bonus", { roll: capitalised(wordKey(translate, "roll", key.slice(8))) });
  return capitalised(wordKey(translate, LABELS[group] ?? "field", key));
}

function choiceOf(key: string, value: string): string {
  if (["", "true", "false"].includes(value)) return translate(`SNP.statblock.choice.${value || "blank"}`);
  return key === "pv" ? value : capitalised(wordKey(translate, CHOICES[key] ?? `choice.${key}`, value));
}

export interface FoeForm {
  readonly id: number;
  readonly fields: readonly BlockField[];
  readonly corrections: Corrections;
  readonly faults: ReadonlyMap<string, Refusal>;
}

/** As `templates/shared/field.hbs` takes it. */
function viewOf(field: BlockField, { id, corrections, faults }: FoeForm): object {
  const [value, fault] = [fieldText(field, corrections), faults.get(field.id)];
  const isCheck = field.key === "removed" || field.key === "natural";
  return {
    control: isCheck ? "check" : field.choices ? "select" : field.isNumber ? "number" : "text",
    name: `${id}:${field.id}`,
    label: labelOf(field),
    value,
    checked: value === "true",
    options: field.choices?.map((one) => ({ value: one, label: choiceOf(field.key, one), chosen: one === value })),
    fault: fault && wordRefusal(translate, fault),
  };
}

/** A set of fields for each group, and for each entry of a list. */
export function fieldSetsOf(form: FoeForm): object[] {
  const sets = new Map<string, { title: string; fields: object[] }>();
  for (const field of form.fields.filter(({ group }) => group !== "head")) {
    const { group, row, was } = field;
    const isEntry = BLOCK_LISTS.some((list) => list === group);
    const heading = translate(`SNP.statblock.group.${group}`);
    const set = sets.get(`${group} ${row}`) ?? { title: isEntry && was ? `${heading}: ${was}` : heading, fields: [] };
    set.fields.push(viewOf(field, form));
    sets.set(`${group} ${row}`, set);
  }
  return [...sets.values()];
}
