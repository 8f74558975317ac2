// What stands between a label and its value. People use dots, dashes, arrows and question marks, and each becomes a colon.
import { isKnownLabel } from "./cells.ts";

const QUESTION = String.raw`(?:(?:what(?:'s| is| are) (?:your|the)(?: character's)?|how many) )?`;
const GAP = String.raw` ?\.{2,80}(?:: ?|$| ?(?=\p{L}))|(?<=\p{L}{4})\.: ?|\? +(?=\S)|;(?: (?=\S)(?![a-z][^;]*; )|$)|- {1,2}(?=\S)| ?-$| -- | ?[>~»]{1,3}(?: {1,2}|$)`;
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

const WHO = /^(Race|Species|Class|Occupation|Alignment|[OR]\.?C\.?C\.?) (?=\p{Lu}[\p{L} '-]{2,40}$)/u;

/** `Race Human` has a label where another line has that form too. By itself, `Race Car` is a name. */
export function withColonsAfterWho(lines: readonly string[]): readonly string[] {
  const labels = new Set(lines.flatMap((line) => WHO.exec(line)?.[1] ?? []));
  return labels.size > 1 ? lines.map((line) => line.replace(WHO, "$1: ")) : lines;
}

export function withColons(line: string): string {
  return line
    .replace(/(?<=\p{L})\.{2,80}:/gu, ":")
    .replace(/(?<=\p{L})_(?=\p{L}[\p{L}_]{0,30} {0,2}[:=|])/gu, " ")
    .replace(/^\p{L}{3,30}\d{0,2}(?= ?[:=])/u, inWords)
    .replace(/^([\p{L}\d. ]{1,30}\S)=(?: |$|(?=\p{L}|\d+[dD]\d))/u, "$1: ")
    .replace(/(?<=^|\d {1,2})\(([\p{L}.]{2,6})\)(?= \d)/gu, (all, label: string) =>
      isKnownLabel(label) ? `${label}:` : all,
    )
    .replace(/^([\p{L}. ]{2,20}?) ?\/ ?([\p{L}. ]{2,20}): ([^/]{1,40}) \/ ([^/]{1,40})$/u, inPairs)
    .replace(/^((?:[\p{L}.]{2,20} ){0,2}\p{L}{3,20})- (?=\S)/u, "$1: ")
    .replace(/(?<=\p{L}) ~ (?=\d+(?:%|[dD]\d))/gu, " - ")
    .replace(/(?<=^[\p{L} ]{3,30} \([^()]{1,30}\)) ~ /u, ": ")
    .replace(/(?<=\p{Ll}{3})-(?=\d+[dD]\d)/gu, " - ")
    .replace(OPENING, (all, label: string) => (isKnownLabel(label) ? `${label}: ` : all))
    .replace(/ ?(?<!\.)\.{2,} ?(?=[+-]?\d)| \.{2,} |\.{4,80}(?=\p{L})/gu, "\t");
}
