// Who a foe is, where that is known by the words alone, as in `7th level Scout, human, Unprincipled`.
import { NATURES } from "../rules/model/fighter.ts";
import { ALIGNMENTS, STYLES, type TextKey } from "./labels.ts";
import { isCapitalised, withoutStop, wordsIn } from "./sentences.ts";
import type { Line, Token } from "./token.ts";

const ALIGNMENT = new RegExp(`^(?:${ALIGNMENTS})(?: (?:good|selfish|evil))?(?: alignment)?\\.?$`, "i");
const RACE =
  /^(?:(?:fe)?male )?((?:human|(?:half-)?(?:elf|orc|ogre)|dwarf|gnome|troll|(?:hob)?goblin|kobold|changeling|mutant(?: \S+$| [a-z]+ (?:turtle|deer|bear|dog|cat|wolf|fox|rat|frog|snake|hog)$)?|nightbane|wolfen|were[a-z]{3,7})s?)(?: (?:fe)?male)?(?: (.+))?$/i;
const STYLE = new RegExp(
  `^(?:(?!assassin|commando|gladiator)(${STYLES})|(${STYLES}) (?:hth|h2h|hand[- ]to[- ]hand))\\.?$`,
  "i",
);

export const isLevel = (token: Token): boolean => token.kind === "stat" && token.key === "level";

export function isUnlabelled(token: Token): boolean {
  return token.kind === "text" && token.doubt === "unlabelled";
}

interface Said {
  readonly key: Extract<TextKey, "nature" | "race" | "occupation" | "alignment" | "training">;
  readonly value: string;
}

const tokenOf = ({ from, to, text }: Token, said: Said): Token => ({
  ...said,
  kind: "text",
  doubt: "unlabelled",
  from,
  to,
  text,
});

/** An alignment is known anywhere. A style is known on the line of the attacks, or with `HtH` after it. */
export function withUnlabelled(tokens: readonly Token[]): Token[] {
  const hasAttacks = tokens.some((token) => token.kind === "stat" && token.key === "attacks");
  return tokens.map((token, at) => {
    const isAfterAttacks = hasAttacks && token.kind === "aside" && STYLE.test(token.text.slice(1, -1));
    if (isAfterAttacks)
      return { ...token, inner: [tokenOf(token, { key: "training", value: token.text.slice(1, -1) })] };
    if (token.kind === "aside" && (token.inner.some(isLevel) || ALIGNMENT.test(token.text.slice(1, -1))))
      return { ...token, inner: withUnlabelled(token.inner) };
    const isApart = tokens[at - 1]?.kind !== "words" || tokens[at - 1]?.text.endsWith(".");
    if (token.kind !== "words" || !isApart) return token;
    if (ALIGNMENT.test(token.text))
      return tokenOf(token, { key: "alignment", value: token.text.replace(/ alignment/i, "") });
    const [, alone, named] = STYLE.exec(token.text) ?? [];
    const value = hasAttacks ? (alone ?? named) : named;
    return value ? tokenOf(token, { key: "training", value }) : token;
  });
}

/** What words such as `dwarf Soldier` say. Those that are not known are the class. */
export function whoIn(words: string): Said[] {
  const text = withoutStop(words).replace(/ with$/, "");
  const [, before, alignment] = /^(.+) of (\w+) alignment$/.exec(text) ?? [];
  if (before && alignment) return [...whoIn(before), { key: "alignment", value: alignment }];
  const [first = "", ...others] = text.split(" ");
  const after = (): Said[] =>
    others.length > 0 && !/^(?:to|but|in|when|with|and|or|leaning|obviously|mostly)$/.test(others[0] ?? "")
      ? whoIn(others.join(" "))
      : [];
  if (ALIGNMENT.test(first)) return [{ key: "alignment", value: first }, ...after()];
  if (NATURES.some((nature) => nature === first.toLowerCase())) return [{ key: "nature", value: first }, ...after()];
  const [, race, rest] = RACE.exec(text) ?? [];
  if (race === undefined) return [{ key: "occupation", value: text }];
  return [
    { key: "race", value: race },
    ...(rest && !/^(?:[or]\.?c\.?c\.?$|\d)/i.test(rest) ? [{ key: "occupation", value: rest } as const] : []),
  ];
}

export const opensWithRace = (words: string): boolean => whoIn(words)[0]?.key === "race";

const MOST_WORDS = 5;

/** Between a foe's name and its first figure, a few words that open with a race say who it is. */
function withWho(tokens: readonly Token[]): Token[] {
  const isAboutWho = tokens.some((token) => isLevel(token) || isUnlabelled(token));
  const end = tokens.findIndex((token) => token.kind === "stat" && !isLevel(token) && token.key !== "xp");
  return tokens.flatMap((token, at): Token | Token[] => {
    if (token.kind === "aside") return { ...token, inner: withWho(token.inner) };
    const isFew = token.kind === "words" && !token.labelled && wordsIn(token.text) <= MOST_WORDS;
    const isTaken = tokens[at - 1]?.kind === "stat" || (end >= 0 && at > end);
    const said = isFew && !isTaken ? whoIn(token.text.replace(/ L?(\d\d?)(?:st|nd|rd|th)?$/, " level $1")) : [];
    const isWho =
      said[0] &&
      (said[0].key !== "occupation" ||
        (isAboutWho
          ? /^\p{Lu}[\p{L} -]+ \d\d?(?:st|nd|rd|th)?$/u
          : /^\p{Lu}\p{L}+ [\p{L} -]+ \d\d?(?:st|nd|rd|th)$/u
        ).test(token.text));
    const fits = said.every(
      ({ key, value }) => key !== "occupation" || isAboutWho || isCapitalised(value.replace(" level", "")),
    );
    return isWho && fits ? said.map((one) => tokenOf(token, one)) : token;
  });
}

/** The lines, with who the foe is read from those that lie between its title and its first figure. */
export function withWhoBelow(lines: readonly Line[], title: number): Line[] {
  const isFigure = (token: Token): boolean => token.kind === "stat" && /^(?:hp|[sm]dc|iq|ps)$/.test(token.key);
  const last = lines.findIndex(({ tokens }, at) => at >= title && tokens.some(isFigure));
  return lines.map((line, at) => (at >= title && at <= last ? { ...line, tokens: withWho(line.tokens) } : line));
}
