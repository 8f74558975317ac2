// Bonuses: `+4 to parry and dodge`, `Parry: +4`, `S/P/D: +2/+4/+4`, `Lethal poison (14): +2`.
import { A_ROLL, anyOf, END, NOTHING, ROLL_LABELS, type RollName, SAVE_LABELS, VERSUS } from "./labels.ts";
import { endOf, type LabelForm, formOf, type Match, matchAt, type Meaning, type Rule, sticky } from "./token.ts";
import { DICE } from "./values.ts";

const { raw } = String;

const patternsOf = (labels: typeof ROLL_LABELS) =>
  labels.map(([roll, label]) => [roll, sticky(`(?:${label})${END}`)] as const);
const [ROLLS, SAVES] = [patternsOf(ROLL_LABELS), patternsOf(SAVE_LABELS)];
const ANY_ROLL = sticky(`${VERSUS}|${anyOf([...ROLL_LABELS, ...SAVE_LABELS])}`);
const [SAVE_BEFORE, SAVE_AFTER] = [sticky(VERSUS), sticky(` saves?${END}(?! v)`)];
const JOIN = sticky(raw`,? (?:and|or|&) (?:to )?| ?[,/&] ?`);
/** In `+2 to strike, parry +3` the list ends at the comma. */
const HAS_OWN = sticky(raw` ?:| ?\d| ?\(\d+\+?\)| ?[+-] ?\d+(?!\d| ?(?:to |on |d\d|${A_ROLL}))`);
const LONGEST_LIST = 12;

interface Rolls {
  readonly rolls: readonly RollName[];
  readonly to: number;
}

/** A save is named with `vs`, except where `isBare` allows its name alone. The longest name counts. */
function rollAt(line: string, at: number, isBare: boolean): { roll: RollName; to: number } | null {
  const versus = matchAt(SAVE_BEFORE, line, at);
  const from = versus ? endOf(versus) : at;
  const found = [...(versus ? [] : ROLLS), ...(versus || isBare ? SAVES : [])].flatMap(([roll, name]) => {
    const named = matchAt(name, line, from);
    return named ? { roll, to: endOf(named) } : [];
  });
  const [longest] = found.sort((a, b) => b.to - a.to);
  const after = longest && matchAt(SAVE_AFTER, line, longest.to);
  return after ? { roll: longest.roll === "magic" ? "save:magic" : longest.roll, to: endOf(after) } : (longest ?? null);
}

/** After one save, the rest of a list need not say so again: `save vs magic and poison`. */
function rollsAt(line: string, at: number, isAfterValue: boolean): Rolls | null {
  if (!matchAt(ANY_ROLL, line, at)) return null;
  const rolls: RollName[] = [];
  let to = at;
  let isOfSaves = matchAt(SAVE_BEFORE, line, at) !== null;
  for (let from: number | undefined = at; from !== undefined && rolls.length < LONGEST_LIST;) {
    const next = rollAt(line, from, rolls.length === 0 || isOfSaves || rolls[0] === "magic");
    if (!next || (rolls.length > 0 && isAfterValue && matchAt(HAS_OWN, line, next.to))) break;
    isOfSaves ||= next.roll.includes(":") || (next.roll === "magic" && line[next.to] === "/");
    rolls.push(next.roll);
    to = next.to;
    const join = matchAt(JOIN, line, to);
    from = join ? endOf(join) : undefined;
  }
  return rolls.length > 0
    ? { rolls: rolls.map((roll) => (roll === "magic" && isOfSaves ? "save:magic" : roll)), to }
    : null;
}

function bonus(
  rolls: readonly RollName[],
  typed: string | null,
  form: LabelForm,
  isSigned = false,
): Meaning & { kind: "bonus" } {
  const value = typed === null ? null : Number(typed.replace(" ", "")) || 0;
  return { kind: "bonus", rolls, value, form, isSigned: isSigned || /^[+-]/.test(typed ?? "") };
}

