// A block can give a value more than once. Each time is a claim, and the one that is most plainly the foe's own counts.
import type { Account, Span } from "./account.ts";
import type { Reason } from "./block.ts";
import type { Reading } from "./values.ts";

/**
 * How a value was given, best first: `HP 20`; `HP (by day) 20`; the bonus beside an attribute; `Wolf HP 20`; under the
 * heading of a second form; and under one for something else, such as spells.
 */
export const STANDING = { plain: 0, hinted: 1, ofScore: 2, qualified: 3, form: 4, elsewhere: 5 } as const;

export interface Claim extends Span {
  readonly standing: number;
  /** Why it is a guess, if it counts. */
  readonly doubt?: Reason | undefined;
}

/** Takes the first of the best claims, and lists those that differ from it. */
export function choose<T>(claims: readonly (readonly [Claim, Reading<T>])[], account: Account): T | undefined {
  const valid = claims.filter(([, { value }]) => value !== undefined).sort(([a], [b]) => a.standing - b.standing);
  const [best, reading] = valid[0] ?? [];
  // Several that differ under another heading are the costs of spells, or the like.
  const isSplit = best?.standing === STANDING.elsewhere && valid.some(([, { value }]) => value !== reading?.value);
  const chosen = isSplit ? undefined : reading?.value;
  for (const [claim, { value, doubt }] of claims) {
    const isElsewhere = claim.standing >= STANDING.form;
    if (value === undefined) account.note(claim, doubt ?? "unclear");
    else if (value !== chosen) account.note(claim, isElsewhere ? "notOwn" : "repeated");
    else account.read(claim, doubt ?? (isElsewhere && claim === best ? "elsewhere" : claim.doubt));
  }
  return chosen;
}

/** What stands above a heading such as `Totals` is a part, where the same is given below it. */
export function withPartsAbove<T extends Claim>(claims: readonly T[], totals: number): T[] {
  return claims.map((claim) =>
    claim.line < totals ? { ...claim, standing: Math.max(claim.standing, STANDING.hinted) } : claim,
  );
}

/** Lists the claims that give way to another, and keeps the rest. */
export function withoutRepeated<T extends Claim>(
  claims: readonly T[],
  isRepeated: (claim: T) => boolean,
  account: Account,
): T[] {
  for (const claim of claims.filter(isRepeated)) account.note(claim, "repeated");
  return claims.filter((claim) => !isRepeated(claim));
}
