import { ACTOR_SHAPES } from "../../../data/actor-shapes.ts";
import { ATTRIBUTE_KEYS } from "../../../rules/model/bonuses.ts";
import { DEFAULT_PLAN, PLAIN_PROFILE } from "../../../rules/model/fighter.ts";
import {
  BLOCK_POOLS,
  BLOCK_TEXTS,
  type BlockArmour,
  type BlockWeapon,
  type Doubt,
  RANGES,
  type StatBlock,
  TRAIT_LISTS,
} from "../../../statblock/block.ts";
import { fieldText } from "../../../statblock/corrections.ts";
import { capitalised, say, signed, wordKey } from "../../../views/wording.ts";
import { currentRules } from "../../settings/current.ts";
import { translate } from "../../translate.ts";
import { optionsOf } from "../sheets/fields.ts";
import { fieldSetsOf, type FoeForm, labelOf } from "./fields.ts";
import { type itemFinder, type Pasted, shownName } from "./save.ts";

/** A foe as it would be created now. `parts` are the blocks that were joined to it. */
export type Foe = Pasted & FoeForm & { readonly parts: readonly number[] };

interface Context {
  readonly find: ReturnType<typeof itemFinder>;
  readonly isSheet: boolean;
  readonly isFirst: boolean;
  readonly isCorrecting: boolean;
}

interface Entry {
  readonly label: string;
  readonly value: string | number;
}

const word = (kind: string, key: string): string => wordKey(translate, kind, key);

function entry(label: string, value: string | number | undefined): Entry[] {
  return value === undefined ? [] : [{ label: capitalised(label), value }];
}

function pools({ block, type }: Foe): Entry[] {
  return BLOCK_POOLS.flatMap((pool) => {
    const dice = block[pool];
    const how = type === "npc" ? "SNP.statblock.rolled" : "SNP.statblock.averaged";
    return entry(word("pool", pool), typeof dice === "string" ? say(translate, how, { dice }) : dice);
  });
}

function numbers(block: StatBlock): Entry[] {
  const { tier, nature, trained, style } = block;
  const training = trained ? translate("SNP.field.trained") : translate("SNP.statblock.untrained");
  return [
    ...BLOCK_TEXTS.flatMap((key) => entry(labelOf({ group: "figures", key }), block[key])),
    ...Object.keys(RANGES).flatMap((key) => entry(word("field", key), block[key as keyof typeof RANGES])),
    ...entry(word("field", "tier"), tier && word("tier", tier)),
    ...entry(word("field", "nature"), nature && word("choice.nature", nature)),
    ...entry(labelOf({ group: "figures", key: "style" }), style && capitalised(style)),
    ...entry(training, trained === undefined || (trained && style) ? undefined : ""),
  ];
}

function totals({ totals: rolls, saves }: StatBlock): Entry[] {
  const against = (key: string): string => say(translate, "SNP.statblock.save", { save: word("save", key) });
  return [
    ...Object.entries(rolls).flatMap(([roll, value]) => entry(word("roll", roll), signed(value))),
    ...Object.entries(saves).flatMap(([key, value]) => entry(against(key), signed(value))),
  ];
}

function weapon({ name, damage: dice, kind, delivery, pv, range, bonuses }: BlockWeapon): Entry {
  const own = Object.entries(bonuses ?? {}).map(([roll, value]) => `${word("roll", roll)} ${signed(value)}`);
  const value = say(translate, "SNP.statblock.traits", {
    dice,
    kind: word("choice.kind", kind),
    delivery: word("choice.delivery", delivery),
    ...(pv && { pv }),
    ...(range !== undefined && { range }),
    ...(bonuses && { bonuses: own.join(", ") }),
  });
  return { label: shownName(name, "weapon"), value };
}

function armour({ name, ar, sdc, tier = "sdc" }: BlockArmour): Entry {
  const value = say(translate, "SNP.statblock.worn", { sdc, tier: word("tier", tier), ...(ar > 0 && { ar }) });
  return { label: shownName(name, "armour"), value };
}

