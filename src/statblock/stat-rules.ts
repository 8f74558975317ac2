// Labels whose value is a number: `HP: 20`, `20 HP`, `HP/SDC: 20/30`.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import { A_STAT, ANY_STAT, END, MDC, NOTHING, PREFIX, ROUND, STAT_LABELS, type StatKey } from "./labels.ts";
import { isScore } from "./qualifiers.ts";
import { endOf, firstOf, formOf, type Match, matchAt, type Meaning, rule, type Rule, sticky } from "./token.ts";
import { COUNT, IN_WORDS, ORDINAL, valueAt } from "./values.ts";
import { isWeaponName } from "./weapons.ts";

const { raw } = String;

const LABELS = Object.entries(STAT_LABELS) as [StatKey, string][];
const NAMES = LABELS.map(([key, label]) => [key, new RegExp(`^(?:${label})$`, "i")] as const);
const keyOf = (name: string): StatKey | undefined => NAMES.find(([, label]) => label.test(name))?.[0];

const STRENGTH = "(?:(?:supernatural|superhuman|extraordinary|robot(?:ic)?|augmented|bionic) )?";
const KIND_OF_STRENGTH = sticky(raw`(?:(?:equal|equivalent) to (?:an? )?)?${STRENGTH}(?:p\.?s\.? (?:of )?(?=\d))?`);
/** A bracket, or the words before the colon of `M.D.C. from implants: 90`. */
const HINT = sticky(
  raw` ?[(\[]([^()\[\]]{1,60})[)\]]| ((?:from|of|with|without|in|as|for|when|while|-|main) [a-z][a-z' -]{0,30})(?=:)`,
);
/** A form's box, as in `I.Q. [ 11 ]`. With another value after it, a bracket is a remark. */
const BOXED = sticky(raw`:?[ \t]?[(\[] ?(\d[^()\[\]]{0,20}?) ?[)\]](?![ \t]?[:=+\d-])|:?[ \t]?\[ ?(\d+) ?\]`);
/** A colon, a cell's edge or both; a dash; a row of dots; or only a space. */
const GAP = sticky(
  raw` ?[:=] ?\t?| ?\t|\.{2,} ?| ?--+ ?(?=[\da-z])| ?- (?=[\da-z])|-(?=\w)| ~ (?=\d)| (?:of|is) (?:only |just |about |a mere )?| |`,
);
const MAXIMUM = sticky(raw`(?:(?:current|curr?\.?|now):? ?\d+(?:[,;/] {0,2}| {1,2}))?max(?:imum|\.)?:?[ \t]?(?=\d)`);
/** Words between a label and its value that change nothing. */
const BEFORE_VALUE: Partial<Record<StatKey, RegExp>> = {
  ps: KIND_OF_STRENGTH,
  height: sticky("stands "),
  level: sticky("equal to (?:an? )?"),
  hp: MAXIMUM,
  sdc: MAXIMUM,
  mdc: MAXIMUM,
  ppe: MAXIMUM,
  isp: MAXIMUM,
};
/** In `P.E. + 2D6 = 21`, the result counts. */
const WORKING = sticky(
  raw`(?:(?! ${A_STAT}\.?:? \d)[\w .()]|,(?=\d{3})){1,30}\+(?:[\w .+()*-]|,(?=\d{3})){0,60}(?:[\d)] ?= ?| = )(?=\d)`,
);
/** In `4 from training and 1 from boxing, for a total of 5`, so does the total. */
const PARTS = sticky(raw`\d{1,4}[ ,](?:(?!\b${A_STAT}|if |when |with )[^:;\t()]){1,100}? for a total of (?=\d)`);
/** `I.Q. 9 or higher` is what a class asks for. */
const AT_LEAST = sticky(" or (?:higher|better|more|greater)| min(?:imum)?\\b(?! ?[a-z])");
/** In `Level / XP: 4` the value may be that of either. */
const SECOND_OF_PAIR = sticky(`(?<=(?:^|\\t)${ANY_STAT} ?/ ?)`);
const NONE = sticky(`(?:${NOTHING})${END}`);
const NEXT_LABEL = sticky(raw`$|[,;\t]|${ANY_STAT}`);
const PER_ROUND = new RegExp(`${ROUND}|a\\.?p\\.?m`, "i");

