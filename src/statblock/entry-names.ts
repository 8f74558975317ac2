// A weapon or a power is often an entry: a name, a description, and then `Range:` and `Damage:` on its line or below it.
import type { Span } from "./account.ts";
import { isKnownLabel } from "./layout/cells.ts";
import { isDetail } from "./outline.ts";
import { isCapitalised, wordsIn } from "./sentences.ts";
import type { Line } from "./token.ts";
import { isShort } from "./weapon-names.ts";
import { endsInWeapon, isTrait, isWeaponName } from "./weapons.ts";

export interface EntryName extends Span {
  readonly name: string;
  /** It has its line to itself. */
  readonly isAlone: boolean;
  /** It is marked as a heading. Such a title holds past a blank line, and so does a known weapon's. */
  readonly isHeading: boolean;
}

const OPENING =
  /^(?<label>(?:item|name|weapon(?: name)?|minor|major)(?::| -) |\[[^\]]{1,30}\] )?(?<name>["\p{L}][^:(\t,]{1,60}?)(?: \([^()]{1,60}\))?(?::(?: |$)| - |(?<=\p{L}{3}|[)"])(?<!\b(?:mrs|sgt|col|capt))\.(?: |$)|$)/iu;
const [FEW_WORDS, MOST_WORDS, NEAREST] = [3, 6, 3];

function nameOpening(
  { text, isHeading, tokens: [first] }: Line,
  line: number,
  above: EntryName | null | undefined,
): EntryName | null {
  const opensParagraph = above === undefined;
  const isApart = (above?.line ?? line) < line - 1;
  const found = ["words", "prose", "aside"].includes(first?.kind ?? "") ? OPENING.exec(text) : null;
  const { label = "", name = "" } = found?.groups ?? {};
  if (!found || isKnownLabel(name) || isTrait(name) || !isShort(name, MOST_WORDS) || /\dd\d|\d%/i.test(found[0]))
    return null;
  const isName =
    isCapitalised(name) ||
    (isApart && found[0] === text && /^\p{Lu}.*[^.]$/u.test(text) && endsInWeapon(name)) ||
    ((opensParagraph || /^\p{Lu}.*[.,] (?:[Dd]amage:?|Does) \d/u.test(text)) && wordsIn(name) <= FEW_WORDS);
  const from = label.length;
  return isName ? { line, from, to: from + name.length, name, isAlone: found[0] === text, isHeading } : null;
}

/** The name of the entry that a line is part of, given that of the line above. */
export function entryNameAt(
  line: Line,
  index: number,
  above: EntryName | null | undefined,
): EntryName | null | undefined {
  if (line.text === "")
    return above?.isAlone && (above.isHeading || isWeaponName(above.name)) && index - above.line <= NEAREST
      ? above
      : undefined;
  if (isDetail(line) || /^(?:limit\w*|uses|special|area|size|reach)\b[^:]{0,12}:/i.test(line.text))
    return above ?? null;
  const own = nameOpening(line, index, above);
  // A weapon's title holds through what only looks like another.
  const holds =
    above?.isAlone &&
    (isWeaponName(above.name) || /^\S+\. /.test(line.text)) &&
    above.line === index - 1 &&
    !isWeaponName(own?.name ?? "");
  if (own && !holds) return own;
  const isDescription = ["words", "prose", "stat"].includes(line.tokens[0]?.kind ?? "");
  return isDescription ? (above ?? null) : null;
}
