// Where the name stands in a line that may be a foe's title.
import type { Account, Span } from "./account.ts";
import { isOtherLabel } from "./layout/cells.ts";
import { isCapitalised, withoutStop, wordsIn } from "./sentences.ts";
import { hasStat, type Line, type Token } from "./token.ts";
import { isUnlabelled, opensWithRace } from "./unlabelled.ts";

export const LONGEST_NAME = 80;
const MOST_WORDS = 8;

/** Where a name stands. It is `isPart` of the words on its line where a sentence or a post's title holds it. */
export interface NameSpan {
  readonly from: number;
  readonly to: number;
  readonly isPart: boolean;
}

/**
 * In `Odo is a thief` the name ends at the verb, and in `Thugs x6` at the count. In `the door is held by two Ogres (HP 30)`
 * it is the last words.
 */
function nameWithin(line: string, from: number, to: number): NameSpan {
  const words = line.slice(from, to);
  const stop = words.search(/(?<=\p{L}\p{Ll}{2})\. \p{Lu}\p{Ll}+ \p{Ll}/u);
  if (stop >= 0) return nameWithin(line, from, from + stop);
  const last = words.slice(-LONGEST_NAME).match(/(?<= \p{Ll}+ )\p{Lu}\S*(?: \p{Lu}\S*)*$/u)?.[0];
  const verb = words.search(/ (?:is|was|has|are|have)(?: |$)/);
  if (last && (wordsIn(words) >= MOST_WORDS || verb >= 0) && line.startsWith(" (", to))
    return { from: to - last.length, to, isPart: true };
  if (verb >= 0 && /^\P{Ll}/u.test(words)) return { from, to: from + verb, isPart: true };
  // `3 Goblins` and `Stats for Odo` have words before the name.
  const lead = /^\d{1,2} (?=\p{Lu}.*(?:s|men)$)|^(?:\w+ )?(?:[Ss]tats|Sheet) for (?=\p{Lu})/u.exec(words)?.[0];
  if (lead) return { from: from + lead.length, to, isPart: false };
  const name = words.replace(
    / \* .*| x ?\d+(?::?$| .*)|(?: [ro]\.?c\.?c\.?)?,? (?:submitted|created|written|designed) by .*| [ro]\.?c\.?c\.?$|,? a\.?k\.?a\b.*/i,
    "",
  );
  return { from, to: from + name.length, isPart: false };
}

/** `Villain of the Week #3: Cold Caller`. */
const AFTER_COLON = /(?<=^[^\t]{1,60}: (?:the |\d{1,2} )?)["\p{Lu}][^\t:(]{1,60}?(?= ?\(|$)/u;

/** `Villain of the Week #3 - Cold Caller`. */
const AFTER_ISSUE =
  /(?<=^(?:[^\t]{1,60}#|(?:Appendix|[Bb]out|[Rr]ound|[Ww]ave|[Mm]atch|[Ff]ight|[Ee]ncounter) )\d{1,3} - |^[^\t]{1,100} » |^New (?:[Mm]onster|[Vv]illain|[Rr]ace|NPC) - )\p{Lu}[\p{L} .'-]{1,60}?(?= [([]|$)/u;

/** In `Odo - thief` a name ends at the dash, in `Odo | thief` with its cell, and in `Odo, elf thief` at the race. */
function endsName(token: Token, next: Token | undefined): boolean {
  if (token.kind !== "break") return false;
  return token.cell || /^-+$/.test(token.text) || (token.text === "," && opensWithRace(next?.text ?? ""));
}

const CALLING = String.raw`(?:\b[Ii]s called|'s called|call(?:ing)? (?:him|her|it)|[Gg]oes by|(?<=^|\. )Meet) (?:the )?`;
export const CALLED = new RegExp(`${CALLING}$`);
const CALLED_NAME = new RegExp(String.raw`(?<=${CALLING})\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+){0,3}`, "u");

/** `Wicket: her apprentice. HP 13, 2 attacks`. */
export function labelledNameOn({ tokens: [first, ...rest] }: Line): NameSpan | null {
  const label = first?.kind === "prose" && !first.topic ? first.inner[0] : undefined;
  const name = label?.text.slice(0, -1) ?? "";
  const isFoe = hasStat(rest, /^(?:hp|[sm]dc)$/) && hasStat(rest, /^attacks$/);
  return label && isFoe && isCapitalised(name) && !isOtherLabel(name) && !/^[gd]m\b/i.test(name)
    ? { from: 0, to: name.length, isPart: true }
    : null;
}

export function nameOn(line: Line): NameSpan | null {
  const { text, tokens } = line;
  const labelled = labelledNameOn(line);
  if (labelled) return labelled;
  const called = CALLED_NAME.exec(text.slice(0, 200));
  if (called) return { from: called.index, to: called.index + called[0].length, isPart: true };
  const start = tokens.findIndex(({ kind }) => kind !== "aside" && kind !== "break");
  const first = tokens[start];
  const tail = first?.kind === "prose" && !isOtherLabel(text.split(":")[0] ?? "") ? AFTER_COLON.exec(text) : null;
  if (tail) return { from: tail.index, to: tail.index + tail[0].length, isPart: true };
  const afterIssue = AFTER_ISSUE.exec(text);
  if (afterIssue) return { from: afterIssue.index, to: afterIssue.index + afterIssue[0].length, isPart: true };
  // With no other title, `Anarchist` is a name.
  if (first && isUnlabelled(first) && tokens.length === 1) return { from: 0, to: first.to, isPart: true };
  if (first?.kind !== "words") return null;
  const after = tokens.findIndex(({ kind }, at) => at > start && kind !== "words" && kind !== "break");
  const run = tokens.slice(start, after < 0 ? undefined : after);
  const hasCapitals = isCapitalised(text.replace(/\s+/g, " "));
  const end = hasCapitals && after < 0 ? -1 : run.findIndex((token, at) => endsName(token, run[at + 1]));
  const words = run.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === "words");
  // In `Orc: sly, HP 20` it ends at the colon, and in a paragraph with its sentence.
  const last = words.find((word) => (hasCapitals ? /:$/ : /:$|\p{Ll}{3}\.$/u).test(word.text)) ?? words.at(-1);
  return nameWithin(text, first.from, (last ?? first).to);
}

export interface Title extends NameSpan, Span {
  readonly text: string;
  readonly isSure: boolean;
}

/** The words that go on from a name, as `has` does in `Odo has`. */
function afterName(token: Token, to: number): Token[] {
  return token.to > to + 1 && token.kind === "words"
    ? [{ ...token, from: to + 1, text: token.text.slice(to + 1 - token.from) }]
    : [];
}

/** Takes the name from the title, and leaves the rest of that line to be read. */
export function withoutName(
  lines: readonly Line[],
  title: Title | null,
  account: Account,
): { name: string; lines: readonly Line[] } {
  const line = title && lines[title.line];
  if (!line) return { name: "", lines };
  const { from, to, isPart } = title;
  account.read(title, title.isSure ? undefined : "title");
  const rest = line.tokens
    .flatMap((token) => (token.from >= to || (token.to <= from && !isPart) ? token : afterName(token, to)))
    .flatMap((token) =>
      token.kind === "aside" && token.from <= to + 1 && token.inner.some(({ kind }) => kind === "stat")
        ? token.inner
        : token,
    );
  const name = line.text.slice(from, to).replace(/ ?:$/, "").replace(/\t+/g, " ");
  return { name: withoutStop(name), lines: lines.with(title.line, { ...line, tokens: rest }) };
}
