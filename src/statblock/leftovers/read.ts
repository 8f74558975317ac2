import type { StatBlock } from "../block.ts";
import { readLeftArmour } from "./armour.ts";
import { readLeftBonuses } from "./bonuses.ts";
import { readLeftLists } from "./lists.ts";
import { readHeight, readNaturalAr } from "./measures.ts";
import type { Leftovers } from "./text.ts";
import { readLeftTraining } from "./training.ts";
import { readLeftTraits } from "./traits.ts";
import { readUnheaded } from "./unheaded.ts";

const READERS = [
  readHeight,
  readNaturalAr,
  readUnheaded,
  readLeftTraining,
  readLeftBonuses,
  readLeftArmour,
  readLeftLists,
  readLeftTraits,
];

/** Gives the foe what it lacks, apart from weapons, from the text that is left. */
export function readLeftovers(block: StatBlock, left: Leftovers): void {
  for (const read of READERS) read(block, left);
}
