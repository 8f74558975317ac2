// A post has a story around its figures, and the story has numbers too.
import type { Line, Token } from "./token.ts";

const MOST_WORDS = 4;
const MOST_TOKENS = 12;

export const wordsIn = (text: string): number => text.split(" ").length;

/** Without the full stop that closes a sentence. One that closes `Jr.` or `O.C.C.` stays. */
export const withoutStop = (text: string): string => text.replace(/(?<=\p{L}{3}|\))\.$/u, "");

/** A word of three letters or fewer is as likely to be cut short, as `nat.` is, unless it ends a phrase. */
export function isSentenceEnd(words: string): boolean {
  return (
    /\b(?:gun|axe|bow|saw|ray)\.$/i.test(words.slice(-5)) ||
    /(?:[a-z]{4}|%|[a-z] \d{1,3})\.$|[?!]$/i.test(words.slice(-5)) ||
    / \S+ (?!vs|ft|lbs?|nat|no|etc|att|dam|dmg|exp)[a-z]{2,3}\.$/.test(words.slice(-40))
  );
}

const SMALL_WORD = /^(?:the|of|an?|and|at|in|on|to|for|with|from|von|van|der?|du|la|le|el|al|bin|ibn|&|-)$/;
const MOST_WORDS_OF_NAME = 8;

/** Whether words are written as a name is: few, and with capitals. */
export function isCapitalised(text: string): boolean {
  const words = text.split(/\s/);
  return (
    words.length <= MOST_WORDS_OF_NAME &&
    !/ (?:for|to|at|with)$/.test(text) &&
    words.every((word) => SMALL_WORD.test(word) || /^["']?(?:\p{Ll}')?[^\p{Ll}]/u.test(word))
  );
}

const LONG_SENTENCE = 8;

/** Whether a line is a paragraph of prose, and no list. */
export function isStory({ tokens }: Line): boolean {
  return (
    tokens[0]?.kind === "words" && tokens.some(({ kind, text }) => kind === "words" && wordsIn(text) >= LONG_SENTENCE)
  );
}

/** However long a sentence is, words such as `she has` or `gives him a` at its end say that the value is the foe's. */
export function leadsUp(text: string): boolean {
  return /\b(?:(?:s?he|it|they) (?:also |only |still )?(?:has|have|gets?|makes?|is(?= an?$))|(?:s?he|it)'s(?: got)?|i (?:get|have)|(?:giv(?:es?|ing)|gave) (?:him|her|it|them)|his|her|its|their)(?: an?| only| about| just)?$/i.test(
    text.slice(-40),
  );
}

function endsSentence(token: Token): boolean {
  const { kind, text } = token;
  if (token.kind === "stat" && token.form === "valueFirst") return text.endsWith(".") && !/\..\./.test(text);
  return kind === "words" ? /(?:\p{L}{3}[.!?]|:)$/u.test(text) : kind !== "aside" && !/^(?:,|and|or)$/.test(text);
}

/** Words before an amount that is gained, lost or asked for. */
export const CHANGE =
  /\b(?:costs?|rolled|restores?|heals?|gain(?:s|ed)|los(?:es|t)|recovers?|drains?|(?:needs?|requires?) at least)(?: him| her| it)?$/i;

/** Whether a value is one that a sentence mentions, as `the chain has 80 S.D.C. and…` does, and not one of a list. */
export function isInPassing(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (token?.kind === "stat" && token.form === "colon") return false;
  if (before?.kind === "words" && CHANGE.test(before.text)) return true;
  if (before?.kind === "words" && leadsUp(before.text)) return false;
  const near = tokens.slice(Math.max(0, at - MOST_TOKENS), at);
  const lead = near.slice(near.findLastIndex(endsSentence) + 1).filter(({ kind }) => kind === "words");
  const after = tokens
    .slice(at + 1, at + 3)
    .map(({ kind, text }) => (kind === "words" || kind === "break" ? text : ""));
  const goesOn = before?.kind === "words" && /^\p{Ll}+ \p{Ll}/u.test(after.join(" "));
  return goesOn || lead.some(({ text }) => (text.match(/(?:^| )\p{Ll}/gu)?.length ?? 0) >= MOST_WORDS);
}

const SENTENCE_END =
  /(?<=\p{Ll}{2}|[\d)%]|\.\p{Lu}(?=\. \p{Lu}\p{Ll}))(?<!\b(?:[Mm]rs?|[Mm]s|[DdSs][rt]|vs|nat|Sgt|Lt|Col|Capt))[.!?]"? (?=["\p{Lu}])|(?<=\p{Ll}{4}|\))[.!?] |[;\t]/gu;
const LONGEST_LEAD = 300;

export const withBracketsBlank = (text: string): string =>
  text.replace(/\([^()]*\)/g, ({ length }) => " ".repeat(length));

/** The words of a sentence before an offset, with spaces for those of its brackets that have no dice. They end at that offset. */
export function leadOf(line: string, at: number): string {
  const near = line
    .slice(Math.max(0, at - LONGEST_LEAD), at)
    .replace(/\([^()]*\)/g, (aside) => (/\dd\d/i.test(aside) ? "(1d6)" : "").padEnd(aside.length));
  const last = [...`${near}${line.charAt(at)}`.matchAll(SENTENCE_END)].at(-1);
  return last ? near.slice(last.index + last[0].length) : near;
}