/** Whether what looks like a value is the start of something else. */
function isFalseValue(key: StatKey, label: string, gap: string, value: string, rest: string): boolean {
  // `Apr 6` is a date, and `HT-4 Badger` a name.
  if (label === "Apr") return true;
  if (key === "horrorFactor" && rest.startsWith(" to save")) return true;
  // A size with no unit is a step on a scale.
  if (/^size$/i.test(label) && /^\d+$/.test(value)) return true;
  // Intelligence is a skill too.
  if (key === "iq" && label.length > 4 && /^ ?%/.test(rest)) return true;
  if (gap === "-" && /^ "?[A-Z][A-Za-z]{2,}\b(?![A-Za-z .]*[-:]| \d)/.test(rest)) return true;
  // `Attack: 2D6` and `Attacks: 2 claws` give weapons, unless they speak of the round.
  if (key !== "attacks" || PER_ROUND.test(label + value)) return false;
  return /d ?\d/i.test(value) || isWeaponName(/^ [a-z]+/.exec(rest)?.[0] ?? "");
}

/** A whole word needs a colon or a wide box, since `Strength (10)` is as likely to be a spell and its cost. */
function boxedAfter(key: StatKey, name: RegExpExecArray): Match | null {
  const box = matchAt(BOXED, name.input, endOf(name));
  const value = box?.[1] ?? box?.[2] ?? "";
  if (!box || valueAt(key, value, 0) !== value || isFalseValue(key, name[0], "", value, "")) return null;
  const isField = !/[a-z]{4}/i.test(name[0]) || key === "hp" || /^:|\[ /.test(box[0]);
  return isField ? { meanings: [{ kind: "stat", key, value, hint: "", form: "colon" }], to: endOf(box) } : null;
}

const TOLD = /^(?:attacks|level|ar|naturalAr|horrorFactor|critOn|ps|hp|[sm]dc|ppe|isp)$/;
const LEAD = sticky(raw`(?:(?:[a-z][a-z',-]{0,20}|(?:[a-z]\.){2,3}) ){2,12}?(?=\d|${IN_WORDS})`);
/** Words that make the number a part of the value, or something else's. */
const NOT_WHOLE = /\b(?:plus|adds?|extra|additional|more|half|equal|same|pilot's|see|page|per|each|every|no|not|to)\b/i;
const OTHER_THING = sticky(raw` ?(?:%|-|${ANY_STAT}|(?:more|extra|additional|per|times|f[eo][eo]t)\b)`);

/** `Attacks per melee: A typical one has five`. */
function valueInSentence(key: StatKey, line: string, from: number): { lead: string; value: string; to: number } | null {
  const lead = TOLD.test(key) ? matchAt(LEAD, line, from) : null;
  const value = lead && !NOT_WHOLE.test(lead[0]) ? valueAt(key, line, endOf(lead)) : undefined;
  if (!lead || value === undefined || /^one$/i.test(value)) return null;
  const to = endOf(lead) + value.length;
  return matchAt(OTHER_THING, line, to) ? null : { lead: lead[0].trim(), value, to };
}

function labelRule([key, label]: [StatKey, string]): Rule {
  const named = sticky(`${PREFIX}${key === "ps" ? STRENGTH : ""}(?:${label})${END}`);
  const beforeValue = BEFORE_VALUE[key];
  const skip = (pattern: RegExp, line: string, at: number): number =>
    at + (matchAt(pattern, line, at)?.[0].length ?? 0);
  return (line, at, before) => {
    const name = matchAt(named, line, at);
    if (!name || matchAt(SECOND_OF_PAIR, line, at)) return null;
    const mayBox = before === "nothing" || /^ ?\[/.test(line.slice(endOf(name), endOf(name) + 2));
    const boxed = mayBox ? boxedAfter(key, name) : null;
    if (boxed) return boxed;
    const hinted = matchAt(HINT, line, endOf(name));
    const said = hinted?.[1] ?? hinted?.[2] ?? "";
    const from = skip(GAP, line, endOf(hinted ?? name));
    const gap = line.slice(endOf(hinted ?? name), from);
    // `Hit Points (H.P.)` says the same thing twice.
    const stat = (value: string, to: number, hint = said && keyOf(said) === key ? "" : said): Match => ({
      meanings: [{ kind: "stat", key, value, hint, form: formOf(gap) }],
      to,
    });

    const opening = beforeValue ? skip(beforeValue, line, from) : from;
    const start = gap.includes("=") ? opening : skip(PARTS, line, skip(WORKING, line, opening));
    const value = valueAt(key, line, start);
    if (value !== undefined) {
      const to = start + value.length;
      const least = matchAt(AT_LEAST, line, to);
      if (least) return stat(value, endOf(least), "required");
      // In `full strength 2D6` the word is no label.
      const isWord = before === "phrase" || (before === "value" && /^[a-z] [a-z]/.test(line.slice(at - 2, at + 1)));
      if (isWord && gap === " " && /^(?:strength|speed|health)$/i.test(name[0]) && /d/i.test(value)) return null;
      return isFalseValue(key, name[0], gap, value, line.slice(to, to + 40)) ? null : stat(value, to);
    }
    const none = matchAt(NONE, line, from);
    if (none) return stat("", endOf(none));
    const isEmpty = gap.includes(":")
      ? gap.endsWith("\t") || matchAt(NEXT_LABEL, line, from)
      : before === "nothing" && !/\d/.test(said) && (gap === "\t" || from === line.length);
    // `Horror Factor varies +2` is a save.
    if (/^var(?:ies|\.)?[ \t]\+/i.test(line.slice(from, from + 8))) return null;
    // With nothing after it, `Attacks` is a heading.
    const isHeading = key === "attacks" && !PER_ROUND.test(name[0]);
    if (isHeading || before === "phrase") return null;
    if (isEmpty) return stat("", from - Number(gap.endsWith("\t")));
    const told = gap.includes(":") && at === 0 ? valueInSentence(key, line, from) : null;
    return told && stat(told.value, told.to, told.lead);
  };
}

const PAIRS = sticky(
  raw`([a-z][a-z. ]{1,12}(?:/[a-z. ]{2,12}?){1,7})( ?[:=] ?\t?|\t| - | )(${COUNT}(?: ?/ ?${COUNT}){1,7})(?![a-z]|\.?\d)`,
);

/** `Armour (A.R./S.D.C.): 10/20`. */
const WORN_PAIR = sticky(raw`armou?r \(([a-z./ ]{5,20})\)( ?[:=] ?\t?|\t| )(${COUNT} ?/ ?${COUNT})(?![a-z]|\.?\d)`);

const pairedRule: Rule = (line, at) => {
  const worn = matchAt(WORN_PAIR, line, at);
  const found = worn ?? matchAt(PAIRS, line, at);
  if (!found) return null;
  const [names, values] = [found[1] ?? "", found[3] ?? ""].map((listed) => listed.split("/").map((one) => one.trim()));
  const meanings = (names ?? []).flatMap((name, index): Meaning[] => {
    const [key, value] = [keyOf(name), values?.[index]];
    return key && value
      ? [{ kind: "stat", key, value, hint: worn ? "armour" : "", form: formOf(found[2]), doubt: "paired" }]
      : [];
  });
  return meanings.length === names?.length && meanings.length === values?.length
    ? { meanings, to: endOf(found) }
    : null;
};

/** In `A.R. 14 (44)` and `A.R. 14/44`, the second number is too high for a rating, and is the armour's S.D.C. */
const RATING_AND_CAPACITY = sticky(
  raw`(?:${STAT_LABELS.ar}):? ?(\d\d?) ?(?:\(([2-9]\d|\d{3})\)|/ ?([2-9]\d|\d{3})(?![\d/]| ?[a-z]))`,
);

const wornRule: Rule = (line, at, before) => {
  const found = before === "phrase" ? null : matchAt(RATING_AND_CAPACITY, line, at);
  if (!found) return null;
  const stat = (key: StatKey, value = ""): Meaning => ({
    kind: "stat",
    key,
    value,
    hint: "armour",
    form: "colon",
    doubt: "armourSdc",
  });
  return { meanings: [stat("ar", found[1]), stat("sdc", found[2] ?? found[3])], to: endOf(found) };
};

const naturalRule = rule(raw`(?:${STAT_LABELS.ar}):? ?(\d\d?),? natural(?=$|[.,;\t])`, ([, value = ""]) => ({
  kind: "stat",
  key: "naturalAr",
  value,
  hint: "",
  form: "colon",
}));

/** `Main body 55 M.D.C.`, outside a list by location. */
const mainBodyRule = rule(raw`main body(?: ?[:-] ?| )(${COUNT}) ?(?:${MDC})${END}`, ([, value = ""]) => ({
  kind: "stat",
  key: "mdc",
  value,
  hint: "",
  form: "colon",
}));

/** `L7`, between the commas of a line that says who a foe is. */
const shortLevelRule = rule(raw`(?<=, |\) )l(\d\d?)(?=,|$)`, ([, value = ""]) => ({
  kind: "stat",
  key: "level",
  value,
  hint: "",
  form: "bare",
}));

export const STAT_RULE = firstOf(
  [pairedRule, wornRule, naturalRule, mainBodyRule, shortLevelRule, ...LABELS.map(labelRule)],
  `main body|l\\d|armou?r \\(|${PREFIX}${STRENGTH}${ANY_STAT}`,
);

function valueFirstRule(key: StatKey): Rule {
  // `Two attacks` within a sentence is as likely to be prose as a count.
  const spelt = `${IN_WORDS}(?= (?:melee |physical |hand[- ]to[- ]hand )?(?:attacks?|actions)(?: (?:per|an?|each|in|and) |$|[,.;]))`;
  const count =
    key === "attacks"
      ? `(\\d+(?:/\\d+)?|${spelt}) ?(?:physical )?`
      : key === "level"
        ? `(${ORDINAL})[- ]`
        : `(${COUNT}(?:/${COUNT})?) ?`;
  // In `14 IQ, 21 ME` each label ends its entry.
  const label = isScore(key) ? `(?:${STAT_LABELS[key]})(?=$|,)` : `(?:${STAT_LABELS[key]})`;
  const pattern = `${count}${label}${END}(?!\\.? ?:(?! \\+\\d+ [a-z])|\\.? damage${key === "attacks" ? "" : "|\\.? (?:per|every|each(?= mel| round)|an?) |/(?:melee|round)"})`;
  const found = rule(pattern, ([, value = ""]) => ({ kind: "stat", key, value, hint: "", form: "valueFirst" }));
  return (line, at, before) => (/^\d+ Apr\b/.test(line.slice(at, at + 7)) ? null : found(line, at, before));
}

export const VALUE_FIRST_RULE = firstOf(
  (["hp", "sdc", "mdc", "ppe", "isp", "naturalAr", "ar", "attacks", "level", "xp", ...ATTRIBUTE_KEYS] as const).map(
    valueFirstRule,
  ),
  `(?:${COUNT}(?:/${COUNT})?|${IN_WORDS}|${ORDINAL})(?:st|nd|rd|th)?[- ]?[a-z]`,
);
