// A post talks of the party before it comes to the foe, and others answer below it. Their numbers are not the foe's.
import { isCapitalised, isInPassing, isStory, wordsIn } from "./sentences.ts";
import { hasStat, type Line } from "./token.ts";

const REPLY = /^(?:re: |reply\b|posted by |edit\b)| wrote:$/i;
const OF_THE_TABLE = /\b(?:party|players?|pcs?|group|recap|session|my|our|i|we|they)\b/i;
const LEAST_WORDS = 5;

const mentions = ({ tokens }: Line): boolean =>
  tokens.some(({ kind }, at) => kind === "stat" && isInPassing(tokens, at));
const isSentence = (words: string): boolean => wordsIn(words) >= LEAST_WORDS && !isCapitalised(words);
const hasSentence = ({ tokens }: Line): boolean =>
  tokens.some(({ kind, text }) => kind === "words" && isSentence(text));

/** Whether words that were taken for a name are a sentence about the game. */
export const isTalk = (words: string): boolean => isSentence(words) && OF_THE_TABLE.test(words);

/** The lines, with nothing to be read in the sentences above the name, or in those of a reply. */
export function withoutChatter(lines: readonly Line[], named: number): Line[] {
  const pool = lines.findIndex(({ tokens }, at) => at >= named && hasStat(tokens, /^(?:hp|[sm]dc|ps)$/));
  const reply = pool < 0 ? -1 : lines.findIndex(({ text }, at) => at > pool && REPLY.test(text));
  return lines.map((line, at) => {
    const isChatter =
      at < named
        ? pool >= 0 && OF_THE_TABLE.test(line.text) && (isStory(line) || mentions(line))
        : reply >= 0 && at > reply && hasSentence(line);
    return isChatter ? { ...line, tokens: [] } : line;
  });
}