function groupsOf(foe: Foe, { find }: Context): object[] {
  const { block } = foe;
  const groups = {
    pools: pools(foe),
    attributes: ATTRIBUTE_KEYS.flatMap((key) => entry(word("attribute", key), block.attributes[key])),
    figures: numbers(block),
    [block.plusAttributes ? "beforeAttributes" : "totals"]: totals(block),
    traits: [
      ...TRAIT_LISTS.flatMap((list) => entry(word("field", list), block[list]?.join(", "))),
      ...entry(word("field", "regenerates"), block.regenerates),
    ],
    weapons: block.weapons.map(weapon),
    armour: block.armour.map(armour),
    sections: block.sections.flatMap(({ name, capacity }) => entry(name, capacity)),
    skills: block.skills.flatMap(({ name, percent }) => entry(name, percent === undefined ? "" : `${percent}%`)),
    powers: block.powers.flatMap(({ name, pool, cost }) => {
      const price = cost === undefined ? [] : [`${cost} ${word("pool", pool)}`];
      return entry(
        name,
        [...price, ...(find("power", name) ? [] : [translate("SNP.statblock.unmatched")])].join(" · "),
      );
    }),
  };
  return Object.entries(groups)
    .filter(([, entries]) => entries.length > 0)
    .map(([key, entries]) => ({ label: translate(`SNP.statblock.group.${key}`), entries }));
}

/** What was read and this type of actor cannot hold, and what it needs and was not read. */
function lacksOf({ block, type }: Foe): string[] {
  const lacks = {
    noHp: block.hp === undefined,
    noSections: type !== "vehicle" && block.sections.length > 0,
    noAttacks:
      type === "vehicle" && [block.attacks, block.critOn, block.knockoutOn].some((value) => value !== undefined),
  };
  return Object.entries(lacks).flatMap(([key, isSo]) =>
    isSo ? say(translate, `SNP.statblock.${key}`, { hp: PLAIN_PROFILE.hp }) : [],
  );
}

const OF_BLOCK: readonly Doubt["reason"][] = ["runOn", "unfamiliar"];

/** That a whole block is a guess is said once, with no words of the text. */
function doubtsOf({ block: { doubts } }: Foe): Doubt[] {
  const ofBlock = OF_BLOCK.filter((own) => doubts.some(({ reason }) => reason === own));
  const others = doubts.filter(({ reason }) => !ofBlock.includes(reason));
  return [...ofBlock.map((reason) => ({ text: "", reason })), ...others];
}

export function toCheck(foe: Foe): number {
  return doubtsOf(foe).length + lacksOf(foe).length;
}

/** The choices of actor type and body, each marked as a guess until it is changed. */
function choicesOf(foe: Foe, { isSheet }: Context): object[] {
  const choice = (key: string, label: string, value: string, options: { value: string; label: string }[]): object => {
    const field = foe.fields.find(({ id }) => id === key);
    // A block never gives the body, so even a humanoid is a guess.
    const isGuess =
      field && fieldText(field, foe.corrections) === field.was && (key === "bodyPlan" || field.was !== "");
    return {
      control: "select",
      name: `${foe.id}:${key}`,
      label: isGuess ? say(translate, "SNP.statblock.guess", { label }) : label,
      options: options.map((option) => ({ ...option, chosen: option.value === value })),
    };
  };
  const types = Object.keys(ACTOR_SHAPES).map((value) => ({ value, label: translate(`TYPES.Actor.${value}`) }));
  const plans = optionsOf("bodyPlan", Object.keys(currentRules().bodyPlans));
  return [
    ...(isSheet ? [] : [choice("type", translate("SNP.statblock.field.type"), foe.type, types)]),
    ...(foe.type === "vehicle" || plans.length < 2
      ? []
      : [choice("bodyPlan", word("field", "bodyPlan"), foe.block.bodyPlan ?? DEFAULT_PLAN, plans)]),
  ];
}

/** Each reason is given once, after all that it is the reason for. */
function byReason(doubts: readonly Doubt[]): object[] {
  return [...new Set(doubts.map(({ reason }) => reason))].map((reason) => ({
    texts: doubts.flatMap((doubt) => (doubt.reason === reason && doubt.text) || []),
    why: translate(`SNP.statblock.doubt.${reason}`),
  }));
}

/** What the window shows of one foe. */
export function previewOf(foe: Foe, context: Context): object {
  const { id, name, block, parts } = foe;
  const { isSheet, isFirst, isCorrecting } = context;
  const doubts = doubtsOf(foe).filter(({ reason }) => reason !== "unknown");
  const unread = block.doubts.filter(({ reason }) => reason === "unknown").length;
  return {
    id,
    name,
    choices: choicesOf(foe, context),
    canJoin: !isFirst,
    canSplit: parts.length > 0 && !isSheet,
    isCorrecting,
    ...(isCorrecting ? { sets: fieldSetsOf(foe) } : { groups: groupsOf(foe, context) }),
    stretches: block.stretches,
    lacks: [
      ...lacksOf(foe),
      ...(foe.faults.size > 0 && !isCorrecting ? [say(translate, "SNP.statblock.faulty", { name })] : []),
    ],
    doubts: byReason(doubts),
    unread: unread > 0 && say(translate, "SNP.statblock.unread", { unread }),
    isAllRead: block.doubts.length === 0,
  };
}
