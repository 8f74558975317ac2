import { type Formula, meanOf, parseFormula, writeFormula } from "../rules/dice/formula.ts";
import { isRefusal } from "../rules/facts.ts";
import { ATTRIBUTE_KEYS, type AttributeKey } from "../rules/model/bonuses.ts";
import type { Reason } from "./block.ts";
import { A_ROLL, A_STAT, ATTRIBUTE_LABELS, ROUND, type StatKey } from "./labels.ts";
import { matchAt, sticky } from "./token.ts";

const { raw } = String;

/** In `HP 20 120 SDC` the space sets off no thousands. */
const SPACED = raw`\d{1,3}(?: \d{3})+(?![\d%]| ?${A_STAT}(?:$|[,;)]|\. )(?! ?[-=:+\d]))`;
const NUMBER = raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?!\d)`;
const DIE = raw`(?:\d+ ?)?d ?\d+(?!\d)`;
const TIMES = raw`(?: ?[x*] ?${NUMBER})?`;
/** An attribute within a sum, and not one that has a value of its own. */
const scoreOf = (label: string): string =>
  raw`(?:the )?(?:${label})(?: (?:attribute|number|score))*(?!\.?[a-wyz])(?!\.? ?:? ?\d)`;
const TERM = `(?:${DIE}|${NUMBER}|${scoreOf(Object.values(ATTRIBUTE_LABELS).join("|"))})${TIMES}`;
/** With a space before its sign, a number can be a bonus to anything. In `3D6+4 on land` it is none. */
const SET_OFF_BONUS = raw`(?<= [+-] ?\d{1,9} ?)(?:to|on) [a-z]`;
/** In `SDC 30 +2 to strike`, the `+2` belongs to what follows it. */
const OF_A_BONUS = raw` ?(?:%|(?:to|on) ${A_ROLL}|${SET_OFF_BONUS}|${A_ROLL}(?! ?:| ?[+-]?\d+(?! ?(?:to |on |${A_ROLL}))))`;
const addends = (modifier: string, unless = OF_A_BONUS): string =>
  raw`(?:(?: ?[+-]|,? plus|, \+(?= ?\d+d\d+ (?:per|each) level)) ?${modifier}(?!${unless})){0,40}`;

/** In `2D6+2 +6 +8`, the rest are a table's other columns. */
const COLUMNS = raw`(?<= [+-]\d{1,3}) [+-][\d-]`;
/** In `2D6 +2 damage`, it is the weapon's. */
export const DICE = `${DIE}${TIMES}${addends(`(?:${DIE}|${NUMBER})${TIMES}`, ` ?%|/[+-]|(?<=d\\d+) (?:per|for|if|when|while|vs|against|more|extra)\\b|${COLUMNS}| (?:to|on) (?!damage)${A_ROLL}| ${SET_OFF_BONUS}| (?:strike|parry|ft|feet)`)}`;
export const COUNT = `(?:${DIE}${TIMES}(?:[+-]${NUMBER})?|${NUMBER})`;

const EACH_LEVEL = raw`(?: (?:per|(?:for )?(?:each|every)|a) | ?/ ?)(?:level|lvl)(?: of experience)?`;
/** In `Spd 27 - 18 mph` the second number begins a note. */
const BEFORE_NOTE = raw`${NUMBER}(?=,? (?:[+-]|plus) ?\d+(?:\.\d+)?(?: ?%| (?!${A_STAT}|per |each |a level|plus |x ?\d|d ?\d|[a-z ]{1,20}:)[a-z]))`;
/** It takes in ranges, second forms and a minus sign, so that they are not half read in silence. */
const AMOUNT = raw`${BEFORE_NOTE}|[+-]?${TERM}${addends(TERM)}(?:(?: ?/ ?${COUNT}(?! ?[mk]ph)(?! ?${A_STAT}(?:$|[,;)]|\. )(?! ?[-=:+\d])))+| to \d+(?!\d)|\.\d+|,\d\d?(?!\d))?(?:${EACH_LEVEL})?`;
const NATURALS = raw`(?:on |with )?(?:an? )?(?:(?:natural|nat\.?|unmodified)(?: roll of)? ?|roll of )?\d+(?: ?(?:-|to|,? ?or|,? ?and|[,/&]) ?(?:1\d|20)(?!\d)){0,20}(?:\+(?!\d)| or (?:better|higher|more))?`;
const SPELT = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");
const FEET = raw`(?:'(?!')|ft\.?|feet|foot)`;
const INCHES = raw`(?:"|''|inch(?:es)?|(?<=\d)in\b\.?|ins?\.?(?! [a-z]+(?![a-z.]*:| ?\d)(?<! tall)))`;
const DECIMAL = raw`(?:\d+(?:\.\d+|,\d+(?!\d| ?f(?:ee)?t\.? \d)| 1/2| ?½| and a half)?|(?:${SPELT.join("|")})(?: and a half)?(?=[ -](?:f[eo][eo]t|mile|inch|yard|met)))`;
export const SIZE = raw`${DECIMAL} ?-?(?:${FEET}(?:(?:,| and)?[ -]{0,3}${DECIMAL} ?${INCHES}| ?-?(?:1[01]|\d|${SPELT.slice(0, 11).join("|")})(?![a-z]{2}|\d|,\d| ?(?:d\d|attacks|lb|kg)))?|${INCHES}|cm|km|miles?|yards?|yds?\.?|met(?:er|re)s?|m)`;
const LENGTH = raw`(?:about |exactly |roughly |around |approx\.? |~ ?)?(?:${SIZE}|${DECIMAL})(?: ?(?:-|to|/) ?(?:${SIZE}|(?!\d{3} ?$|\d{3}[ ,;])${DECIMAL}(?!\d| ?[a-z])))?(?![a-z]|-\d| ?\+ ?\d+d|\.? \([\d.]+ ?m\) (?:long|wide|across))(?: tall| high)?`;

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth".split(
    " ",
  );
