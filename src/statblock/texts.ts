// The values that are words: a foe's name, its alignment, class and race, its nature and its training.
import { NATURES } from "../rules/model/fighter.ts";
import type { Account } from "./account.ts";
import type { Stat } from "./armour.ts";
import { BLOCK_TEXTS, type StatBlock } from "./block.ts";
import { choose, type Claim, STANDING } from "./claims.ts";
import { CREW, IS_NOTHING, LONGEST_VALUE, STYLES, type TextKey } from "./labels.ts";
import type { Place } from "./outline.ts";
import { isElsewhere } from "./qualifiers.ts";
import { withoutStop } from "./sentences.ts";
import { hasStat, type Line, type TokenOf } from "./token.ts";
import { ORDINAL, type Reading } from "./values.ts";

export type Text = Claim & Pick<TokenOf<"text">, "key" | "value"> & { readonly text?: string };

/** A name under a heading for weapons, say, is a weapon's. */
export function isUnderOther(place: Place | undefined): boolean {
  return place !== undefined && place.isHeaded && isElsewhere(place.topic, "text");
}

export function textStanding({ doubt, text }: TokenOf<"text">, isOthers: boolean): number {
  if (isOthers) return STANDING.elsewhere;
  // A hero goes by its title, and not by its real name.
  if (doubt === "unlabelled" || /^(?:real|true|birth)/i.test(text)) return STANDING.qualified;
  // A post's subject can be `NPC: a wizard`.
  return /^(?:npc|monster|creature|character) ?[:=-]/i.test(text) ? STANDING.hinted : STANDING.plain;
}

const STYLE = new RegExp(
  `^(?:(?:hand[- ]to[- ]hand|hth|h2h):? )?(none|untrained|${STYLES})(?: (?:hand[- ]to[- ]hand|hth|h2h))?\\.?$`,
  "i",
);
export const styleIn = (typed: string): string | undefined =>
  STYLE.exec(typed)?.[1]
    ?.toLowerCase()
    .replace(/^as+as+in$/, "assassin");

const OWN_STYLE = /^(?!As |Per |See |Same |Varies|Yes$|No )\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,3}$/u;

/** A form's own words, as `[pick one]` and `Your class` are. */
const OF_THE_FORM = /^[[(][^\])]* [^\])]*[\])]$|^(?:n\/a|your|enter|choose) /i;

const LEVEL = new RegExp(
  `[ ,(]*(?:(${ORDINAL})[- ](?:level|lvl\\.?)|(?:\\b(?:level|le?vl?\\.?):? ?|(?<=, )L)(\\d+)|(?<=[( ])(\\d+)(?:st|nd|rd|th)(?=\\)|$))[ ,)]*`,
  "i",
);

/** The `Class:` of a machine is its kind, and no occupation. It has a crew or a list by location, and no race, hit points or XP. */
export function withoutKind(texts: readonly Text[], hasLocations: boolean, lines: readonly Line[]): readonly Text[] {
  const isMachine =
    lines.some(({ text }) => CREW.test(text)) ||
    (hasLocations &&
      !texts.some(({ key }) => key === "race") &&
      !lines.some(({ tokens }) => hasStat(tokens, /^(?:hp|xp)$/)));
  const isKind = ({ key, line, from }: Text): boolean =>
    key === "occupation" && /^(?:class|category)/i.test(lines[line]?.text.slice(from) ?? "");
  return isMachine ? texts.filter((text) => !isKind(text)) : texts;
}

/** Gives the levels that stand within a class, as in `4th level Soldier`. */
export function readTexts(block: StatBlock, texts: readonly Text[], account: Account): Stat[] {
  const given: Text[] = [];
  for (const text of texts) {
    const isBlank =
      /^(?:unknown\.?|classified\.?|sheet|)$/i.test(text.value) ||
      (text.key !== "training" && IS_NOTHING.test(text.value));
    if (isBlank) account.read(text);
    else if (!OF_THE_FORM.test(text.value)) given.push(text);
  }
  // Beside an O.C.C., an R.C.C. is the race.
  const classes = given.filter(({ key, standing }) => key === "occupation" && standing === STANDING.plain);
  const [racial, other] = [/^r\.?c\.?c[^/]*$/i, /^o\.?c\.?c/i].map((label) =>
    classes.find(({ text }) => label.test(text ?? "")),
  );
  if (racial && other && !given.some(({ key }) => key === "race"))
    given[given.indexOf(racial)] = { ...racial, key: "race" };
  const chosen = <T>(key: TextKey, read: (typed: string) => T | undefined): T | undefined => {
    const own = given.filter((text) => text.key === key && read(text.value) !== undefined);
    return choose(
      own.map((text): [Text, Reading<T>] => [text, { value: read(text.value) as T }]),
      account,
    );
  };
  const words = (typed: string): string | undefined =>
    typed.length > LONGEST_VALUE || !/[\p{L}\d]/u.test(typed)
      ? undefined
      : withoutStop(typed.replace(/,(?: equal to(?: an?)?)?$/, ""));

  const withoutLevel = (typed: string): string | undefined => words(typed.replace(LEVEL, " ").trim()) || undefined;
  block.name ||= chosen("name", words) ?? "";
  block.name ||= chosen("alias", words) ?? "";
  for (const key of BLOCK_TEXTS) {
    const value = chosen(key, withoutLevel);
    if (value !== undefined) block[key] = value;
  }
  const job = block.occupation === undefined ? chosen("job", withoutLevel) : undefined;
  if (job !== undefined) block.occupation = job;
  const nature = chosen("nature", (typed) => NATURES.find((known) => known === words(typed)?.toLowerCase()));
  const style = chosen("training", (typed) => styleIn(typed) ?? OWN_STYLE.exec(typed)?.[0].toLowerCase());
  const trained = style !== "none" && style !== "untrained";
  Object.assign(block, nature && { nature }, style && { trained }, style && trained && { style });

  return given.flatMap((text): Stat[] => {
    const [, ordinal, number, bracketed] = (["occupation", "job"].includes(text.key) && LEVEL.exec(text.value)) || [];
    const value = ordinal ?? number ?? bracketed;
    return value === undefined ? [] : [{ ...text, key: "level", value, hint: "", piece: null }];
  });
}
