import type { AttributeKey, BonusValues } from "../rules/model/bonuses.ts";
import type { Profile } from "../rules/model/fighter.ts";
import type { Armour, Delivery, Kind } from "../rules/model/gear.ts";
import type { PenetrationValue } from "../rules/model/tiers.ts";

export const STATBLOCK_LIMITS = {
  characters: 200_000,
  lines: 10_000,
  line: 5000,
  blocks: 200,
  gear: 50,
  listed: 200,
} as const;

export const BLOCK_POOLS = ["hp", "sdc", "ppe", "isp"] as const;
export type BlockPool = (typeof BLOCK_POOLS)[number];

/** The least and the most of each plain number. */
export const RANGES = {
  level: [1, 100],
  xp: [0, 1_000_000_000],
  attacks: [1, 100],
  critOn: [2, 20],
  knockoutOn: [2, 20],
  naturalAr: [0, 100],
  horrorFactor: [0, 100],
  balance: [0, 200],
  height: [0, 10_000],
  defence: [0, 1000],
  magicResistance: [0, 1000],
  poisonResistance: [0, 1000],
} as const;
export type NumberKey = keyof typeof RANGES;

export interface BlockWeapon {
  name: string;
  damage: string;
  kind: Kind;
  delivery: Delivery;
  natural?: true;
  pv?: PenetrationValue;
  /** Feet. */
  range?: number;
  /** What the block gives this weapon alone. */
  bonuses?: BonusValues;
}

export interface BlockArmour {
  readonly name: string;
  readonly slot: Armour["slot"];
  readonly ar: number;
  readonly sdc: number;
  readonly tier?: string;
}

export interface BlockSkill {
  readonly name: string;
  readonly percent?: number;
}

/** A spell or a psionic power. */
export interface BlockPower {
  readonly name: string;
  readonly pool: "ppe" | "isp";
  readonly cost?: number;
}

/** A part of a vehicle or a robot that has a capacity of its own. */
export interface BlockSection {
  readonly name: string;
  readonly capacity: number;
}

/** Why a value that was read is a guess. */
export const GUESSES = [
  "qualified",
  "mean",
  "perLevel",
  "naturalAr",
  "ownSdc",
  "armourSdc",
  "countedTwice",
  "twoForms",
  "paired",
  "elsewhere",
  "nameEnd",
  "noTier",
  "wornPool",
  "occupation",
  "afterWords",
  "dash",
  "sum",
  "plusAttributes",
  "secondSuit",
  "multiplied",
  "title",
  "unlabelled",
  "noNumber",
  "another",
  "aboveName",
  "secondPool",
  "variant",
  "shared",
  "noName",
  "nearSave",
  "twoTiers",
  "noMega",
  "inSentence",
  "sentence",
  "runOn",
  "unfamiliar",
] as const;

/** Why a stretch of text is listed. Each is worded as `SNP.statblock.doubt.<reason>`. */
export type Reason =
  | (typeof GUESSES)[number]
  | "unknown"
  | "remark"
  | "unclear"
  | "outOfRange"
  | "repeated"
  | "conditional"
  | "noAttribute"
  | "halfArmour"
  | "notOwn"
  | "belonging"
  | "tooMany";

/** A stretch of a block's text. Spaces and punctuation between stretches have no mark. */
export interface Stretch {
  readonly text: string;
  readonly mark?: "read" | "guessed" | "unread";
}

export const TRAIT_LISTS = ["immune", "resistant", "vulnerable"] as const;
export type TraitList = (typeof TRAIT_LISTS)[number];

export const BLOCK_LISTS = ["weapons", "armour", "sections", "skills", "powers"] as const;
export type BlockList = (typeof BLOCK_LISTS)[number];

export const BLOCK_TEXTS = ["alignment", "occupation", "race"] as const;

export interface Doubt {
  readonly text: string;
  readonly reason: Reason;
}

/** One foe as it was typed. What the text does not give is left out. A pool is a number, or dice to roll. */
export interface StatBlock
  extends
    Partial<Record<NumberKey, number>>,
    Partial<Record<BlockPool, number | string>>,
    Partial<Record<TraitList, string[]>>,
    Partial<Record<(typeof BLOCK_TEXTS)[number], string>> {
  name: string;
  /** Always a guess, and left out for a humanoid. */
  bodyPlan?: string;
  /** Always a guess, and left out for a creature. */
  type?: "vehicle";
  /** Dice or a number, healed each round. */
  regenerates?: string;
  trained?: boolean;
  /** The name of its hand-to-hand style. */
  style?: string;
  tier?: string;
  nature?: Profile["nature"];
  readonly attributes: Partial<Record<AttributeKey, number>>;
  /** The block says that its bonuses and saves leave out those from attributes. */
  plusAttributes?: boolean;
  /** Bonuses as typed, which take in those from attributes unless the block says not. */
  readonly totals: Partial<Record<keyof BonusValues, number>>;
  /** The same for saves, by their keys. */
  readonly saves: Record<string, number>;
  readonly weapons: BlockWeapon[];
  readonly armour: BlockArmour[];
  readonly skills: BlockSkill[];
  readonly powers: BlockPower[];
  readonly sections: BlockSection[];
  /** What was not read, and what was read by a guess, in the order of the text. */
  readonly doubts: Doubt[];
  /** The block's own lines. */
  readonly text: string;
  /** The same, cut where the mark changes. */
  readonly stretches: Stretch[];
}
