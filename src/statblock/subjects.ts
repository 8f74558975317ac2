// Words that the reader does not know can name what the values after them belong to: a horse, a spell, a fit of rage.
import type { Span } from "./account.ts";
import { isOtherLabel } from "./layout/cells.ts";
import { wordsIn } from "./sentences.ts";
import { type Line, type Token, withProseOpened } from "./token.ts";

const MOST_WORDS = 4;

function isKnown(words: string): boolean {
  const label = words.replace(/ ?:?$/, "");
  return isOtherLabel(label) || /^(?:other|special)$/i.test(label);
}

/** Where such words stand, and where what they may be about ends on a line. */
interface Reach {
  readonly subject: Span;
  readonly to: number;
}

const isValue = ({ kind }: Token): boolean => kind === "stat" || kind === "part" || kind === "bonus";

/** A few words with a line to themselves. */
function isCaption({ text, tokens }: Line): boolean {
  const [first, ...rest] = tokens;
  const isShort = first?.kind === "words" && wordsIn(first.text) <= MOST_WORDS && !/[.!?]$/.test(text);
  return isShort && !isKnown(first.text) && rest.every(({ kind }) => kind === "aside");
}

/** The unknown label that opens a line, or the words before a bracket of values. */
function labelOf({ tokens: [first, second] }: Line): Token | undefined {
  const label = first?.kind === "prose" ? first.inner[0] : first;
  if (label?.kind === "section") return /^vehicle/i.test(label.text) ? label : undefined;
  if (label?.kind !== "words" || isKnown(label.text)) return undefined;
  return label.labelled || second?.text === "-" || (second?.kind === "aside" && second.inner.some(isValue))
    ? label
    : undefined;
}

/** A label holds to the end of its cell or the next heading, and a caption to the end of its paragraph. */
function reachesIn(lines: readonly Line[]): (Reach | undefined)[] {
  let caption: Span | undefined;
  let hasValues = false;
  return lines.map((own, line) => {
    const [first] = own.tokens;
    if (!first || first.kind === "text" || (first.kind === "section" && first.key !== "damage")) caption = undefined;
    else if (hasValues && isCaption(own)) caption = { line, from: first.from, to: first.to };
    const label = hasValues ? labelOf(own) : undefined;
    hasValues ||= own.tokens.some(isValue);
    if (!label) return caption && { subject: caption, to: Infinity };
    const end = withProseOpened(own.tokens).find(
      (token) => token.from >= label.to && (token.kind === "section" || (token.kind === "break" && token.cell)),
    );
    return { subject: { line, from: label.from, to: label.to }, to: end?.from ?? Infinity };
  });
}

/** Gives the words that a value may belong to, if there are any. */
export function subjectsIn(lines: readonly Line[]): (value: Span) => Span | undefined {
  const reaches = reachesIn(lines);
  return ({ line, from }) => (from < (reaches[line]?.to ?? 0) ? reaches[line]?.subject : undefined);
}
