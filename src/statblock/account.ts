// Text counts as read only where a value has been taken from it. Whatever nothing claims is listed.
import { type Doubt, GUESSES, type Reason, type Stretch } from "./block.ts";

/** A stretch of one of a block's lines. */
export interface Span {
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

type Note = Omit<Span, "line"> & { readonly reason: Reason };

const [READ, NOTED, GUESSED] = [1, 2, 4];
/** Stands for each character that is accounted for, or that parts two cells. */
const GAP = "\t";
const FILLER_BEFORE = /^(?:[ ,;.:&/*•·)\]]|-(?!\d)|(?:and|or)(?!\S))*/i;
const FILLER_AFTER = new Set(" ,;&/([-");

const isPassedOver = ({ reason }: Note): boolean => ["unknown", "remark", "conditional", "halfArmour"].includes(reason);

export class Account {
  private readonly flags: Uint8Array[];
  private readonly notes: Note[][];
  private readonly lines: readonly string[];
  /** What `unreadOn` gave, until more of that line is read. */
  private readonly unread: (string | undefined)[] = [];

  constructor(lines: readonly string[]) {
    this.lines = lines;
    this.flags = lines.map(({ length }) => new Uint8Array(length));
    this.notes = lines.map(() => []);
  }

  /** A value was taken from this. With a reason, it is listed too. */
  read(span: Span, reason?: Reason): void {
    this.flag(span, READ);
    this.unread[span.line] = undefined;
    if (reason) this.note(span, reason);
  }

  note(span: Span, reason: Reason): void {
    this.flag(span, GUESSES.some((guess) => guess === reason) ? NOTED | GUESSED : NOTED);
    this.notes[span.line]?.push({ from: span.from, to: span.to, reason });
  }

  /** A value was taken from what had been left, and what was said of that no longer holds. */
  readAfterAll(span: Span, reason: Reason): void {
    const [flags = [], notes = []] = [this.flags[span.line], this.notes[span.line]];
    const isWithdrawn = (note: Note): boolean => note.from < span.to && note.to > span.from && isPassedOver(note);
    for (const { from, to } of notes.filter(isWithdrawn))
      for (let at = from; at < to; at++) if (flags[at] === NOTED) flags[at] = 0;
    this.notes[span.line] = notes.filter((note) => !isWithdrawn(note));
    this.read(span, reason);
  }

  /** It was not read, and not for any reason but the words around it. */
  isLeft(span: Span): boolean {
    const isTurnedDown = (note: Note): boolean => note.from <= span.from && note.to > span.from && !isPassedOver(note);
    return !this.isRead(span) && !this.notes[span.line]?.some(isTurnedDown);
  }

  /** Whatever was read from a line or a stretch of one, and is not listed yet, is a guess. */
  noteAllRead({ line, from = 0, to }: Partial<Span> & Pick<Span, "line">, reason: Reason): void {
    const flags = Array.from(this.flags[line]?.subarray(from, to) ?? [], (own) => (own === READ ? "r" : " ")).join("");
    for (const { 0: run, index } of flags.matchAll(/r+(?: {1,2}r+)*/g))
      this.note({ line, from: from + index, to: from + index + run.length }, reason);
  }

  isRead({ line, from }: Span): boolean {
    return ((this.flags[line]?.[from] ?? 0) & READ) !== 0;
  }

  /** A line's text, with a line break for each character that was read. */
  unreadOn(line: number): string {
    const [flags = [], text = ""] = [this.flags[line], this.lines[line]];
    return (this.unread[line] ??= text.replace(/[^]/g, (letter, at: number) =>
      (flags[at] ?? 0) & READ ? "\n" : letter,
    ));
  }

  /** It gave way to another value. */
  isRepeated(span: Span): boolean {
    const isOwn = ({ from, reason }: Note): boolean => from === span.from && reason === "repeated";
    return !this.isRead(span) && (this.notes[span.line]?.some(isOwn) ?? false);
  }

  isListed({ line, from }: Span): boolean {
    return ((this.flags[line]?.[from] ?? 0) & NOTED) !== 0;
  }

  /** All that is listed, in the order of the text. Notes that overlap are joined, under the reason that says more. */
  doubts(): Doubt[] {
    return this.lines.flatMap((text, line) => {
      const unclaimed = this.without(line, READ | NOTED).map((span): Note => ({ ...span, reason: "unknown" }));
      // A bracket can be read after it was listed, as a spell's cost is.
      const notes = (this.notes[line] ?? []).filter(
        ({ from, to, reason }) =>
          reason !== "remark" || this.flags[line]?.subarray(from, to).some((own) => !(own & READ)),
      );
      const joined: Note[] = [];
      for (const note of [...notes, ...unclaimed].sort((a, b) => a.from - b.from || b.to - a.to)) {
        const last = joined.at(-1);
        const follows = last?.reason === "unknown" && ["unknown", "remark"].includes(note.reason);
        if (last && note.from < last.to) {
          const saysLess =
            last.reason === "remark" ||
            note.reason === "another" ||
            (last.reason === "qualified" && note.reason !== "repeated");
          const reason = saysLess ? note.reason : last.reason;
          joined[joined.length - 1] = { ...last, to: Math.max(last.to, note.to), reason };
        } else if (follows && /^[ ,;.&/-]*$/.test(text.slice(last.to, note.from)))
          joined[joined.length - 1] = { ...last, to: note.to };
        else joined.push(note);
      }
      return joined.map(({ from, to, reason }) => {
        const own = text.slice(from, to);
        const close = text[to] === ")" && own.includes("(") ? ")" : "";
        return { text: (own + close).replace(/\t+/g, " ").trim(), reason };
      });
    });
  }

  /** The whole text, without blank lines around it, cut where the mark changes. */
  stretches(): Stretch[] {
    const all = this.lines.flatMap((text, line) => {
      const marks = Array.from(this.flags[line] ?? [], (flags): Stretch["mark"] =>
        flags & READ ? (flags & GUESSED ? "guessed" : "read") : undefined,
      );
      for (const { from, to } of this.without(line, READ)) marks.fill("unread", from, to);
      const stretches: Stretch[] = line > 0 ? [{ text: "\n" }] : [];
      for (let from = 0, to = 1; to <= text.length; to++) {
        const mark = marks[from];
        if (to < text.length && marks[to] === mark) continue;
        stretches.push({ text: text.slice(from, to), ...(mark && { mark }) });
        from = to;
      }
      return stretches;
    });
    const isText = ({ text }: Stretch): boolean => text.trim() !== "";
    return all.slice(all.findIndex(isText), all.findLastIndex(isText) + 1);
  }

  private flag({ line, from, to }: Span, flag: number): void {
    const flags = this.flags[line] ?? [];
    for (let at = from; at < Math.min(to, flags.length); at++) flags[at] = (flags[at] ?? 0) | flag;
  }

  /** The stretches of a line that say something and have none of these flags. */
  private without(line: number, flag: number): Omit<Span, "line">[] {
    const flags = this.flags[line] ?? [];
    const left = (this.lines[line] ?? "").split("").map((letter, at) => ((flags[at] ?? 0) & flag ? GAP : letter));
    return [...left.join("").matchAll(/[^\t]+/g)].flatMap(({ 0: text, index }) => {
      const from = FILLER_BEFORE.exec(text)?.[0].length ?? 0;
      let to = text.length;
      while (to > from && FILLER_AFTER.has(text.charAt(to - 1))) to--;
      if (text[to - 1] === ")" && !text.includes("(")) to--;
      return /[\p{L}\p{N}]/u.test(text.slice(from, to)) ? [{ from: index + from, to: index + to }] : [];
    });
  }
}