const WHOLE = raw`\d+(?![\d%]| ?d ?\d|\.\d|/\d| ?[x*] ?\d)`;
const SIGNED = sticky(
  raw`([+-] ?(?:${WHOLE}|${DICE}))(/[+-]\d+| ?[(\[][+-]\d+[)\]])? ?(?:bonus )?(?:(?:to|on|for|in) (?:both |the (?!roll)|his |her |its )?)?`,
);
const SUFFIX = sticky(`(?:(?: |(?<=\\.))(?:rolls?(?! w)|bonus(?:es)?|mod(?:ifier)?)${END})?`);

export const VALUE_FIRST_BONUS: Rule = (line, at) => {
  const signed = matchAt(SIGNED, line, at);
  const listed = signed && rollsAt(line, endOf(signed), true);
  if (!listed) return null;
  const value = signed[1] ?? "";
  // Dice that are added to a roll are not a bonus that a sheet can hold.
  const meaning = bonus(/d/i.test(value) ? ["other"] : listed.rolls, value, "valueFirst");
  const meanings = [signed[2] ? { ...meaning, doubt: "twoForms" as const } : meaning];
  return { meanings, to: listed.to + (matchAt(SUFFIX, line, listed.to)?.[0].length ?? 0) };
};

const OPENING = sticky(
  raw`(\+ ?)?(?:(?:total|base|melee|hth|h2h) (?=strike|parry|dodge|damage|init))?(?:bonus |bonuses (?=to |on ))?(?:to |on )?`,
);
const GAP = raw`(?:,? 1\d or (?:better|higher)(?= - |:))?( ?[:=] ?\t?| ?\t|\.{2,} ?|\.(?=\+)| ?-+ ?(?=\+)| - (?=-)| (?:is|at) (?=[+-]\d)| )?`;
const EACH = sticky(raw`${GAP}([+-]?\d+(?: ?/ ?(?:[+-]?\d+|-+(?![+\d]))){1,12})(?![\d%d])`);
/** The number to roll can stand before a save's bonus: `12 (+2)`. */
const TARGET = raw`(?:needs? (?:an? )?)?(?:1\d|[2-9]|varies|var\.?)(?:\+| or (?:better|higher))?(?:[ ,\t]+| ?/ ?)(?:\((?:bonus )?(\+\d+)\)|(?:bonus )?(\+\d+)(?: to (?:the )?roll$)?(?!\d| ?(?:to |on |${A_ROLL})))`;
/** In `+2 HtH +4 P.P. = +6`, the result counts. */
const WORKING = raw`(?:(?<!= ?)[+\d](?:(?! ${A_ROLL}:? ?[+\d])[\w .+()-]|,(?= ?[+-]\d| [^(),]{1,30}\))){1,100}(?:[\d)] ?= ?| = |=(?=\+))(?=[+\d]))?`;
const ONE = sticky(
  raw`(?: ?[(\[]([^()\[\]]{1,60})[)\]])?${GAP}${WORKING}(?:${TARGET}|(?:bonus )?((?:\+ ?|-)?${WHOLE})(?!\+(?! ?[\da-z]))(?: to save(?=$|[,;\t]))?)`,
);
/** `Strike - 3`, where the dash is likelier to be a gap than a minus sign, and `Strike (+3)`. */
const SET_OFF = sticky(raw` - (\d)(?= ?(?:$|[,;\t]))|:? ?[(\[] ?([+-]\d+) ?[)\]](?! ?[:=+\d])`);
const SOURCE = raw`\(?(?:from )?(?:hth|h2h|hand[- ]to[- ]hand|p\.?[sp]\.?|[or]\.?c\.?c\.?|attributes?|class|race|racial|skills?|boxing|wrestling|acrobatics|gymnastics|athletics)\)?`;
/** `Roll: +2 hand to hand, +1 boxing` gives the parts of one bonus. */
const PARTS = sticky(raw`${GAP}((?:,? ?[+-]\d{1,3} ${SOURCE}){2,12})(?=\.?$|[;\t])`);
/** `Dodge +6 +7 +8` has a column for each of several modes. */
const OTHER_COLUMNS = sticky(raw`(?<=^[a-z ]{3,20} \+\d+)(?: \+\d+){1,5}$`);
/** A bracket that holds the number to roll, or that says what is assumed anyway. */
const SAYS_NO_MORE =
  /^(?:(?:needs?|base|target|tn)?:? ?\d+(?: ?[-/] ?\d+)?\+?|varies|var\.?|gm[ 'a-z]*|melee|hth|h2h|total|spells?|lethal)$/i;
/** In `Psionics: 30 I.S.P.` the number is no save. */
const OF_A_POOL = sticky(raw`(?<![+-]\d+) ?(?:i\.?s\.?p|p\.?p\.?e)\b(?!\.? ?[:\d])`);
const NONE = sticky(
  raw`(?: ?\((?:\d+\+?|varies)\))?(?:${GAP}(?:${NOTHING})(?![a-z]| [a-z]+(?![a-z.]*:))| ?:(?= ?(?:$|[,;\t]|${A_ROLL} ?:))|(?<=\t[a-z ]{1,30})(?=\t|$))`,
);

function labelAt(line: string, at: number): (Rolls & { readonly isSigned: boolean }) | null {
  const opening = matchAt(OPENING, line, at);
  const listed = opening && rollsAt(line, endOf(opening), false);
  if (!listed) return null;
  const to = listed.to + (matchAt(SUFFIX, line, listed.to)?.[0].length ?? 0);
  return { rolls: listed.rolls, to, isSigned: /^\+|bonus/i.test(line.slice(at, to)) };
}

export const LABEL_FIRST_BONUS: Rule = (line, at): Match | null => {
  // `PK-2 Picket` is a name.
  const label = /^[A-Z]{2}-\d+ [A-Z][A-Za-z]{3}/.test(line.slice(at, at + 12)) ? null : labelAt(line, at);
  if (!label) return null;
  const { rolls, to, isSigned } = label;
  const each = rolls.length > 1 ? matchAt(EACH, line, to) : null;
  if (each) {
    const [values, form] = [(each[2] ?? "").split(/ ?\/ ?/), formOf(each[1])];
    const meanings = values.map((value, index) =>
      bonus(
        values.length === rolls.length ? rolls.slice(index, index + 1) : ["other"],
        /\d/.test(value) ? value : null,
        form,
      ),
    );
    return { meanings, to: endOf(each) };
  }
  const parts = matchAt(PARTS, line, to);
  if (parts) {
    const sum = (parts[2]?.match(/[+-]\d+/g) ?? []).reduce((total, part) => total + Number(part), 0);
    return { meanings: [{ ...bonus(rolls, String(sum), "colon", true), doubt: "sum" }], to: endOf(parts) };
  }
  const [, dashed, bracketed] = matchAt(SET_OFF, line, to) ?? [];
  const setOff = dashed ?? bracketed;
  if (setOff !== undefined) {
    const meaning = { ...bonus(rolls, setOff, "colon", isSigned), ...(dashed && { doubt: "dash" as const }) };
    return { meanings: [meaning], to: SET_OFF.lastIndex };
  }
  const one = matchAt(ONE, line, to);
  if (!one || matchAt(OF_A_POOL, line, endOf(one))) return null;
  const [text, hint, gap, inBrackets, afterTarget, own] = one;
  const hasTarget = own === undefined;
  const columns = matchAt(OTHER_COLUMNS, line, endOf(one));
  if (columns && !hasTarget)
    return { meanings: [{ ...bonus(rolls, own, "colon"), doubt: "twoForms" }], to: endOf(columns) };
  // In `Strike-3` the dash may be a minus sign or not.
  const isUnsure =
    (hint !== undefined && !SAYS_NO_MORE.test(hint)) ||
    /^-\d/.test(text) ||
    (hasTarget && !rolls.some((roll) => /:|magic/.test(roll)));
  return {
    meanings: [bonus(isUnsure ? ["other"] : rolls, inBrackets ?? afterTarget ?? own ?? "", formOf(gap), isSigned)],
    to: endOf(one),
  };
};

/** `Parry: none`, or a label that was left blank. */
export const NO_BONUS: Rule = (line, at) => {
  const label = labelAt(line, at);
  const isHeading = label && !label.isSigned && ["damage", "handToHand"].includes(label.rolls[0] ?? "");
  const none = label && !isHeading && matchAt(NONE, line, label.to);
  return none ? { meanings: [bonus(label.rolls, null, "colon")], to: endOf(none) } : null;
};
