import * as words from "./labels.ts";
import type { RollName, SectionKey, StatKey, TextKey } from "./labels.ts";
import { COUNT, DICE, IN_WORDS, ROLL, valuePattern } from "./values.ts";

const { raw } = String;

type Meaning =
  /** `value` is blank for an empty one or "not applicable". `hint` is a bracket between the label and its value. */
  | { kind: "stat"; key: StatKey; value: string; hint: string; form: "colon" | "bare" | "valueFirst" }
  | { kind: "bonus"; rolls: readonly RollName[]; value: number | null; form: "colon" | "bare" | "valueFirst" }
  | { kind: "text"; key: TextKey; value: string }
  | { kind: "section"; key: SectionKey }
  | { kind: "dice"; value: string }
  | { kind: "aside"; inner: readonly Token[] }
  /** `labelled`: they end in a colon. */
  | { kind: "words"; labelled: boolean }
  /** A label that is not known, with all that it says. */
  | { kind: "prose" }
  | { kind: "break"; cell: boolean };

/** A stretch of a line, from one offset up to another. */
export type Token = Readonly<Meaning & { from: number; to: number; text: string }>;
export type TokenOf<K extends Token["kind"]> = Token & { readonly kind: K };

type Rule = readonly [RegExp, (found: RegExpExecArray) => Meaning];

const sticky = (source: string): RegExp => new RegExp(source, "iy");
const entries = <K extends string>(labels: Readonly<Record<K, string>>) => Object.entries(labels) as [K, string][];

const END = "(?![a-z])";
const HINT = raw`(?: ?[(\[]([^()\[\]]{1,60})[)\]])?`;
/** A colon, a cell's edge or both; a dash; a row of dots; or only a space. */
const GAP = raw`( ?[:=] ?\t?| ?\t|\.{2,} ?| ?- |-| of | )?`;
const PREFIX = "(?:(?:base|total|max(?:imum|\\.)?|average|avg\\.?|personal|physical|body) )?";
const formOf = (gap = ""): "colon" | "bare" => (/[:=\t]/.test(gap) ? "colon" : "bare");

function statRules([key, label]: [StatKey, string]): Rule[] {
  const named = `${PREFIX}(?:${label})${END}${HINT}`;
  const stat = (value: string, hint = "", gap?: string): Meaning => ({
    kind: "stat",
    key,
    value,
    hint,
    form: formOf(gap),
  });
  return [
    [
      sticky(`${named}${GAP}(${valuePattern(key)})(?![a-z]|\\.?\\d)`),
      ([, hint, gap, value = ""]) => stat(value, hint, gap),
    ],
    [sticky(`${named}${GAP}(?:${words.NOTHING})${END}`), ([, hint, gap]) => stat("", hint, gap)],
  ];
}

const ANY_STAT = `(?:${Object.values(words.STAT_LABELS).join("|")})${END}`;

/** A label with nothing after its colon but the next label. */
function emptyRule([key, label]: [StatKey, string]): Rule {
  const pattern = raw`(?:${label})${END}(?: ?:(?= ?(?:$|[,;\t]|${ANY_STAT}))|(?=\t|$))`;
  return [sticky(pattern), ([text]) => ({ kind: "stat", key, value: "", hint: "", form: formOf(text) })];
}

function valueFirstRule(key: StatKey): Rule {
  // `Two attacks` by itself is as likely to be prose as a count.
  const count = key === "attacks" ? `${COUNT}|(?:${IN_WORDS})(?= (?:melee )?(?:attacks?|actions) (?:per|an?) )` : COUNT;
  const pattern = `(${count})${key === "level" ? "(?:st|nd|rd|th)[- ]" : " ?"}(?:${words.STAT_LABELS[key]})${END}(?!\\.? ?:|\\.? damage)`;
  return [sticky(pattern), ([, value = ""]) => ({ kind: "stat", key, value, hint: "", form: "valueFirst" })];
}

const JOIN = raw`(?:,? (?:and|or|&) (?:to )?| ?[,/] ?)`;
/** In `+2 to strike, parry +3` the list ends at the comma. */
const HAS_OWN = raw`(?! ?:| ?[+-]\d+(?!\d| ?(?:to |on |${ROLL})))`;
const SAVE_NAME = "(?:magic|poisons?|toxins?|horror(?: factor)?|psionics?|insanity)(?![a-z])";
const list = (guard: string): string => `${ROLL}(?:${JOIN}(?:${ROLL}|${SAVE_NAME})${guard})*`;
const ROLL_RULES = words.ROLL_LABELS.map(([roll, label]) => [roll, sticky(`(?:${label})${END}`)] as const);