export const IN_WORDS = `(?:${SPELT.join("|")})(?![a-z])`;
export const ORDINAL = raw`\d+(?:st|nd|rd|th)|${ORDINALS.join("|")}`;

const value = (source: string): RegExp => sticky(raw`(?:${source})(?![a-z]|\.?\d|,\d{3}(?!\d))`);
const [AN_AMOUNT, A_WORD, A_NATURAL, A_LENGTH] = [value(AMOUNT), value(IN_WORDS), value(NATURALS), value(LENGTH)];
const POOL = [value(SPACED), AN_AMOUNT];
/** In `P.S. 24 +9` the second number is the score's bonus. */
const SCORE = [value(raw`${NUMBER}(?= \+\d+(?![\dd]))`), AN_AMOUNT];

const VALUES: Partial<Record<StatKey, readonly RegExp[]>> = {
  ...Object.fromEntries(ATTRIBUTE_KEYS.map((key) => [key, SCORE])),
  ...Object.fromEntries(["hp", "sdc", "mdc", "ppe", "isp", "xp", "armourSdc", "armourMdc"].map((key) => [key, POOL])),
  critOn: [A_NATURAL],
  knockoutOn: [A_NATURAL],
  height: [A_LENGTH],
  range: [value(raw`${SPACED} ?${FEET}|${NUMBER} ?${FEET}(?= \d+ (?!in)[a-z])`), A_LENGTH],
  level: [value(raw`(?:${ORDINAL})(?: level)?|\d+(?= - \d[\d,]{2})`), AN_AMOUNT, A_WORD],
  horrorFactor: [AN_AMOUNT, A_WORD],
  attacks: [value(raw`\d+(?= ?/ ?${ROUND})`), AN_AMOUNT, A_WORD],
};
const UNITS: Partial<Record<StatKey, RegExp>> = {
  balance: sticky(" ?%"),
  attacks: sticky(`(?: (?:attacks?|actions))?(?:(?: per | a | ?/ ?)${ROUND})?(?![a-z])`),
};

/** The value of this kind that stands at an offset, with its unit. */
export function valueAt(key: StatKey, line: string, at: number): string | undefined {
  for (const pattern of VALUES[key] ?? [AN_AMOUNT]) {
    const typed = matchAt(pattern, line, at)?.[0];
    if (typed !== undefined) return typed + ((UNITS[key] && matchAt(UNITS[key], line, at + typed.length)?.[0]) ?? "");
  }
  return undefined;
}

