// Whether a sentence tells of the foe itself, and of what is always so.
import { COMPANION } from "../labels.ts";
import { isOfOthers, opensWithLimit } from "../qualifiers.ts";
import type { Leftover } from "./text.ts";

const CONDITION =
  /\b(?:when(?:ever)?|while|if(?! it comes to)|unless|once|during|until|after(?! adding)|against an?|(?:in|as) (?!either|both|any)(?:\w+ ){0,2}(?:form|shape|mode|flight|water|air|beast)|mounted|horseback|underwater|airborne|flying|used to|would|was|were|will have|had)\b/i;
const ADDED = /\b(?:additional|another|extra|further|more|gains?|gained|loses?|rises?|becomes?)\b/i;
/** A label under which what is said counts always. Under any other, it may count only for a spell or a fit of rage. */
const OF_FIGHTING = /bonus|penalt|combat|fight|\bsav|defen[cs]e|hand to hand|attacks|notes?$/i;

export const hasCondition = (words: string): boolean => CONDITION.test(words);
export const isAdded = (words: string): boolean => ADDED.test(words);
export const isOfAnotherBeing = (words: string): boolean => isOfOthers(words) || COMPANION.test(words);

/** It stands where a foe's own figures may, and not among its spells or its gear. */
function isAmongOwn({ topic, entry }: Leftover): boolean {
  const isOwnEntry = !entry || (OF_FIGHTING.test(entry.name) && !hasCondition(entry.name));
  return ["own", "bonuses", "saves", "abilities", "notes"].includes(topic) && isOwnEntry;
}

/** `words` are those that lead up to it. */
export function isAlwaysSo(left: Leftover, words = left.lead): boolean {
  return (
    isAmongOwn(left) &&
    !hasCondition(words) &&
    !isAdded(words) &&
    !isOfAnotherBeing(words) &&
    !opensWithLimit(left.lead)
  );
}