function rollsIn(listed: string): RollName[] {
  const rolls: RollName[] = [];
  for (let rest = listed; rest !== "";) {
    const tries = rolls.at(-1)?.startsWith("save:") ? [words.SAVE_PREFIX + rest, rest] : [rest];
    const [found] = tries.flatMap((text) =>
      ROLL_RULES.flatMap(([roll, pattern]) =>
        matchAt(pattern, text, 0) ? [{ roll, after: text.slice(pattern.lastIndex) }] : [],
      ),
    );
    rolls.push(found?.roll ?? "other");
    rest = (found?.after ?? rest.replace(/^.[a-z]*/i, "")).replace(new RegExp(`^${JOIN}`, "i"), "");
  }
  return rolls;
}

const signed = (text: string): number => Number(text.replace(" ", "")) || 0;
const WHOLE = raw`\d+(?![\d%]| ?d ?\d|\.\d|/\d)`;
const BONUS_LABEL = `(?:bonus )?(?:to |on )?(${list("")})(?: bonus)?`;
/** `Damage 8` could be a weapon's. */
const NEEDS_SIGN = "(?!(?:damage|dmg\\.?)[:=\\t ]*\\d)";

const BONUS_RULES: readonly Rule[] = [
  [
    sticky(raw`([+-] ?${WHOLE}) ?(?:bonus )?(?:(?:to|on|for) )?(${list(HAS_OWN)})(?: rolls?| bonus)?${END}`),
    ([, value = "", rolls = ""]) => ({
      kind: "bonus",
      rolls: rollsIn(rolls),
      value: signed(value),
      form: "valueFirst",
    }),
  ],
  [
    sticky(raw`${NEEDS_SIGN}${BONUS_LABEL}${HINT}( ?[:=] ?\t?| ?\t|\.{2,} ?| ?- (?=[+-])| )?((?:\+ ?|-)?${WHOLE})`),
    ([, rolls = "", hint, gap, value = ""]) => ({
      kind: "bonus",
      rolls: hint ? ["other"] : rollsIn(rolls),
      value: signed(value),
      form: formOf(gap),
    }),
  ],
  [
    sticky(
      raw`(?!damage|dmg|hand)${BONUS_LABEL}(?:${GAP}(?:${words.NOTHING})${END}| ?:(?= ?(?:$|[,;\t]|${ROLL} ?:))|(?<=\t[a-z ]+)(?=\t|$))`,
    ),
    ([, rolls = ""]) => ({ kind: "bonus", rolls: rollsIn(rolls), value: null, form: "colon" }),
  ],
];

const ANY_LABEL = `(?:${ANY_STAT}|${ROLL})`;
/** Words run to the end of the cell, or to the next label that has a value. */
const TEXT = raw`((?:(?![,.]? ${ANY_LABEL} ?(?::|[+-]?\d))[^\t;])*?)(?=$|[\t;]|[,.]? ${ANY_LABEL} ?(?::|[+-]?\d)|[,.] [a-z. ]{1,30}:)`;

const RULES: readonly Rule[] = [
  [sticky(raw`\t`), () => ({ kind: "break", cell: true })],
  ...entries(words.STAT_LABELS).flatMap(statRules),
  ...BONUS_RULES,
  [sticky(raw`[,;/&•·]|\.(?!\d)|-+(?= |$)|(?:and|or)(?= )`), () => ({ kind: "break", cell: false })],
  ...entries(words.TEXT_LABELS).map(([key, label]): Rule => [
    sticky(raw`(?:${label})(?: ?[:=] ?\t?|\t| - |(?<=^(?:${label})) )${TEXT}`),
    ([, value = ""]) => ({ kind: "text", key, value: value.trim() }),
  ]),
  ...entries(words.SECTION_LABELS).map(([key, label]): Rule => [
    sticky(raw`(?:${label})${END}(?:${HINT} ?[:=]|(?=\t| - |$)(?<=(?:^|\t)(?:${label}))|(?<=^(?:${label}))(?= .*\d))`),
    () => ({ kind: "section", key }),
  ]),
  ...entries(words.STAT_LABELS).map(emptyRule),
  ...(["hp", "sdc", "mdc", "ppe", "isp", "naturalAr", "ar", "attacks", "level"] as const).map(valueFirstRule),
  // `P.V.: B` is a weapon's trait, and no unknown label.
  [sticky(raw`p\.?v\.?: ?[a-g]\b`), () => ({ kind: "words", labelled: false })],
  [sticky(`(${DICE})(?![a-z])`), ([, value = ""]) => ({ kind: "dice", value })],
];

