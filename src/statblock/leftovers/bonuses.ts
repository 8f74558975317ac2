// `She enjoys a bonus of +3 on initiative, and is +2 to dodge because of her size.`
import { BONUS_KEYS } from "../../rules/model/bonuses.ts";
import type { StatBlock } from "../block.ts";
import { MOST_BONUS } from "../bonus-reader.ts";
import { type RollName, SAVE_LABELS, VERSUS } from "../labels.ts";
import { isAnyFight } from "../qualifiers.ts";
import { withBracketsBlank } from "../sentences.ts";
import { type TokenOf, withProseOpened } from "../token.ts";
import { isWeaponName } from "../weapons.ts";
import { hasCondition, isAdded, isAlwaysSo, isOfAnotherBeing } from "./leads.ts";
import type { Leftover, Leftovers } from "./text.ts";

type LeftBonus = Leftover & { readonly token: TokenOf<"bonus"> };

/** The last word before a bonus that a sentence gives. After any other, it is likelier to be that of a thing. */
const LINK =
  /(?:\b(?:is|are|has|have|gets?|got|at|of|to|with|for|an?|s?hes?|him|his|her|it|its|they|them|pilot|only|also|just|but|and|adds?|enjoys?|receives?|provides?|gives?|grants?)|'s|'re|(?:bonuses|penalt)[^:]{0,40}:)\s*$/i;
const OF_THE_FOE = /\b(?:s?he|it|they|his|her|its|their)\b|bonus|penalt|\+\d/i;
/** Up to the next thing in the sentence. */
const RIDER = /^(?:(?!\b(?:and|but|plus)\b)[^,;.\t+])*/;
/** Words after a bonus that give its reason, and limit nothing. */
const REASON =
  /^(?:because|since|as (?:s?he|it|they)\b|due to|thanks to|owing to|from (?!behind|above|the )|with no\b|so\b|bonus$|too$|alike$|as well$)/i;
/** What limits the bonus before it. A bracket with a number of its own limits that. */
const LIMIT_AFTER = /^ ?\((?![^)]*\d)(?:\S+\)|(?:only|with|in|on|vs|against|when|while|if)\b)|^,? but only\b/i;

const after = ({ text, to }: LeftBonus): string => text.slice(to, to + 200);
const riderAfter = (bonus: LeftBonus): string => RIDER.exec(withBracketsBlank(after(bonus)))?.[0].trim() ?? "";

function hasLimitAfter(bonus: LeftBonus): boolean {
  const rider = riderAfter(bonus);
  return LIMIT_AFTER.test(after(bonus)) || !(rider === "" || REASON.test(rider) || isAnyFight(rider));
}

/** The words before the sentence's first bonus, and those between each bonus and the next but for the first one's rider. */
function leadsOf({ text, line, from, lead }: LeftBonus, left: Leftovers): string[] {
  const start = from - lead.length;
  const earlier = withProseOpened(left.lines[line]?.tokens ?? []).filter(
    (token) => token.kind === "bonus" && token.from >= start && token.to <= from,
  );
  return [start, ...earlier.map(({ to }) => to)].map((end, at) => {
    const words = withBracketsBlank(text.slice(end, earlier[at]?.from ?? from));
    return at === 0 ? words : words.replace(RIDER, "");
  });
}

function isOwn(bonus: LeftBonus, left: Leftovers): boolean {
  const [opening = "", ...later] = leadsOf(bonus, left);
  const isLinked = (words: string): boolean => LINK.test(words) || !/\p{L}/u.test(words);
  const isLed =
    LINK.test(opening) ||
    /^\s*(?:s?he|it)(?:'s)? \w+ $/i.test(opening) ||
    (opening.trim() === "" && (/^(?:bonuses|sav)/i.test(bonus.text) || REASON.test(riderAfter(bonus))));
  // `With the axe he is…`, but not `With everything added in he is…`
  const isWithSomething =
    /^\s*(?:with|in|on) (?!either|both|top of|everything|all\b|it all|addition|(?:an? |the )?(?:fight|combat|melee))/i;
  const isLimited = (words: string): boolean => hasCondition(words) || isOfAnotherBeing(words) || isWeaponName(words);
  // A penalty by itself is mostly for some occasion.
  const isLonePenalty = (bonus.token.value ?? 0) < 0 && later.length === 0 && !/^penalt/i.test(bonus.text);
  return (
    isLed &&
    isAlwaysSo(bonus, opening) &&
    !isWithSomething.test(opening) &&
    ![opening, ...later].some(isLimited) &&
    isLinked(later.at(-1) ?? "") &&
    !isAdded(later.at(-1) ?? "") &&
    !isLonePenalty &&
    !hasLimitAfter(bonus)
  );
}

/** `He needs a 10 to save vs psionics, and is +5 to that roll`. */
const AFTER_TARGET = SAVE_LABELS.filter(([roll]) => roll.startsWith("save:")).map(([roll, label]) => {
  const target = String.raw`\bneeds? (?:an? )?\d\d?(?: or (?:better|higher))? (?:to )?${VERSUS}(?:${label})`;
  return [
    roll,
    new RegExp(String.raw`${target},? (?:and )?(?:is |gets |has |\()?\+(\d\d?)\b(?! (?:to|on|vs) (?!th|top))`, "gi"),
  ] as const;
});

/** Whether the foe had not had it. */
function give({ totals, saves }: StatBlock, roll: RollName, value: number): boolean {
  const [key, save] = [BONUS_KEYS.find((known) => known === roll), /^save:(.*)/.exec(roll)?.[1]];
  if (key && key !== "magic" && totals[key] === undefined) totals[key] = value;
  else if (save && saves[save] === undefined) saves[save] = value;
  else return false;
  return true;
}

/** Gives the foe each bonus and save that it has not had. */
export function readLeftBonuses(block: StatBlock, left: Leftovers): void {
  const hasTotals = Object.keys(block.totals).length > 0;
  for (const bonus of left.tokens("bonus")) {
    const { rolls, value, isSigned } = bonus.token;
    // Far from the totals that it has, a sentence must say whose bonus it gives.
    if (hasTotals && !rolls.some((roll) => roll.includes(":")) && !OF_THE_FOE.test(bonus.text.slice(0, bonus.from)))
      continue;
    if (value === null || !isSigned || Math.abs(value) > MOST_BONUS || !isOwn(bonus, left)) continue;
    if (rolls.filter((roll) => give(block, roll, value)).length > 0) left.read(bonus);
  }
  for (const [roll, pattern] of AFTER_TARGET)
    for (const save of left.matches(pattern))
      if (isAlwaysSo(save) && give(block, roll, Number(save.match[1]))) left.read(save);
}
