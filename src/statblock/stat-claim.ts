import type { Account, Span } from "./account.ts";
import { namesArmour, type Piece, type Stat } from "./armour.ts";
import { STANDING } from "./claims.ts";
import type { Topic } from "./headings.ts";
import { HIDE_WORDS, THE_BODY } from "./labels.ts";
import type { LineContext } from "./line-context.ts";
import { OF_ARMOUR } from "./outline.ts";
import * as says from "./qualifiers.ts";
import { leadOf } from "./sentences.ts";
import type { Text } from "./texts.ts";
import type { Token, TokenOf } from "./token.ts";
import { whoIn } from "./unlabelled.ts";

/** What stands around a label and its value. */
interface Around {
  /** The words just before it, the words just after it, and the bracket after it. */
  readonly subject: Token | null;
  readonly rider: Token | undefined;
  readonly aside: Token | undefined;
  readonly piece: Piece | null;
  /** The best that it can be, under its heading. */
  readonly standing: number;
  readonly topic: Topic;
  readonly context: LineContext;
}

function standingBy(subject: Token | null, hint: string): number {
  if (subject && !THE_BODY.test(subject.text)) return STANDING.qualified;
  return subject || hint ? STANDING.hinted : STANDING.plain;
}

/** The claim that a value makes, if it is the foe's, and the class that may follow a level. Lists what is around it. */
export function claimOf(
  token: TokenOf<"stat">,
  line: number,
  around: Around,
  account: Account,
): { stat?: Stat; texts?: Text[] } {
  const { key, value } = token;
  const { subject, rider, aside, piece, topic, context } = around;
  const at = ({ from, to }: Token): Span => ({ line, from, to });
  const whole = { line, from: (subject ?? token).from, to: (rider ?? aside ?? token).to };
  const hint = token.hint || (aside?.text.slice(1, -1) ?? "");
  const isLimited =
    token.form !== "colon" &&
    !piece &&
    !/^(?:hp|[sm]dc|horrorFactor)$/.test(key) &&
    says.opensWithLimit(leadOf(context.text, token.from));
  const verdict =
    topic === "other"
      ? "notOwn"
      : isLimited
        ? "conditional"
        : says.judge(token, subject?.text, hint, rider?.text, piece !== null);
  if (value === "" || verdict !== "own") {
    if (value === "" && !(subject ?? rider) && hint === "") account.read(whole);
    else account.note(whole, verdict === "own" ? "unknown" : verdict);
    return {};
  }
  const isMentioned = context.inPassing.has(token);
  const isInPassing = isMentioned && key !== "level";
  const least = isInPassing ? STANDING.qualified : isMentioned ? STANDING.hinted : STANDING.plain;
  const standing = Math.max(around.standing, least, standingBy(subject, token.hint));
  const doubt = token.doubt ?? (isInPassing && !(subject ?? rider ?? piece) ? "afterWords" : undefined);
  // In `2.4 m (8 ft)` the feet are what the author meant.
  const isInFeet = says.isEcho(key, hint) && /f/i.test(hint) && /m/i.test(value);
  const stat = { ...at(token), key, value: isInFeet ? hint : value, hint, standing, doubt, piece };
  // `4th level Thief`, or `Thief level 4`.
  const who = key === "level" ? (rider ?? (says.mayBeClass(subject?.text ?? "") ? subject : null)) : null;
  if (who && says.isOccupation(who.text)) {
    const claim = { ...at(who), standing: STANDING.hinted };
    const texts = whoIn(who.text).map((said): Text => ({
      ...claim,
      ...said,
      doubt: said.key === "occupation" ? "occupation" : "unlabelled",
    }));
    return { stat, texts };
  }

  const saysWhose = OF_ARMOUR.test(key) && /^[a-z ]+$/i.test(hint) && (namesArmour(hint) || HIDE_WORDS.test(hint));
  if (!subject && rider?.text === "each" && key !== "xp") account.read(at(rider));
  else if (subject ?? rider) account.note(whole, "qualified");
  else if (hint && !saysWhose && !says.isEcho(key, hint)) account.note(whole, token.hint ? "qualified" : "remark");
  else if (aside && !token.hint) account.read(at(aside));
  return { stat };
}
