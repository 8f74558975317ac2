import type { Attack, Target } from "./acts.ts";
import type { Blow } from "./blow.ts";
import type { Bout } from "./bout.ts";
import type { Formula } from "./dice.ts";
import type { Refusal } from "./facts.ts";
import type { Fighter } from "./fighter.ts";
import type { Kind, Weapon } from "./gear.ts";
import type { PartKey } from "./parts.ts";
import type { Rules } from "./slots.ts";

/** What a fighting style can grant, across the rule sets. Each is worded as `SNP.move.<key>`. */
export const SPECIAL_MOVES = [
  "karatePunch",
  "kickAttack",
  "snapKick",
  "karateKick",
  "crescentKick",
  "wheelKick",
  "axeKick",
  "roundhouseKick",
  "jumpKick",
  "flyingJumpKick",
  "flyingReverseKick",
  "leapAttack",
  "bodyFlip",
  "backwardSweep",
  "trip",
  "disarm",
  "backFlip",
  "deathBlow",
  "knockout",
  "pairedWeapons",
  "somersault",
  "parryAndStrike",
  "powerBlock",
  "grabAndKick",
  "reverseTurningKick",
  "dropKick",
  "jointLocks",
  "paralysis",
  "pin",
] as const;

/** An attack as it is declared against one target, or none. */
export interface Attempt {
  readonly rules: Rules;
  readonly by: Fighter;
  readonly attack: Attack;
  readonly move: Move;
  readonly weapon: Weapon | null;
  readonly target: Target | undefined;
}

/** A reason why this fighter may not make this attack now, or null. */
export type Limit = (attempt: Attempt) => Refusal | null;

export interface Move {
  /** What strikes. It decides who can make the move, and which moves can be power strikes. */
  readonly uses: "weapon" | "hand" | "kick" | "head" | "teeth" | "arms" | "body";
  /** `all` uses every action of the round. */
  readonly cost: number | "all";
  readonly damage: Formula | null;
  /** Strikes with a melee weapon in hand, if there is one, in place of `damage`. */
  readonly prefersWeapon?: boolean;
  readonly kind?: Kind;
  /** The special move that a style must grant. */
  readonly needs?: string;
  readonly critical?: boolean;
  readonly place?: PartKey;
  /** Can be a power strike. */
  readonly power?: boolean;
  /** The most targets; 1 if left out. */
  readonly targets?: number;
  /** A second target is struck only by what the first blow does: its id waits in the blow's `detail`. */
  readonly relays?: boolean;
  /** Can never be a knockout or a death blow. */
  readonly plain?: boolean;
  /** Defences that do not work against it. */
  readonly beats?: readonly string[];
  /** The target may keep its balance against it. */
  readonly topples?: boolean;
  /** Only another rule gives it; nobody can declare it. */
  readonly granted?: boolean;
  readonly limits?: readonly Limit[];
  /** Changes the blow as it is declared. */
  readonly shape?: (blow: Blow, attempt: Attempt) => void;
  /** What it does as it is made, and once it has landed, whether or not armour took its damage. */
  readonly begin?: (bout: Bout, attempt: Attempt) => void;
  readonly land?: (bout: Bout, blow: Blow, target: Fighter) => void;
}
