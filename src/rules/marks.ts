import type { Mark } from "./conditions.ts";
import type { Body } from "./fighter.ts";

/** A new duration replaces an old one. */
export function withMark(body: Body, mark: Mark): Body {
  const old = body.marks.find(({ key, other }) => key === mark.key && other === mark.other);
  if (!old) return { ...body, marks: [...body.marks, mark] };
  const renewed = { ...mark, detail: mark.detail || old.detail };
  return { ...body, marks: body.marks.map((kept) => (kept === old ? renewed : kept)) };
}

/** Changes each mark, or ends it for null. The body is the same object if nothing changed. */
export function withEachMark(body: Body, change: (mark: Mark) => Mark | null): Body {
  if (body.marks.length === 0) return body;
  const marks = body.marks.flatMap((mark) => change(mark) ?? []);
  const isSame = marks.length === body.marks.length && marks.every((mark, index) => mark === body.marks[index]);
  return isSame ? body : { ...body, marks };
}

export function withoutMarks(body: Body, ends: (mark: Mark) => boolean): Body {
  return withEachMark(body, (mark) => (ends(mark) ? null : mark));
}
