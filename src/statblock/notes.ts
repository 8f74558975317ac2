import type { Doubt, Reason } from "./block.ts";
import type { Line } from "./lines.ts";

/** A stretch of one of a block's lines. */
export interface Span {
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

export type Note = Span & { readonly reason: Reason };

/** What lies between two stretches that are listed as one. */
const FILLER = /^(?:[ ,;.&/-]|and|or)*$/i;

/** The notes in the order of the text. Those that touch are joined, under the reason that says more. */
export function doubtsOf(lines: readonly Line[], notes: readonly Note[]): Doubt[] {
  const joined: Note[] = [];
  for (const note of notes.toSorted((a, b) => a.line - b.line || a.from - b.from || b.to - a.to)) {
    const last = joined.at(-1);
    const between = last?.line === note.line ? lines[note.line]?.text.slice(last.to, note.from) : undefined;
    const overlaps = last !== undefined && between !== undefined && note.from < last.to;
    const runsOn =
      last?.reason === "unknown" && ["unknown", "remark"].includes(note.reason) && FILLER.test(between ?? "?");
    if (!last || !(overlaps || runsOn)) joined.push(note);
    else {
      const reason = overlaps && ["unknown", "remark"].includes(last.reason) ? note.reason : last.reason;
      joined[joined.length - 1] = { ...last, to: Math.max(last.to, note.to), reason };
    }
  }
  return joined.map(({ line, from, to, reason }) => {
    const whole = lines[line]?.text ?? "";
    const closes = whole[to] === ")" && whole.lastIndexOf("(", to) >= from;
    return {
      text: whole
        .slice(from, to + Number(closes))
        .replace(/\t+/g, " ")
        .trim(),
      reason,
    };
  });
}
