// What stands between a label and its value. People use dots, dashes, arrows and question marks, and each becomes a colon.
import { A_ROLL } from "../labels.ts";
import { isKnownLabel } from "./cells.ts";
import { withLabelsSpelt } from "./spelling.ts";

const QUESTION = String.raw`(?:(?:what(?:'s| is| are) (?:your|the)(?: character's)?|how many) )?`;
const GAP = String.raw` ?\.{2,80}(?:: ?|$| {0,2}(?=\p{L}))|(?<=\p{L}{4})\.: ?|\? +(?=\S)|!{1,3}$|;(?: (?=\S)(?![a-z][^;]*; )|$)|- {1,2}(?=\S)| ?-$| -- (?! )| -(?=\p{L})| ?[>~»]{1,3}(?: {1,2}|$)`;
const OPENING = new RegExp(String.raw`^${QUESTION}([\p{L}#][\p{L}\d./' ]{1,30}?)(?:${GAP})`, "iu");
/** A program's key, such as `HitPoints` or `Skill1`, in words. */
function inWords(key: string): string {
  const words = key.replace(/(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ");
  return isKnownLabel(words) ? words : /^skill \d+$/i.test(words) ? "Skills" : key;
}

/** `Race/O.C.C.: Elf / Ranger`. Two pools are left as they are, to be listed as a guess. */
function inPairs(all: string, ...[first = "", second = "", one = "", other = ""]: string[]): string {
  const isPair =
    isKnownLabel(first) && isKnownLabel(second) && /^(?:race|level|lvl|name|age|class|o\.?c\.?c)/i.test(first);
  return isPair ? `${first}: ${one}\t${second}: ${other}` : all;
}

/** A label in bold, or set as code, needs no colon. */
export function withColonsAfterBold(line: string): string {
  return line.replace(/(?<=^|  |\t|[|-] )(?:\*\*|`)([\p{L}. ]{2,30})(?:\*\*|`) (?=\p{L})/gu, (all, label: string) =>
    isKnownLabel(label.replace(/^damage (?=imm|res|vul)/i, "")) ? `${label}: ` : all,
  );
}

const WHO = String.raw`race|species|class|occupation|align|al+i[gn]{1,2}e?ment|[or]\.?c\.?c\.?`;
const SIGNED = new RegExp(`^${A_ROLL}-\\d`, "i");
/** Gaps that are as often something else, and how many labels must open a line with one. `Race Car` is a name. */
const WEAK_GAPS: readonly (readonly [opening: RegExp, least: number])[] = [
  [
    new RegExp(String.raw`^(${WHO}) (?!skill|bonus|abilit|related|requir)(?=\p{L}[\p{L} '-]{2,40}(?: \d\d?)?$)`, "iu"),
    2,
  ],
  [/^((?:\p{L}\.){2,3}|[\p{L}/ ]{2,20})\.(?: {1,2}(?=[\p{Lu}\d+])|$|(?=\p{L}{2}|[\d+]))/u, 3],
  [/^([\p{L}.#/ ]{2,20})-(?=[\p{L}\d+])/u, 4],
];

/** A weak gap is a colon in a text that puts it after several labels. */
export function withOwnGaps(lines: readonly string[]): readonly string[] {
  return WEAK_GAPS.reduce((typed, [opening, least]) => {
    const labels = typed.map((line) => opening.exec(line)?.[1]);
    const known = new Set(labels.filter((label) => label && isKnownLabel(withLabelsSpelt(`${label}:`).slice(0, -1))));
    // In `Init-1` the dash may be a sign.
    const isGap = (line: string, at: number): boolean => known.has(labels[at]) && !SIGNED.test(line);
    return known.size < least
      ? typed
      : typed.map((line, at) => (isGap(line, at) ? line.replace(opening, "$1: ") : line));
  }, lines);
}

const SCORE_AND_SEMICOLON = /\b(?:[imp]\.?[qeaspb]|spd)\.?; ?\d/gi;

export function withColons(line: string): string {
  return line
    .replace(/(?<=[\p{L}.)])(?:(?:\t{1,9}:|-)\t{1,9}(?=\S)|\t{1,9}= )/gu, ":\t")
    .replace(/(?<=\p{L})\.{2,80}:/gu, ":")
    .replace(/(?<=\p{L})_(?=\p{L}[\p{L}_]{0,30} {0,2}[:=|])/gu, " ")
    .replace(/^\p{L}{3,30}\d{0,2}(?= ?[:=])/u, inWords)
    .replace(/^([\p{L}\d. ]{1,30}\S)=(?: |$|(?=\p{L}|\d+[dD]\d))/u, "$1: ")
    .replace(/(?<=^|\d {1,2})\(([\p{L}.]{2,6})\):?(?= \d)/gu, (all, label: string) =>
      isKnownLabel(label) ? `${label}:` : all,
    )
    .replace(/^([\p{L}. ]{2,20}?) ?\/ ?([\p{L}. ]{2,20}): ([^/]{1,40}) \/ ([^/]{1,40})$/u, inPairs)
    .replace(/^((?:[\p{L}.]{2,20} ){0,2}\p{L}{3,20})- (?=\S)/u, "$1: ")
    .replace(/ =(?=\d+[dD]\d)/g, ": ")
    .replace(SCORE_AND_SEMICOLON, (all) =>
      (line.match(SCORE_AND_SEMICOLON)?.length ?? 0) > 2 && !/^\d/.test(line) ? all.replace(";", ":") : all,
    )
    .replace(/(?<=\p{L}) ~ (?=\d+(?:%|[dD]\d))/gu, " - ")
    .replace(/(?<=^[\p{L} ]{3,30} \([^()]{1,30}\)) ~ /u, ": ")
    .replace(/(?<=\p{Ll}{3})-(?=\d+[dD]\d)/gu, " - ")
    .replace(OPENING, (all, label: string) => (isKnownLabel(label) ? `${label}: ` : all))
    .replace(/ ?(?<!\.)\.{2,} {0,2}(?=[+-]?\d)| \.{2,} |\.{4,80} ?(?=\p{L})/gu, "\t");
}
