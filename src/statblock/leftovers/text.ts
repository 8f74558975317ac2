// Labels and lists are read first. What a foe still lacks is then looked for in the text that is left, which is mostly
// sentences. All that is found there is a guess.
import type { Account, Span } from "../account.ts";
import { type Reason, STATBLOCK_LIMITS } from "../block.ts";
import { type EntryName, entryNameAt } from "../entry-names.ts";
import type { Topic } from "../headings.ts";
import type { Place } from "../outline.ts";
import { leadOf } from "../sentences.ts";
import { type Line, type Token, type TokenOf, withProseOpened } from "../token.ts";

/** A stretch that nothing has read or turned down. */
export interface Leftover extends Span {
  /** Its whole line. */
  readonly text: string;
  /** The words of its sentence before it. */
  readonly lead: string;
  readonly topic: Topic;
  /** The name or the unknown label that opens its line. */
  readonly entry: EntryName | null;
}

export class Leftovers {
  readonly lines: readonly Line[];
  readonly places: readonly Place[];
  readonly account: Account;
  readonly start: number;

  /** Nothing above `start`, the line of the foe's name, is looked at. */
  constructor(lines: readonly Line[], places: readonly Place[], account: Account, start: number) {
    [this.lines, this.places, this.account, this.start] = [lines, places, account, start];
  }

  /** The tokens of a kind, without those in brackets. */
  tokens<K extends Token["kind"]>(kind: K): (Leftover & { readonly token: TokenOf<K> })[] {
    return this.find(({ tokens }) =>
      withProseOpened(tokens)
        .filter((token): token is TokenOf<K> => token.kind === kind)
        .map((token) => ({ from: token.from, to: token.to, token })),
    );
  }

  /** The pattern is global. It matches only within what was not read. */
  matches(pattern: RegExp): (Leftover & { readonly match: RegExpExecArray })[] {
    return this.find((_, line) =>
      [...this.account.unreadOn(line).matchAll(pattern)].map((match) => ({
        from: match.index,
        to: match.index + match[0].length,
        match,
      })),
    );
  }

  read(span: Span, reason: Reason = "sentence"): void {
    this.account.readAfterAll(span, reason);
  }

  /** Reads an entry into a list, if that has room for it and does not have it. */
  add<T extends { readonly name: string }>(list: T[], entry: T, span: Span, reason?: Reason): void {
    if (list.some(({ name }) => name.toLowerCase() === entry.name.toLowerCase())) return;
    if (list.length >= STATBLOCK_LIMITS.listed) return this.account.note(span, "tooMany");
    list.push(entry);
    this.read(span, reason);
  }

  private find<T extends Omit<Span, "line">>(on: (own: Line, line: number) => T[]): (Leftover & T)[] {
    return this.lines.flatMap((own, line) => {
      const topic = this.places[line]?.topic ?? "other";
      const found =
        line < this.start || topic === "other" || own.tokens.every(({ kind }) => kind === "aside") ? [] : on(own, line);
      const left = found.filter((one) => this.account.isLeft({ ...one, line }));
      if (left.length === 0) return [];
      const headings = withProseOpened(own.tokens).filter((token) => token.kind === "section");
      const entry = entryNameAt(own, line, null) ?? null;
      const all = left.map((one) => ({
        ...one,
        line,
        text: own.text,
        lead: leadOf(own.text, one.from),
        topic: headings.findLast(({ to }) => to <= one.from)?.key ?? topic,
        entry,
      }));
      return all.filter((one) => one.topic !== "other");
    });
  }
}
