import { BONUS_KEYS } from "../rules/model/bonuses.ts";
import type { Account } from "./account.ts";
import type { StatBlock } from "./block.ts";
import { choose, type Claim, STANDING } from "./claims.ts";
import type { RollName } from "./labels.ts";
import type { Addition } from "./plus-attributes.ts";
import type { TokenOf } from "./token.ts";
import { type Reading, within } from "./values.ts";

export type Bonus = Claim & TokenOf<"bonus"> & { readonly isUnderSaves: boolean; readonly isSecond?: true };

export const MOST_BONUS = 1000;
/** A save with no sign that is this high is the number to roll. */
const LEAST_TARGET = 10;
const SAVES = ["magic", "poison", "horror", "mind", "body"];

const isSave = (roll: RollName): boolean => roll.includes(":");

/** What a bonus is for, once the rest of the block is known. */
function rollsOf(bonus: Bonus, all: { hasSaves: boolean; hasRanged: boolean; hasUnsigned: boolean }): RollName[] {
  const { rolls, isSigned, isUnderSaves, text, value } = bonus;
  return rolls.flatMap((roll): RollName | RollName[] => {
    if (roll === "allSaves") return SAVES.map((key) => `lesser:${key}` as const);
    // `Damage 8` could be a weapon's.
    if (roll === "damage" && !isSigned && !all.hasUnsigned) return "other";
    const isForSave = isSave(roll) || (roll === "magic" && (isUnderSaves || (all.hasSaves && !all.hasRanged)));
    if (!isForSave) return roll;
    const saysSave = isUnderSaves || /\b(?:sav|vs|versus|against)/i.test(text);
    if (!isSigned && (!saysSave || (value ?? 0) >= LEAST_TARGET)) return "other";
    return roll === "magic" ? "save:magic" : roll;
  });
}

const isCombat = (roll: RollName): boolean => ["strike", "parry", "dodge"].includes(roll);

/** Bonuses that leave out the attributes' are only a part, where the block has its totals too. */
export function withAddition(
  block: StatBlock,
  bonuses: readonly Bonus[],
  addition: Addition | undefined,
  account: Account,
): readonly Bonus[] {
  if (!addition) return bonuses;
  const isPart = ({ line }: Bonus): boolean => addition.lines.has(line);
  if (bonuses.some((bonus) => !isPart(bonus) && bonus.standing === STANDING.plain && bonus.rolls.some(isCombat)))
    return bonuses.map((bonus) => (isPart(bonus) ? { ...bonus, standing: STANDING.elsewhere } : bonus));
  block.plusAttributes = true;
  account.read(addition, "plusAttributes");
  return bonuses;
}

/** Bonuses that give two rolls again, and differently, are a second set: in armour, say. So are all that are with them. */
function secondSets(bonuses: readonly Bonus[], setOf: (bonus: Bonus) => number | undefined): Bonus[] {
  const firsts = new Map<RollName, Bonus>();
  const changed = new Map<number | undefined, number>();
  for (const bonus of bonuses)
    for (const roll of bonus.value === null
      ? []
      : bonus.rolls.filter((one) => isCombat(one) || one.startsWith("save:"))) {
      const first = firsts.get(roll);
      if (!first || bonus.standing < first.standing) firsts.set(roll, bonus);
      else if (setOf(first) !== setOf(bonus) && first.value !== bonus.value)
        changed.set(setOf(bonus), (changed.get(setOf(bonus)) ?? 0) + 1);
    }
  return bonuses.filter((bonus) => (changed.get(setOf(bonus)) ?? 0) > 1);
}

/** A set is a line, or a run of lines with one bonus each. */
function withSecondSets(bonuses: readonly Bonus[]): Bonus[] {
  const runs = new Map<Bonus, number | undefined>();
  for (const [at, bonus] of bonuses.entries()) {
    const [before, next] = [bonuses[at - 1], bonuses[at + 1]];
    const goesOn = before?.line === bonus.line - 1 && next?.line !== bonus.line && !bonus.rolls.some(isSave);
    runs.set(bonus, goesOn ? runs.get(before) : at);
  }
  const seconds = new Set([...secondSets(bonuses, ({ line }) => line), ...secondSets(bonuses, (one) => runs.get(one))]);
  return bonuses.map((bonus) => (seconds.has(bonus) ? { ...bonus, isSecond: true } : bonus));
}

export function readBonuses(block: StatBlock, given: readonly Bonus[], account: Account): void {
  const bonuses = withSecondSets(given);
  const has = (test: (roll: RollName, bonus: Bonus) => boolean): boolean =>
    bonuses.some((bonus) => bonus.rolls.some((roll) => test(roll, bonus)));
  const all = {
    hasSaves: has(isSave),
    hasRanged: has((roll) => roll === "ranged" || roll === "handToHand"),
    hasUnsigned: has((roll, { isSigned, value }) => isCombat(roll) && !isSigned && Boolean(value)),
  };
  // Where a block has its totals, a bonus under another heading is a part of them, or is some weapon's.
  const hasPlain = (test: (roll: RollName) => boolean): boolean =>
    has((roll, { standing, value }) => test(roll) && standing === STANDING.plain && value !== null);
  const [hasTotals, hasSaveTotals] = [hasPlain(isCombat), hasPlain(isSave)];
  const withRolls = bonuses.map((bonus) => ({ bonus, rolls: rollsOf(bonus, all) }));
  const named = new Set<string>(withRolls.flatMap(({ bonus, rolls }) => (bonus.value === null ? [] : rolls)));
  const claims = new Map<string, [Claim, Reading<number>][]>();
  for (const { bonus, rolls } of withRolls) {
    const known = rolls.filter((roll) => roll !== "other");
    if (bonus.value === null) account.read(bonus);
    else if (
      (known.every(isSave) && bonus.isSigned ? hasSaveTotals : hasTotals) &&
      bonus.standing >= STANDING.qualified
    )
      account.note(bonus, "notOwn");
    else if (bonus.isSecond) account.note(bonus, "repeated");
    else
      for (const roll of known) {
        const key = roll.replace("lesser:", "save:");
        const standing = Math.max(bonus.standing, key === roll ? STANDING.plain : STANDING.hinted);
        const isStandIn = key !== roll && bonus.rolls.includes(roll) && !named.has(key);
        const doubt = known.length < rolls.length ? "qualified" : (bonus.doubt ?? (isStandIn ? "nearSave" : undefined));
        const claim = { ...bonus, standing, doubt } as const;
        if (!claims.has(key)) claims.set(key, []);
        claims.get(key)?.push([claim, within({ value: bonus.value }, -MOST_BONUS, MOST_BONUS)]);
      }
  }
  for (const [roll, own] of claims) {
    const [value, key] = [choose(own, account), BONUS_KEYS.find((known) => known === roll)];
    if (value === undefined) continue;
    if (key) block.totals[key] = value;
    else block.saves[roll.slice("save:".length)] = value;
  }
}
