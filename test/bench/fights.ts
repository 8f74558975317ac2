// What the benchmarks fight with, under the default settings, tables included.
import { DEFAULT_SETTINGS } from "../../src/rulesets/settings.ts";
import type { Encounter } from "../../src/scenario/simulate.ts";
import { fighter } from "../rules/builders.ts";

/** Strikes with 1d20+3, parries with 1d20+2, and does 2d6+4 to a place on the d12: the dice of the baseline. */
export const soldier = (id: string, more = {}) =>
  fighter(id, {
    sdc: 35,
    hp: 22,
    bonuses: { strike: 3, parry: 2 },
    weapon: { damage: "2d6+4" },
    armour: [{ ar: 13, sdc: 38 }],
    ...more,
  });

export function battle(fighters: number, more = {}): Encounter {
  const entrants = Array.from({ length: fighters }, (_, index) => ({
    fighter: soldier(`soldier${index}`, more),
    side: index % 2 === 0 ? "red" : "blue",
  }));
  return { settings: DEFAULT_SETTINGS, entrants };
}