const WORD = sticky(raw`[^ \t,;:()\[\]]*:|[^ \t,;:()\[\]]+|[^]`);
const DEEPEST = 3;
const LONGEST_ASIDE = 500;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The offset just past the bracket that closes the one at `from`, or 0 if none does. */
function closeOf(line: string, from: number): number {
  let depth = 0;
  for (let at = from; at < Math.min(line.length, from + LONGEST_ASIDE); at++) {
    if ("([".includes(line.charAt(at))) depth++;
    else if (")]".includes(line.charAt(at)) && --depth === 0) return at + 1;
  }
  return 0;
}

/** In `Age 30 HP 20` the 30 is not hit points, though it is in `Orc 30 HP 20 SDC`. */
const HAS_VALUE = sticky(raw` ?\d[^,;\t(]*?(?<=\d)\.? ?(?:$|[,;\t(])| ?\d\.? ?(?:$|[,;\t(])`);

function meaningAt(line: string, at: number, depth: number, isAfterWords: boolean): [Meaning, number] {
  const close = depth < DEEPEST && "([".includes(line.charAt(at)) ? closeOf(line, at) : 0;
  if (close > 0) return [{ kind: "aside", inner: scan(line.slice(0, close - 1), at + 1, depth + 1) }, close];
  for (const [pattern, mean] of RULES) {
    const found = matchAt(pattern, line, at);
    if (!found) continue;
    const [meaning, to] = [mean(found), at + found[0].length];
    const isBackwards = meaning.kind === "stat" && meaning.form === "valueFirst";
    if (!(isBackwards && isAfterWords && matchAt(HAS_VALUE, line, to))) return [meaning, to];
  }
  const word = matchAt(WORD, line, at)?.[0] ?? " ";
  return [{ kind: "words", labelled: word.endsWith(":") }, at + word.length];
}

function scan(line: string, start: number, depth: number): Token[] {
  const tokens: Token[] = [];
  for (let at = start; at < line.length;) {
    if (line[at] === " ") {
      at++;
      continue;
    }
    const last = tokens.at(-1);
    const [meaning, to] = meaningAt(line, at, depth, last?.kind === "words");
    const goesOn =
      meaning.kind === "words" && last?.kind === "words" && !last.labelled && !/[a-z]{4}\.$/i.test(last.text);
    const from = goesOn ? (tokens.pop()?.from ?? at) : at;
    tokens.push({ ...meaning, from, to, text: line.slice(from, to).trim() });
    at = to;
  }
  return tokens;
}

export function isWeaponName(text: string): boolean {
  const { NATURAL_WEAPONS, BLUNT_WEAPONS, EDGED_WEAPONS, GUNS, BOWS, THROWN, ENERGY_WEAPONS } = words;
  return [NATURAL_WEAPONS, BLUNT_WEAPONS, EDGED_WEAPONS, GUNS, BOWS, THROWN, ENERGY_WEAPONS].some((names) =>
    names.test(text),
  );
}

/** Whether a token stands by itself after an unknown label, and is no part of what that says. */
function endsProse(tokens: readonly Token[], at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.kind === "break") return token.cell && before?.kind !== "words";
  if (token?.kind === "section" || token?.kind === "text" || (before?.kind === "break" && before.cell && at > 2))
    return true;
  if (token?.kind !== "stat" && token?.kind !== "bonus") return false;
  return (
    token.form === "colon" ||
    (token.kind === "stat" && token.form === "bare" && before?.kind === "break" && after?.kind !== "words")
  );
}

/** What one line says. In `Rage: +2 to strike`, nothing after the unknown label is read. */
export function tokensOf(line: string): Token[] {
  const scanned = scan(line, 0, 0);
  const tokens: Token[] = [];
  for (let at = 0; at < scanned.length; at++) {
    const token = scanned[at];
    if (!token) continue;
    const next = scanned[at + 1]?.kind;
    if (
      token.kind !== "words" ||
      !token.labelled ||
      next === "stat" ||
      next === "dice" ||
      !next ||
      isWeaponName(token.text)
    ) {
      tokens.push(token);
      continue;
    }
    while (at + 1 < scanned.length && !endsProse(scanned, at + 1)) at++;
    const to = scanned.slice(0, at + 1).findLast(({ kind }) => kind !== "break")?.to ?? token.to;
    tokens.push(
      { kind: "prose", from: token.from, to, text: line.slice(token.from, to) },
      { ...token, kind: "break", cell: false, from: to, to },
    );
  }
  return tokens;
}
