// Whose a bonus is: the foe's own, the weapon's before it, or one that counts only sometimes.
import type { Account } from "./account.ts";
import type { BlockWeapon } from "./block.ts";
import type { Bonus } from "./bonus-reader.ts";
import { STANDING } from "./claims.ts";
import type { Topic } from "./headings.ts";
import * as says from "./qualifiers.ts";
import { wordsIn } from "./sentences.ts";
import type { Token, TokenOf } from "./token.ts";

/** What stands around a bonus. */
interface Around {
  readonly line: number;
  /** The words just before it, and those after it that limit it. */
  readonly subject: Token | null;
  readonly condition: Token | undefined;
  readonly weapon: BlockWeapon | null;
  readonly topic: Topic;
  readonly heading: TokenOf<"section"> | null;
  /** The best that it can be, under its heading. */
  readonly standing: number;
  readonly isAfterPhrase: boolean;
  readonly isInStory: boolean;
}

export class BonusSorter {
  /** Those that may be the foe's own. */
  readonly all: Bonus[] = [];
  /** Whether the bonuses in the rest of this sentence may count only sometimes, or are a score's. */
  restOf: "condition" | "score" | null = null;
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  read(token: TokenOf<"bonus">, around: Around): void {
    const { line, subject, condition, weapon, topic, heading } = around;
    const isOfScore = this.restOf === "score" && says.isBonusLabel(subject?.text ?? "");
    if (subject && !says.leadsToBonus(subject.text) && !isOfScore) this.restOf = "condition";
    const span = { line, from: (subject ?? token).from, to: (condition ?? token).to };
    const isOfWeapon = token.form !== "colon" && !/^(?:s?he|it) (?:is|has|gets)/i.test(subject?.text ?? "");
    // A penalty is an armour's, or that of whatever the sentence tells of.
    const isOthers =
      (token.value ?? 0) < 0 &&
      (heading ? heading.key === "armour" : around.isInStory || (subject !== null && wordsIn(subject.text) > 3));
    if (topic === "other") this.account.note(span, "notOwn");
    else if (condition ?? (this.restOf === "condition" || isOthers)) this.account.note(span, "conditional");
    else if (weapon && isOfWeapon) {
      const own = token.rolls.filter((roll) => roll === "strike" || roll === "parry" || roll === "damage");
      for (const roll of own) weapon.bonuses = { ...weapon.bonuses, [roll]: token.value ?? 0 };
      if (own.length > 0) this.account.read(span);
      if (own.length < token.rolls.length) this.account.note(span, "conditional");
    } else {
      const byHeading = heading !== null && says.isPartHeading(heading) ? STANDING.hinted : STANDING.plain;
      const least = this.restOf === "score" ? STANDING.ofScore : byHeading;
      const doubt = token.doubt ?? (around.isAfterPhrase && !heading ? "afterWords" : undefined);
      const standing = Math.max(around.standing, least);
      this.all.push({ ...token, line, standing, doubt, isUnderSaves: topic === "saves" });
    }
  }
}
