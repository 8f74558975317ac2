// A long label that is misspelt is put right, where it stands as a label does.
import { closest, distance } from "fastest-levenshtein";
import { isKnownLabel } from "./cells.ts";

/** Only words that no common word is near: `Skulls` is no misspelling of `Skills`. */
const WORDS =
  "abilities alignment attributes category entangle equipment experience familiar height initiative knowledge occupation poison possession psionics vehicle versus vulnerabilities weapons".split(
    " ",
  );
/** Near enough to one of them, and right as they are. */
const RIGHT = /^(?:\w+ed|prison|potion|person|assignment|vulnerability)$/;
const LABEL_BEFORE_COLON = String.raw`(?<=(?:^|\t| {2})(?:[a-z]{1,12} ){0,2})[a-z]{5,16}(?= ?:)`;
const AFTER_BONUS = String.raw`(?<=(?<![a-z\d])[+-]\d{1,2} (?:(?:to|on|vs\.?) )?(?:save (?:vs\.? )?)?)[a-z]{5,16}\b`;
/** Where a label stands, and the words that it can be. A short word is safe only in its own place. */
const PLACES: readonly (readonly [RegExp, readonly string[]])[] = [
  [new RegExp(LABEL_BEFORE_COLON, "gi"), WORDS],
  [new RegExp(AFTER_BONUS, "gi"), [...WORDS, "strike", "damage"]],
  [/(?<=\bhit )[a-z]{5,7}(?= ?:)/gi, ["points"]],
];
const LONG_WORD = 7;

const lettersOf = (word: string): string => word.split("").sort().join("");

function spelt(typed: string, words: readonly string[]): string {
  const word = typed.toLowerCase();
  const known = closest(word, words);
  // A word with an ending more or less is another word.
  if (RIGHT.test(word) || word.startsWith(known) || known === `${word}s` || word[0] !== known[0]) return typed;
  const mayHaveTwo = word.length >= LONG_WORD && word.length >= known.length - 1 && !/(?:es|[sz]e|ing)$/.test(word);
  if (distance(word, known) > (mayHaveTwo || lettersOf(word) === lettersOf(known) ? 2 : 1)) return typed;
  return typed === typed.toUpperCase() ? known.toUpperCase() : typed.charAt(0) + known.slice(1);
}

/** The words of labels that are too near a common word to be put right by themselves. */
const IN_LABELS = [
  ...WORDS,
  ..."armor attacks bonuses capacity combat damage effective factor horror length location maximum melee model natural payload physical points primary purpose range rating saving secondary shield skills spells strength systems throws weight".split(
    " ",
  ),
];
const PHRASE = /^[a-z.]{2,16}(?:[ -][a-z.]{2,16}){0,3}(?=(?: ?\([^()]{1,40}\))?(?: ?:| - |-\d))/i;

const withoutDoubles = (word: string): string => word.replace(/(.)\1/g, "$1");

/** Letters that are swapped or doubled are safe to mend. Any slip is, where the rest of a label bears it out. */
function mended(typed: string, isAlone: boolean): string {
  const word = typed.toLowerCase();
  const known = closest(word, IN_LABELS);
  const isSafe = lettersOf(word) === lettersOf(known) || withoutDoubles(word) === withoutDoubles(known);
  const fits = word[0] === known[0] && distance(word, known) <= (isSafe || word.length >= LONG_WORD ? 2 : 1);
  return fits && (isSafe || !isAlone) ? typed.charAt(0) + known.slice(1) : typed;
}

function phraseSpelt(typed: string): string {
  if (isKnownLabel(typed)) return typed;
  const right = typed.replace(/[a-z]{4,}/gi, (word) => mended(word, word === typed));
  return right.toLowerCase() !== typed.toLowerCase() && isKnownLabel(right) ? right : typed;
}

const SHORT_FORM = /(?<=^|\t| {2})[a-z]{4,7}(?=\.? ?:)/gi;
const SHORTENED = "alignment attributes equipment experience initiative occupation psionics weapons".split(" ");

/** A label is cut short at its end, as `Equip` is, or loses its vowels, as `Algn` does. */
function inFull(typed: string): string {
  const word = typed.toLowerCase();
  const letters = /^.[^aeiou]+$/.test(word) ? new RegExp(`^${word.split("").join(".*")}`) : null;
  const full = isKnownLabel(word) ? undefined : SHORTENED.find((one) => one.startsWith(word) || letters?.test(one));
  return full ? typed.charAt(0) + full.slice(1) : typed;
}

export const withLabelsSpelt = (line: string): string =>
  PLACES.reduce(
    (text, [place, words]) => text.replace(place, (typed) => spelt(typed, words)),
    line.replace(SHORT_FORM, inFull).replace(PHRASE, phraseSpelt),
  );
