// What the start of a line, and the lines above it, say of the values on it.
import { isProse, type Topic } from "./headings.ts";
import { isDetail, isEntry, isStrikeBonus, type Place } from "./outline.ts";
import { limitsBonus } from "./qualifiers.ts";
import { isCapitalised, isInPassing } from "./sentences.ts";
import { hasStat, type Line, type Token, type TokenOf } from "./token.ts";

export interface LineContext {
  readonly text: string;
  /** Words on a line of their own, which may say what the attacks and bonuses below them are for. */
  readonly caption: string;
  /** The line begins with words that are not known, or stands under some, and may be about what they name. */
  readonly isAfterUnknown: boolean;
  /** Those words are no label, and so may lead up to a bonus. */
  readonly isAfterPhrase: boolean;
  /** It is among the details of a weapon or a power that stands under a heading. */
  readonly isDetail: boolean;
  /** It follows such a detail, or follows a name and has a range. */
  readonly isAfterDetail: boolean;
  /** The values that its sentences only mention. */
  readonly inPassing: ReadonlySet<Token>;
  /** It gives a bonus to strike, just below such a detail. */
  readonly isDetailBonus: boolean;
}

export const NO_CONTEXT: LineContext = {
  text: "",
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
    text,
    caption,
    isAfterPhrase,
    isAfterUnknown: isAfterPhrase || first?.kind === "prose",
    isDetail: isDetail(line) && place.isHeaded,
    isAfterDetail: above.isDetail || (above.caption !== "" && hasStat(tokens, /^range$/)),
    inPassing: new Set(tokens.filter(({ kind }, at) => kind === "stat" && isInPassing(tokens, at))),
    isDetailBonus: above.isDetail && (isStrikeBonus(line) || /^bonus:/i.test(text)),
  };
}

/** Under a heading for weapons `2D6 S.D.C.` is damage, and under one for saves a horror factor is a save. */
export function meaningUnder(token: TokenOf<"stat">, place: Place, topic: Topic): TokenOf<"dice" | "bonus"> | null {
  const { key, value, form, text } = token;
  if (place.topic === "weapons" && place.isHeaded && /^[sm]dc$/.test(key) && /^\d+d\d/i.test(text))
    return { ...token, kind: "dice", ...(key === "mdc" && { isMega: true }) };
  const isSigned = value.startsWith("+");
  return key === "horrorFactor" && (isSigned || (topic === "saves" && form !== "valueFirst"))
    ? { ...token, kind: "bonus", rolls: ["save:horror"], value: value ? Number(value) : null, isSigned }
    : null;
}

/** Whether a line opens with something that is never said of a weapon. */
export function endsWeapon({ tokens: [first] }: Line, place: Place): boolean {
  if (first?.kind !== "stat") return first?.kind === "bonus" || first?.kind === "text";
  return first.key !== "range" && meaningUnder(first, place, place.topic)?.kind !== "dice";
}

/** `Stay Buried: 10 P.P.E.` is a power and its cost, under any heading or none. */
function isPower({ tokens }: Line): boolean {
  const [name, cost] = tokens.filter(({ kind }) => kind !== "break");
  const isSetOff = tokens[1]?.text === "-" || /\S \S/.test(name?.text ?? "");
  const isCost = cost?.kind === "stat" && cost.form === "valueFirst" && /^(?:ppe|isp)$/.test(cost.key);
  return isCost && name?.kind === "words" && isSetOff && isCapitalised(name.text);
}

/** An entry of a list; or `Level 2:`, which heads some spells, or what is gained at that level. */
export function isOfList(line: Line, { topic }: Place): boolean {
  const [first] = line.tokens;
  if (first?.kind !== "stat" || first.key !== "level") return isProse(topic) ? isEntry(line) : isPower(line);
  return (isProse(topic) && topic !== "notes") || /^\+?:/.test(line.text.slice(first.to));
}
