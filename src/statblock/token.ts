// What a stretch of a line can mean, and the rules that find it. Patterns are kept small, and are tried one after
// another in code, because a large one takes a good part of a second to compile.
import type { Reason } from "./block.ts";
import type { Topic } from "./headings.ts";
import type { RollName, StatKey, TextKey } from "./labels.ts";

export type LabelForm = "colon" | "bare" | "valueFirst";

export type Meaning =
  /** `value` is blank for an empty one or "not applicable". `hint` is what stands between the label and its value. */
  | { kind: "stat"; key: StatKey; value: string; hint: string; form: LabelForm; doubt?: Reason }
  | {
      kind: "bonus";
      rolls: readonly RollName[];
      value: number | null;
      form: LabelForm;
      isSigned: boolean;
      doubt?: Reason | undefined;
    }
  | { kind: "text"; key: TextKey; value: string; doubt?: Reason }
  /** `Same as the Guard, except`, and what it calls that foe. */
  | { kind: "likeness"; of: string }
  | { kind: "section"; key: Topic; hint: string }
  /** An entry in a list by location. `pool` is blank where the list does not say which it is. */
  | { kind: "part"; name: string; value: string; count: number; isMain: boolean; pool: "sdc" | "mdc" | "" }
  /** `isMega`: it is the first of several that share one `M.D.` after them. */
  | { kind: "dice"; value: string; isMega?: true }
  | { kind: "aside"; inner: readonly Token[] }
  /** `labelled`: they end in a colon. */
  | { kind: "words"; labelled: boolean }
  /** A label that is not known, or the heading of a list, with all that it says. */
  | { kind: "prose"; topic: Topic | null; inner: readonly Token[] }
  | { kind: "break"; cell: boolean };

/** A stretch of a line, from one offset up to another. */
export type Token = Readonly<Meaning & { from: number; to: number; text: string }>;
export type TokenOf<K extends Token["kind"]> = Token & { readonly kind: K };

export interface Line {
  /** Tidied, with a tab between cells. */
  readonly text: string;
  readonly tokens: readonly Token[];
  /** Marked as a heading. */
  readonly isHeading: boolean;
  /** It is said of all the foes in a list. */
  readonly isShared?: true;
  /** It is about something that belongs to the foe. */
  readonly isOthers?: true;
  /** It had run into another, and the place of the break is a guess. */
  readonly isRunOn?: true;
}

/** Whether any of the tokens, or of those within them, is a stat with one of these keys. */
export function hasStat(tokens: readonly Token[], keys: RegExp): boolean {
  return tokens.some((token) =>
    "inner" in token ? hasStat(token.inner, keys) : token.kind === "stat" && keys.test(token.key),
  );
}

export const withProseOpened = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => (token.kind === "prose" ? token.inner : token));

export const hasMainBody = ({ tokens }: Line): boolean => tokens.some((token) => token.kind === "part" && token.isMain);

export interface Match {
  /** A stretch such as `HP/SDC: 27/49` means several things. */
  readonly meanings: readonly Meaning[];
  readonly to: number;
}

/** What stands just before: nothing that matters, a label's value, or words that begin a label, as in `Player Name:`. */
export type Before = "nothing" | "value" | "phrase";

export type Rule = (line: string, at: number, before: Before) => Match | null;

export const sticky = (source: string): RegExp => new RegExp(source, "iy");

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export const endOf = (found: RegExpExecArray): number => found.index + found[0].length;

export function rule(source: string, mean: (found: RegExpExecArray) => Meaning): Rule {
  const pattern = sticky(source);
  return (line, at) => {
    const found = matchAt(pattern, line, at);
    return found && { meanings: [mean(found)], to: endOf(found) };
  };
}

/** The first of the rules that applies. None is tried unless the text begins as `gate` says. */
export function firstOf(rules: readonly Rule[], gate = ""): Rule {
  const opening = sticky(gate);
  return (line, at, before) => {
    if (!matchAt(opening, line, at)) return null;
    for (const one of rules) {
      const match = one(line, at, before);
      if (match) return match;
    }
    return null;
  };
}

export function onlyAfter(allowed: readonly Before[], inner: Rule): Rule {
  return (line, at, before) => (allowed.includes(before) ? inner(line, at, before) : null);
}

export const formOf = (gap = ""): LabelForm => (/[:=\t]/.test(gap) ? "colon" : "bare");
