// What a sentence is about, as `tow hook` in `Under the seat she keeps a tow hook on a chain, which does`. A noun is known
// by the small words around it, so it need not be a known weapon's or armour's.
import { isCapitalised } from "./sentences.ts";

const oneWordOf = (words: string): RegExp => new RegExp(`^(?:${words})$`, "i");

const DETERMINER = oneWordOf("an?|the|his|her|its|their|my|both|two|three|four|several");
const PREPOSITION = oneWordOf(
  "of|on|in|at|to|for|from|with|without|within|under|beneath|behind|over|by|as|like|than|into|onto|against|through|between|across|per|up|out|off|after|before",
);
const COPULA = oneWordOf("is|are|was");
/** Those that have a thing after them, which needs no article. */
const TAKES_THING = oneWordOf(
  "(?:hurl|throw|spit|vomit|breathe|fire|shoot|swing|wield|use|keep|wear|spray|drop|prefer|favou?r|pack|add|own|lob|fling)s?|carry|carries|has|have",
);
const OTHER_VERB = oneWordOf(
  "do|does|doing|(?:inflict|deal|hit|give|provide|offer|count|absorb)(?:s|ing|ting)?|causes?|causing|can|cannot|may|will|must|be|been|swung|made|worn|called|named",
);
const NO_NOUN = oneWordOf(
  "s?he|it|they|i|him|them|which|that|who|whose|and|or|but|if|when|while|so|then|each|also|always|only|still|usually|simply|there|not|once|twice|any(?:one|body|thing)|every(?:one|body|thing)",
);
/** A verb follows one of these. */
const BEFORE_VERB = oneWordOf("s?he|it|they|i|can|may|will|also|always|usually|simply");
/** In `a pair of shears` and `a blow from his fist`, the thing is the second noun. */
const PART = oneWordOf(
  "pair|set|brace|suit|jar|bag|box|handful|length|piece|gob|buffet|swing|slap|lash|rake|blow|swipe|sweep|flick|snap",
);
/** In `fights with a mop` and `relies on a mop`, the thing follows a preposition. */
const BEFORE_THING =
  /\b(?:(?:fights?|armed|attacks?|strikes?|hits?|does|out|opens|in|about (?:him|her)|either|or) with|never (?:without|seen out of)|(?:snatches|picks|coughs?) up|rel(?:y|ies) on|back on|(?:bolts|puts|straps) on|(?:drags|carries) around)$/i;
/** What names no thing. */
const GENERAL =
  /^(?:\S+'s )?(?:(?:main|only|favou?rite|usual|other|first|second|preferred|primary|chief|best|real) )*(?:weapons?|sidearm|gun|attack|protection|size|rest|same|other|one|time|day|melee|round|range|victims?|targets?|enemy|foe|ground|air|field|fight|pinch|damage|opener|people|crash|[\d,]+(?: \w+)?)$|\b(?:rounds?|bursts?|pulse|shots?|attack|kind|one)$/i;
const MOST_WORDS = 6;

export interface Phrase {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

interface Word {
  readonly text: string;
  readonly from: number;
}

const isSmall = ({ text }: Word): boolean =>
  [DETERMINER, PREPOSITION, COPULA, TAKES_THING, OTHER_VERB, NO_NOUN, /^[,;:]$|^-+$/].some((words) => words.test(text));

/** `loaded with silver` and `strikes for` end a name, and `fire` in `the fire lance` does not. */
function endsName(words: readonly Word[], at: number): boolean {
  const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (!word) return true;
  if (before && DETERMINER.test(before.text)) return DETERMINER.test(word.text);
  return (
    isSmall(word) ||
    /^f(?:ee)?t\b/.test(next?.text ?? word.text) ||
    /^\d+ft$/.test(word.text) ||
    (/^\p{Ll}{2,}ed$|^(?:strikes?|lash(?:es)?|slash(?:es)?|stabs?|rakes?)$/u.test(word.text) &&
      (!next || isSmall(next)))
  );
}

function phrasesIn(lead: string): Phrase[] {
  const words = [...lead.matchAll(/(?:[^\s,;:]|,(?=\d{3}))+|[,;:]/g)].map(({ 0: text, index }) => ({
    text,
    from: index,
  }));
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; at++) {
    const [before, first] = [words[at - 1], words[at]];
    if (!first || endsName(words, at)) continue;
    let opening = at;
    while (DETERMINER.test(words[opening - 1]?.text ?? "")) opening--;
    const outer = words[opening - 1]?.text ?? "";
    const isVerb = opening === at && BEFORE_VERB.test(outer);
    if (isVerb) continue;
    // `ring of keys`.
    const goesOn = (end: number): boolean =>
      words[end + 1]?.text === "of" && !PART.test(words[end]?.text ?? "") && !endsName(words, end + 2);
    while (!endsName(words, at + 1) || goesOn(at)) at++;
    const to = (words[at]?.from ?? 0) + (words[at]?.text.length ?? 0);
    const name = lead.slice(first.from, to);
    const isOfPart = /^(?:of|from)$/.test(outer) && PART.test(words[opening - 2]?.text ?? "");
    const isOfPlace =
      PREPOSITION.test(outer) && !isOfPart && !BEFORE_THING.test(lead.slice(0, words[opening]?.from).trimEnd());
    // A first word can be a verb, as in `Likes to`.
    const opensWithNoun = !before && !/^(?:to|for)$/.test(words[at + 1]?.text ?? "");
    const isNoun =
      opensWithNoun || DETERMINER.test(before?.text ?? "") || PREPOSITION.test(outer) || TAKES_THING.test(outer);
    if (
      isNoun &&
      !isOfPlace &&
      !GENERAL.test(name) &&
      !PART.test(words[at]?.text ?? "") &&
      name.split(" ").length <= MOST_WORDS
    )
      phrases.push({ name, from: first.from, to });
  }
  return phrases;
}

/**
 * The thing that some words name: the last with a name of its own, or else the last that `fits`, or else the last. Of
 * two names for it, as in `her rod is an enchanted staff`, the first counts.
 */
export function thingNamedIn(lead: string, fits: (name: string) => boolean): Phrase | undefined {
  const phrases = phrasesIn(lead);
  // One that opens the sentence with a capital is as likely to be the foe.
  const isProper = ({ name, from }: Phrase): boolean =>
    isCapitalised(name) && /^\p{Lu}/u.test(name) && lead.slice(0, from).trim() !== "";
  const best = phrases.findLast(isProper) ?? phrases.findLast(({ name }) => fits(name)) ?? phrases.at(-1);
  const before = best && phrases[phrases.indexOf(best) - 1];
  const isFirstBetter = before && !isProper(best) && (fits(before.name) || isProper(before) || !fits(best.name));
  return isFirstBetter && /^ (?:is|are) an? $/.test(lead.slice(before.to, best.from)) ? before : best;
}
