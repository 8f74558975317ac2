// What the start of a line, and the lines above it, say of the values on it.
import { isDetail, isStrikeBonus, type Place } from "./outline.ts";
import { limitsBonus } from "./qualifiers.ts";
import { isInPassing } from "./sentences.ts";
import type { Line, Token } from "./token.ts";

export interface LineContext {
  /** Words on a line of their own, which may say what the attacks and bonuses below them are for. */
  readonly caption: string;
  /** The line begins with words that are not known, or stands under some, and may be about what they name. */
  readonly isAfterUnknown: boolean;
  /** Those words are no label, and so may lead up to a bonus. */
  readonly isAfterPhrase: boolean;
  /** It is among the details of a weapon or a power that stands under a heading. */
  readonly isDetail: boolean;
  readonly isAfterDetail: boolean;
  /** The values that its sentences only mention. */
  readonly inPassing: ReadonlySet<Token>;
  /** It gives a bonus to strike, just below such a detail. */
  readonly isDetailBonus: boolean;
}

export const NO_CONTEXT: LineContext = {
  caption: "",
  isAfterUnknown: false,
  isAfterPhrase: false,
  isDetail: false,
  isAfterDetail: false,
  inPassing: new Set(),
  isDetailBonus: false,
};

export function contextOf(line: Line, place: Place, above: LineContext): LineContext {
  const { tokens, text } = line;
  const [first] = tokens;
  const isCount = first?.kind === "stat" && first.key === "attacks" && limitsBonus(above.caption);
  const isWordsAlone = tokens.length > 0 && tokens.every(({ kind }) => kind === "words" || kind === "aside");
  const caption = first?.kind === "bonus" || isCount ? above.caption : isWordsAlone ? text : "";
  const isAfterPhrase = first?.kind === "words" || caption !== "";
  return {
    caption,
    isAfterPhrase,
    isAfterUnknown: isAfterPhrase || first?.kind === "prose",
    isDetail: isDetail(line) && place.isHeaded,
    isAfterDetail: above.isDetail,
    inPassing: new Set(tokens.filter(({ kind }, at) => kind === "stat" && isInPassing(tokens, at))),
    isDetailBonus: above.isDetail && isStrikeBonus(line),
  };
}
