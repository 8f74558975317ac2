// What the words around a value say: whose it is, and whether it always counts.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import type { Topic } from "./headings.ts";
import { IS_NOTHING, NOT_THE_BODY, type StatKey, THE_BODY } from "./labels.ts";
import { OF_ARMOUR } from "./outline.ts";
import { leadsUp, wordsIn } from "./sentences.ts";
import type { Token, TokenOf } from "./token.ts";
import { isTrait, isWeaponName } from "./weapons.ts";

const CONDITION =
  /^[([]?(?:called shot|with|w\/|when|while|vs|versus|against|if|only|in|at|during|using|from behind|underwater|mounted|flying|w\.?p)\b(?!.*(?:bonus|attribute|includ|addition to))/i;

/** `In melee` and `total` limit nothing. */
export function isAnyFight(text: string): boolean {
  return /^(?:(?:in|during) (?:a )?)?(?:(?:either|both) (?:forms?|shapes?)|total|overall|melee|combat|fight|battle|hand[- ]to[- ]hand|hth)(?: combat)?[.:]?$/i.test(
    text,
  );
}

export function limitsBonus(text: string): boolean {
  return (
    CONDITION.test(text) &&
    !isLink(text) &&
    !/^with (?:everything|it all) (?:added|figured)/i.test(text) &&
    !isAnyFight(text.replace(/ (?:he|she|it|they)(?: \w+|'s)$/i, ""))
  );
}

/** A condition after a bonus, in brackets or set off by a dash. */
export function conditionIn(next: Token | undefined, third: Token | undefined): Token | undefined {
  const token = next?.kind === "break" && /^-+$/.test(next.text) ? third : next;
  // `+3 to parry (sword)`.
  const [only, ...more] = token?.kind === "aside" ? token.inner : [];
  if (
    only?.kind === "words" &&
    more.length === 0 &&
    (/^(?:ranged|shield)$/i.test(only.text) || (isWeaponName(only.text) && !/\d/.test(only.text)))
  )
    return token;
  // In `+6 to dodge (only +4 in a tunnel)`, the condition is the other number's.
  if (token?.kind === "aside" && /^.(?:\w+|with [a-z ]{1,20}) [+-]\d/.test(token.text)) return undefined;
  return (token?.kind === "aside" || token?.kind === "words") && limitsBonus(token.text) ? token : undefined;
}

/** `(with attributes)` says what is assumed anyway. `(in addition to attributes)` says the opposite. */
export function totals(hint: string): boolean {
  return (
    /attribute|total|\ball\b/i.test(hint) &&
    !/\b(?:add|plus|no|without|exc|beside|before|beyond|on top)|n't/i.test(hint)
  );
}

/** Whether words speak of someone else, as in `the attacker is`. */
export function isOfOthers(text: string): boolean {
  return /\b(?:attackers?|opponents?|victims?|targets?|enem(?:y|ies)|foes|all(?:y|ies)|any(?:one|body)|every(?:one|body)|those|others|riders?|pilots?(?= is)|wearers?|minions?|followers?)\b/i.test(
    text,
  );
}

const OPENS_WITH_CONDITION =
  /^(?:but |and |also )?(?:while|(?:when(?:ever)?|once|if) (?!per|an?\b|it comes to|they|you|the (?:party|players|pcs|characters|heroes))\w+|during|against|in th(?:is|at) (?:form|shape|state|mode))\b/i;
/** `Guests who have eaten`, `The leeches that live on it`, `Any drone near her`. */
const OPENS_WITH_ANOTHER =
  /^(?:(?:the |an? )?\p{L}+ (?:who|that) (?!is\b|are\b|has\b)|any \p{L}+|an? \p{L}+ \p{L}+ing \p{L}+ (?:is|has|gets)|people (?:assume|say|think|believe))/iu;
const FIRST_WORDS = /^(?:\S+ ?){0,3}/;

/** Whether a sentence is, from its first words, about some occasion or about someone else. */
export function opensWithLimit(words: string): boolean {
  const lead = words.replace(/^[^:]*: /, "").trimStart();
  const isOthers = OPENS_WITH_ANOTHER.test(lead) || isOfOthers(FIRST_WORDS.exec(lead.replace(/,.*/, ""))?.[0] ?? "");
  return (
    OPENS_WITH_CONDITION.test(lead) || (isOthers && /\b(?:is|are|ha(?:s|ve)|gets?|who|that)\b|^the \w+ $/i.test(lead))
  );
}

/** A heading such as `Attribute Bonuses` gives only a part of the totals. */
export function isPartHeading({ key, text, hint }: TokenOf<"section">): boolean {
  const isPart = key === "bonuses" && /^(?:attribute|base|skill|physical|natural|hand|hth|h2h)/i.test(text);
  return hint === "" ? isPart : !totals(hint);
}

/** `He has`, before a value that is plainly the foe's. */
export function isLink(text: string): boolean {
  if (isOfOthers(text)) return false;
  return /^(?:(?:an? |the )?[\w'-]+ ){0,2}(?:has|have|gets?|makes?|is)(?: an?)?$|^(?:(?:starts? )?with|at|giving)(?: an?)?$|^an?$|^so$/i.test(
    text,
  );
}

/** `She is`, `Bonuses are` or `He saves at`, before a bonus that always counts. */
export function leadsToBonus(text: string): boolean {
  return (
    (isLink(text) && !/^(?!s?he |it |they )(?:\S+ )+(?:is|has|gets?)$/i.test(text)) ||
    /^(?:(?:(?:his|her|its|their) )?(?:bonuses|saves)(?: from the \w+)? are|are|its|saves(?: at)?|(?:in (?:either|both) forms? )?(?:s?he|it)(?:'s(?: also)?| saves at| is))$/i.test(
      text,
    )
  );
}

const LONGEST_LIST = 20;

/** After a semicolon, a list of bonuses with one that no weapon gives, such as a dodge, is not the last weapon's. */
export function opensOwnBonuses(tokens: readonly Token[], at: number): boolean {
  const after = tokens[at]?.text === ";" ? tokens.slice(at + 1, at + LONGEST_LIST) : [];
  const end = after.findIndex(({ kind, text }) => kind !== "bonus" && !/^(?:,|and)$/.test(text));
  return (end < 0 ? after : after.slice(0, end)).some(
    (token) => token.kind === "bonus" && token.rolls.some((roll) => /^(?:dodge|initiative|roll|save:)/.test(roll)),
  );
}

export function isBonusLabel(text: string): boolean {
  return /^(?:bonus|mod(?:ifier)?)/i.test(text);
}

function isLabelFirst(token: Token | undefined): boolean {
  return (token?.kind === "stat" || token?.kind === "bonus") && token.form !== "valueFirst";
}

/** Words that run on from a value say more about it, unless they begin the next thing. */
export function riderOf(token: Token, next: Token | undefined, third: Token | undefined): Token | undefined {
  const begins =
    (third?.kind === "dice" && next?.text !== "plus") ||
    (/^[A-Z](?!.*[a-z]{3}\.$)/.test(next?.text ?? "") && isLabelFirst(third));
  const hasOwnValue = /^(?:\p{Lu}[\p{L}/]+ [+-]?\d+%?|no (?:parry|dodge|armou?r|other bonuses))$/u.test(
    next?.text ?? "",
  );
  const opening = token.text.endsWith(".")
    ? /^(?:A|\p{Lu}\p{Ll}+) \p{Ll}/u
    : /^(?:Immune|Impervious|Takes|Regenerates) /;
  const isNewSentence = opening.test(next?.text ?? "");
  return next?.kind === "words" &&
    !next.labelled &&
    !begins &&
    !hasOwnValue &&
    !isNewSentence &&
    !/^[+-]\d+%/.test(next.text)
    ? next
    : undefined;
}

/** A bracket that holds a fact of its own, as in `Level 3 (XP 4,410)` or `5 attacks (Hand to Hand: Expert)`. */
export function isFact(token: Token | undefined): boolean {
  const [only, ...more] = token?.kind === "aside" ? token.inner : [];
  if (only?.kind === "text")
    return (
      ["training", "alignment"].includes(only.key) && more.every(({ kind }) => kind === "words" || kind === "break")
    );
  if (only?.kind !== "stat") return false;
  // What follows experience is how much the next level needs.
  return only.key === "xp" ? !more.some(({ kind }) => kind === "stat") : only.key === "level" && more.length === 0;
}

export function isScore(key: StatKey): boolean {
  return ATTRIBUTE_KEYS.some((known) => known === key);
}

export function isOccupation(text: string): boolean {
  return (
    /^\p{L}[\p{L}.' -]{2,40}$/u.test(text) &&
    !/^of\b|\b(?:spells?|in|as|at|for|to|equivalent|proficiency|experience)\b/i.test(text) &&
    !/ of (?!the \p{Lu})\p{Ll}/u.test(text)
  );
}

/** Of the words before a level, as in `Body Fixer, level 6`. */
export function mayBeClass(text: string): boolean {
  return (
    /^\p{Lu}[\p{L}.-]*(?: [\p{L}.-]+){0,3}$/u.test(text) &&
    !/ (?:is|was|are|were|all|at|about)\b/.test(text) &&
    isOccupation(text)
  );
}

export function isOfWeapon(token: Token): boolean {
  if (token.kind === "words") return isTrait(token.text);
  return token.kind === "break" || token.kind === "bonus" || (token.kind === "stat" && token.key === "range");
}

/** A height in other units, as in `6 ft (1.8 m)`, says nothing new. */
export function isEcho(key: StatKey, hint: string): boolean {
  return (key === "height" || key === "range") && /^[\d.,]+ ?(?:m|cm|km|met(?:er|re)s?|ft|feet)\.?$/i.test(hint);
}

/** Whether a bracket has the values of what is named before it. */
export function holdsArmour({ inner }: TokenOf<"aside">, name: string | undefined): boolean {
  if (name === undefined || IS_NOTHING.test(name)) return false;
  return inner.some((token) => token.kind === "stat" && OF_ARMOUR.test(token.key));
}

/** Whether a bracket after an A.R. or an S.D.C. holds the rest of a piece of armour, and nothing else. */
export function opensArmour(key: StatKey, next: Token | undefined): boolean {
  if (next?.kind !== "aside" || (key !== "ar" && key !== "sdc")) return false;
  const keys = next.inner.flatMap((token) => (token.kind === "stat" ? token.key : []));
  return keys.includes(key === "ar" ? "sdc" : "ar") && keys.every((one) => one === "ar" || one === "sdc");
}

export function hasNoWeapons(topic: Topic): boolean {
  return ["other", "spells", "psionics", "immune", "resistant", "vulnerable"].includes(topic);
}

/** Whether a value under this heading is likelier to be something else's than the foe's. */
export function isElsewhere(topic: Topic, key: StatKey | "bonus" | "text"): boolean {
  if (["own", "bonuses", "saves", "locations", "notes", "form"].includes(topic)) return false;
  if (topic === "armour" && /^(?:ar|naturalAr|armour.*)$/.test(key)) return false;
  return !(topic === "spells" && key === "ppe") && !(topic === "psionics" && key === "isp");
}

const UNIT =
  /^["'%]|^(?:mph|kph|km|m\.p\.h|miles?|knots?|mach|feet|foot|ft|yards?|met(?:er|re)s?|lbs?|pounds?|kg|tons?|hours?|days?|weeks?|years?|k|million|thousand|hundred)(?![a-z])/i;

/** Whether a value is the foe's own, by the words before it, in brackets with it, and after it. */
export function judge(
  { key, form, text }: TokenOf<"stat">,
  subject: string | undefined,
  hint: string,
  rider: string | undefined,
  isOfPiece: boolean,
): "own" | "unknown" | "unclear" | "notOwn" {
  if (key === "level" && form !== "colon" && rider === undefined && mayBeClass(subject ?? "")) return "own";
  if (form === "valueFirst") {
    const mayRunOn = key === "attacks" || key === "level" || isOfPiece;
    const isCount =
      key === "attacks" &&
      / (?:per|an?|each) /.test(text) &&
      /(?:\bto|:)$/.test(subject ?? "") &&
      !isOfOthers(subject ?? "");
    const isLed = subject === undefined || isLink(subject) || leadsUp(subject) || isCount;
    if (!isLed || (rider !== undefined && (rider !== "each" || key === "xp") && !mayRunOn)) return "unknown";
  }
  // `Level three of the mine`, and `a 4th level party`.
  if (key === "level" && /^(?:of the |(?:party|group|characters|players|pcs)\b)/i.test(rider ?? "")) return "unknown";
  if (key === "level" && /\b(?:party|players|pcs)\b/i.test(subject ?? "")) return "unknown";
  if (key === "level" && form === "colon" && subject !== undefined) return "unknown";
  const isInSentence = subject !== undefined && wordsIn(subject) > 4;
  if (
    form === "bare" &&
    isInSentence &&
    !leadsUp(subject) &&
    !(isScore(key) && /(?:attributes|follows):$/.test(subject)) &&
    key !== "horrorFactor"
  )
    return "unknown";
  if (
    UNIT.test(rider ?? "") ||
    (key === "height" && /^(?:long|wide|across|in (?:length|diameter)|wing)/i.test(rider ?? ""))
  )
    return "unclear";
  // In `P.P. 11 (no bonus)` and `Attacks: 5 (or two spells)`, the bracket does not say whose the value is.
  const isNote =
    /\d|^or /.test(hint) ||
    wordsIn(hint) > 6 ||
    ((isScore(key) || key === "attacks") && !/requir|must|\bmin/i.test(hint));
  const words = `${subject ?? ""} ${isNote ? "" : hint}`;
  return NOT_THE_BODY.test(words) && !THE_BODY.test(words) && !isOfPiece ? "notOwn" : "own";
}
