import type { DiceAsk, Question } from "./asks.ts";
import type { Blow } from "./blow.ts";
import type { Term } from "./bonuses.ts";
import type { Formula } from "./dice.ts";
import type { Effect } from "./effects.ts";
import type { Fact, Sum } from "./facts.ts";
import type { Fighter } from "./fighter.ts";
import type { Rules } from "./slots.ts";

/** What a step works with. */
export interface Bout {
  readonly rules: Rules;
  /** The fighter with every effect so far applied, or undefined if it is gone. */
  find(id: string | null): Fighter | undefined;
  /** As `find`, but the play halts if the fighter is gone. */
  fighter(id: string): Fighter;
  /** One die with its bonus. With advantage, the higher of two. */
  die(purpose: string, by: string | null, sides: number, terms?: readonly Term[], advantage?: boolean): Sum;
  /** A formula's dice. The total takes in its typed bonus. */
  roll(purpose: string, by: string | null, formula: Formula): Sum;
  /** The only defences that need be offered to this fighter, or undefined where it might take any. */
  considered(by: string): readonly string[] | undefined;
  choose(question: Omit<Question, "key">): string;
  apply(effect: Effect): void;
  tell(fact: Fact): void;
  /** Adds a blow, to be resolved after those that are waiting. */
  follow(blow: Blow): void;
}

export type Halt =
  | { readonly kind: "roll"; readonly ask: DiceAsk }
  | { readonly kind: "choice"; readonly question: Question }
  | { readonly kind: "gone"; readonly id: string };