const FEET_IN_A_METRE = 3.28084;
const PER_LEVEL = new RegExp(`${EACH_LEVEL}$`, "i");
const ONE_LENGTH = new RegExp(`^(?:${SIZE}|${DECIMAL})$`, "i");
const FEET_IN: readonly (readonly [RegExp, number])[] = [
  [/^(?:"|''|in)/i, 1 / 12],
  [/^cm/i, FEET_IN_A_METRE / 100],
  [/^km/i, FEET_IN_A_METRE * 1000],
  [/^mi/i, 5280],
  [/^m/i, FEET_IN_A_METRE],
  [/^y/i, 3],
];
/** With no unit, a height above this is more likely in inches or centimetres. */
const MOST_BARE_FEET = 30;

/** A value, and why it is listed if it is. */
export interface Reading<T> {
  readonly value?: T;
  readonly doubt?: Reason;
}

/** As a scenario file has it: `4d6x10+200`. */
export function typedFormula(formula: Formula): string {
  return writeFormula(formula).replaceAll("×", "x");
}

function feetOf(key: StatKey, typed: string): Reading<number> {
  const inDigits = typed.replace(/[a-z]+/gi, (word) => String(SPELT.indexOf(word.toLowerCase()) + 1 || word));
  const length = inDigits.replace(/^[^\d]+| (?:tall|high)$/gi, "").replace(/(?<=\d)[ ,](?=\d{3})/g, "");
  if (!ONE_LENGTH.test(length)) return { doubt: "unclear" };
  const decimal = length.replace(/ 1\/2| ?½| and a half/g, ".5").replace(/(?<=\d),(?=\d)/g, ".");
  const [, size = "", unit = "", inches = "0"] = /^([\d.]+)[ -]*(\D*)([\d.]+)?/.exec(decimal) ?? [];
  const feet = Number(size) * (FEET_IN.find(([name]) => name.test(unit))?.[1] ?? 1) + Number(inches) / 12;
  const isBare = key === "height" && unit === "" && feet > MOST_BARE_FEET;
  return isBare || Number.isNaN(feet) ? { doubt: "unclear" } : { value: Math.round(feet * 100) / 100 };
}

/** Of `17/31`, the first is read. */
function firstForm<T>(typed: string, read: (form: string) => Reading<T>, between = / ?\/ ?(?=\d)/): Reading<T> {
  const [first = "", ...others] = typed.split(between);
  const reading = read(first.replace(/(?<=\d) (?=\d{3})/g, ""));
  const hasTwo = reading.value !== undefined && others.some((other) => other !== first);
  return hasTwo ? { ...reading, doubt: "twoForms" } : reading;
}

function numberOf(typed: string): Reading<number> {
  const plain = typed.toLowerCase().replace(/(?<=\d)(?:st|nd|rd|th).*| ?%|(?: (?:att|act|per |a |level)| ?\/).*/, "");
  const spelt = Math.max(SPELT.indexOf(plain), ORDINALS.indexOf(plain));
  if (spelt >= 0) return { value: spelt + 1 };
  if (PER_LEVEL.test(typed) || typed.startsWith("+")) return { doubt: "unclear" };
  if (/^[\d,]+$/.test(plain) && !/,\d\d?$/.test(plain)) return { value: Number(plain.replaceAll(",", "")) };
  if (/^\d{1,3}(?: ?\+ ?\d{1,3})+$/.test(plain))
    return { value: plain.split("+").reduce((sum, part) => sum + Number(part), 0), doubt: "sum" };
  const formula = parseFormula(plain.replace(/,? plus/g, "+"));
  return isRefusal(formula) || formula.dice.length === 0
    ? { doubt: "unclear" }
    : { value: Math.round(meanOf(formula)), doubt: "mean" };
}

/** Dice where one number is wanted give their mean. */
export function readValue(key: StatKey, typed: string): Reading<number> {
  if (key === "height" || key === "range") return firstForm(typed, (form) => feetOf(key, form), / \/ |(?<=["'])\//);
  if (key === "critOn" || key === "knockoutOn") return { value: Math.min(...(typed.match(/\d+/g) ?? []).map(Number)) };
  return firstForm(typed, numberOf);
}

/** `four` is 4, and `20/47` may be 47. */
export function isSameValue(one = "", other = ""): boolean {
  const [first, second] = [one, other].map((typed) =>
    /d\d/i.test(typed) ? typed : (readValue("hp", typed).value ?? typed),
  );
  return first === second || one.split("/").includes(other);
}

const SCORES = ATTRIBUTE_KEYS.map(
  (key) => [key, new RegExp(`(?<![a-z.])${scoreOf(ATTRIBUTE_LABELS[key])}`, "gi")] as const,
);

type Scores = Partial<Record<AttributeKey, number>>;

/** A pool as a number or as dice, with its attributes filled in, and its last dice counted for each level if it says so. */
export function readPool(typed: string, attributes: Scores, level: number): Reading<number | string> {
  return firstForm(typed, (form) => poolOf(form, attributes, level));
}

function poolOf(typed: string, attributes: Scores, level: number): Reading<number | string> {
  if (/^[\d,]+ ?- ?[\d,]+$|^\+/.test(typed)) return { doubt: "unclear" };
  let text = typed.replace(PER_LEVEL, "").replace(/,? plus|, \+/gi, "+");
  for (const [key, name] of SCORES) text = text.replace(name, String(attributes[key] ?? "?"));
  if (text.includes("?")) return { doubt: "noAttribute" };
  const formula = parseFormula(text);
  if (isRefusal(formula)) return { doubt: /Large|Dice|Sides/.test(formula.reason) ? "outOfRange" : "unclear" };

  if (PER_LEVEL.test(typed)) {
    const last = formula.dice.at(-1);
    if (!last || !/d ?\d+$/i.test(text)) return { doubt: "unclear" };
    const grown = { ...formula, dice: formula.dice.with(-1, { ...last, count: last.count * level }) };
    const value = typedFormula(grown);
    return isRefusal(parseFormula(value)) ? { doubt: "outOfRange" } : { value, doubt: "perLevel" };
  }
  if (formula.dice.length > 0)
    return (formula.dice[0]?.times ?? 0) > 0 ? { value: typedFormula(formula) } : { doubt: "unclear" };
  const value = formula.fixed + formula.bonus;
  return value < 0 ? { doubt: "outOfRange" } : { value };
}

export function within(reading: Reading<number>, least: number, most: number): Reading<number> {
  const { value = least } = reading;
  return value >= least && value <= most ? reading : { doubt: "outOfRange" };
}
