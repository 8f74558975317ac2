// Takes out the marks that a text picks up from where it was posted.
import { A_ROLL } from "../labels.ts";
import { IN_WORDS, readValue } from "../values.ts";
import { withoutBreaksInCells } from "./cells.ts";
import { withColons, withColonsAfterBold, withOwnGaps } from "./gaps.ts";
import { withoutForm } from "./forms.ts";
import { withOneTabToColumn } from "./lined-up.ts";
import { partedAtJoints } from "./lost-breaks.ts";
import { withoutTags } from "./markup.ts";
import { isRule, withHeading, withLettersJoined } from "./set-off.ts";
import { withColumnsStacked, withTablesStacked } from "./side-by-side.ts";
import { withLabelsSpelt } from "./spelling.ts";
import { withTemplateMarks } from "./templates.ts";

/** Without what word processors, web pages, terminals and spreadsheets add. */
function plain(text: string): string {
  return text
    .replace(/″/g, '"')
    .replace(/[\p{Zs}\uff01-\uff5e\ufb00-\ufb06]/gu, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|(?<=[ -~])[\u200c\u200d]+|\p{Cc}\[[\d;]*m|^```\w*$/gmu, "")
    .replace(/(?<=\d)\.0{1,2}(?![\w.])/g, "")
    .replace(/&nbsp;/g, " ")
    .replace(/(?: \.){3,}(?= )/g, " ...")
    .replace(/(?<=\p{L})--{1,2}(?=\p{Lu})/gu, " - ")
    .replace(/[│║┃]/g, "|")
    .replace(/[\u2500-\u257f]/g, "-")
    .replace(/(?<=\p{L}[.:]? )[+-]?\d[\d,]{0,9}%?(?: →| ->|,? now) (?=[+-]?\d)/gu, "")
    .replace(/(?<=\S) (?:=>|[▸►▶➤➔➜⇒❯]) (?=\S)/g, ": ")
    .replace(/ (?:→|->) (?=\S)/g, " - ")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’′´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[×✕]/g, "x")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/(?<=[\p{L}.])\n(?=: )/gu, "")
    .replace(/[^\P{Cc}\t\n]/gu, " ")
    .replace(/(?<! ) +$/gm, "");
}

const TABLE_RULE = /^[ :+-]*\|[ :|+-]*$|^(?:={2,} +)+={2,}$/;
const PICTURE = String.raw`[\p{Extended_Pictographic}\u25a0-\u27bf\u2190-\u21ff\ufe0f\u200d]{1,12}`;
/** Those that stand for bullets, at either end of a line or of a part of it. */
const PICTURES = new RegExp(`(?<=^(?:#+ )?|[·•|,;\\t] ?)${PICTURE}[ \\t]?| ${PICTURE}$`, "gu");
const LETTERED = "(?:[a-h]|[ivx]{1,4})";
/** What was rolled for a row of a random table, or for a place in the turn order. */
const ROLLED = String.raw`\d\d-\d\d%?:?|\d{1,2} ?-`;
/** A number before one of these is a measure. */
const UNIT = "Feet Foot Meter Metre Inch Inches Yard Mile Ton Tonne Pound Lbs Kilo Million"
  .split(" ")
  .flatMap((unit) => [`${unit}s?`, `${unit.toUpperCase()}S?`])
  .join("|");
/** A letter with a dot is one only before a capital, since `h. p.` is a label. */
const LIST_MARKER = new RegExp(
  String.raw`^\t{0,9}(?:(?:[-*§]|~(?!.*~)|\d{1,3}(?:\.\)?|\))|\d[a-z]\.|\(?${LETTERED}\))[ \t]+|(?:${LETTERED}\.|${ROLLED})[ \t]+(?=\p{Lu})|(?:${ROLLED}) +\d[dD]\d+ (?=\p{Lu})|[IVX]{1,4}\. (?=\p{Lu}{3})|(?:\d{1,2}|[A-H])\.\d{1,2}[ \t]{1,2}(?!(?:${UNIT})\b)(?=\p{Lu}\p{L}{2})|#\d{1,2}:? -? ?(?=\p{Lu})|\d{1,2}\.(?=\p{Lu}\p{Ll})|[•◦·][ \t]*|(?:o|[A-Z]\.|[IVX]{1,4}\.)\t|(?:[A-H]\)|\[[A-H]\]) )`,
  "u",
);
const PLUS_IN_WORDS = new RegExp(
  `\\bplus (\\d{1,2}|${IN_WORDS})(?= (?:(?:to|on) (?!dam)|(?=[^.]{0,40}\\bplus \\d)|(?<=plus \\d[^.]{0,40})|(?=vs))${A_ROLL})`,
  "gi",
);
/** `six (6) attacks`. */
const WORD_AND_DIGITS = new RegExp(`\\b${IN_WORDS} \\((\\d{1,2})\\)(?= [a-z])`, "gi");

/** Old sheets give damage by its least and its most: `2-12` is 2D6. */
function asDice(range: string, least: string, most: string): string {
  const sides = Number(most) / Number(least);
  return [4, 6, 8, 10, 12].includes(sides) ? `${least}D${sides}` : range;
}

/** A scanner takes a one for an L, and a nought for an O. */
function withoutScanFaults(line: string): string {
  return line
    .replace(/\b[l1](?=\.Q\b|\.S\.P\b)/g, "I")
    .replace(/\b(?!ID\d+\b(?![x+]))[\dlI]{1,2}[Dd]\d[\dO]?(?:x[\dlIO]{2,4})?\b(?!\.[A-Z]\.)/g, (dice) =>
      dice.replace(/[lI]/g, "1").replaceAll("O", "0"),
    );
}

/** Without emphasis, quoting or a bullet, and with at most two spaces together. A dash before a digit is a minus sign. */
function tidy(line: string): string {
  const bare = withColonsAfterBold(withoutScanFaults(line))
    .replace(/ {2,}/g, "  ")
    .trimEnd()
    .replace(/^[ >]*|(?<=\p{L}) ?<{2,9}$| \(edited\)$/gu, "")
    .replace(/(?:~~[^~\s][^~]{0,20}~~ ?){1,20}(?=[+\d])/g, "")
    .replace(/'''(?=\p{L})|(?<=[\p{L}.:])'''/gu, "")
    .replace(/^((?:[-*] )?)\*{2,3}([\p{L} '.-]{1,30}\p{Ll}{3})\.\*{2,3}(?= \S)/u, "$1$2:")
    .replace(/(?<=\d)_(?=\p{Lu})/gu, " ")
    .replace(/(?<![\w*])\*([+\p{L}][^*]{0,80})\*(?!\*)/gu, "$1")
    .replace(/(?<=[\p{L}\d])(_)(?=[\p{L}\d])|_+/gu, "$1")
    .replace(/(?<= )\*(\([^()*]{1,80}\))\*/g, "$1")
    .replace(/\*\*|`|(?<![\w*])\*(?=\p{L}|\d+(?:st|nd|rd|th))|(?<=[\p{L}.:])\*(?![\w*])/gu, "")
    .replace(/(?<=\S) {1,2}[●○■▪◆♦★] {1,2}(?=\S)/g, " • ")
    .replace(/(?<=[\p{L}.]) ?::(?= |$|\d)/gu, ":")
    .replace(/^([-*] )?\[(?:[ xX]|!\w+)\] /, "$1")
    .replace(/(?<=\d )\{([^{}]{1,80})\}/g, "($1)")
    .replace(/(?<![\w+-])([1-6])-(\d{1,2})(?=(?: points(?: of)?)? (?:damage|dmg)\b)/gi, asDice)
    .replace(WORD_AND_DIGITS, "$1")
    .replace(PLUS_IN_WORDS, (_, number: string) => `+${readValue("attacks", number).value}`)
    .replace(/(?<=[+ :(][\d,]{1,7}\)?)\*(?=$|,| +\p{L})/gu, "")
    .replace(/(?<=\bP\.?S\.?:? ?\d\d)(?=sn\b)/gi, " ")
    .replace(/(?<=^[\p{Ll}_ ]{2,30}(?:: [^#]{1,80}\S| \d{1,6})) {1,2}# (?!of )(\p{Ll}.*)$/u, " ($1)")
    .replace(/(?<=^[\p{L} ]{3,20}:? \+\d{1,2}) = (\d+ \p{L}+ ?\+[^=]*)$/u, " ($1)")
    .replace(/(?<=\d) per ?cent\b/gi, "%")
    .replace(PICTURES, "")
    .replace(LIST_MARKER, "");
  const celled = withLabelsSpelt(withColons(bare))
    .replace(/^\| {0,2}| {0,2}\|$/g, "")
    .replace(/ {0,2}[|\t] {0,2}/g, "\t");
  return isRule(celled) ? "" : celled;
}

const indentOf = (line: string): number => line.search(/[^ ]|$/);
const LONGEST_ENTRY = 2000;

/** A labelled list that fills its line goes on in the indented lines below. */
function withoutHangingIndents(lines: readonly string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.at(-1) ?? "";
    const isFull = last.length > 50 && last.length < LONGEST_ENTRY && /^[^:]{2,30}: .*, /.test(last);
    const hangs = isFull && indentOf(line) > indentOf(last) + 1 && /^ *[\p{L}\d(+][^:]*$/u.test(line);
    if (hangs) joined[joined.length - 1] = `${last.trimEnd()} ${line.trim()}`;
    else joined.push(line);
  }
  return joined;
}

interface Tidied {
  readonly lines: string[];
  /** Those that had a bullet or a number, and those that had run into another. */
  readonly items: ReadonlySet<string>;
  readonly runOn: ReadonlySet<string>;
}

/** The text's lines, without the rules of its tables. */
export function tidyLines(text: string): Tidied {
  const parted = partedAtJoints(withoutBreaksInCells(withoutTags(plain(text))).split("\n"));
  const runOn = new Set(parted.flatMap(({ lines, isRunOn }) => (isRunOn ? lines : [])));
  const typed = withTablesStacked(withOneTabToColumn(withColumnsStacked(parted.flatMap(({ lines }) => lines)))).map(
    withoutForm,
  );
  // Where some labels have a plus sign before them, a dash before one is no bullet.
  const hasSigns = typed.some((line) => /^\+\p{L}/u.test(line));
  const kept = withoutHangingIndents(typed).filter((line) => !TABLE_RULE.test(line));
  const lines = withOwnGaps(kept)
    .map(withTemplateMarks)
    .map(withLettersJoined)
    .map(withHeading)
    .map((line) => tidy(hasSigns ? line : line.replace(/^ *-(?=\p{L})/u, "")));
  const those = (is: (line: string) => boolean): Set<string> => new Set(lines.filter((_, at) => is(kept[at] ?? "")));
  return { lines, items: those((line) => LIST_MARKER.test(line.trimStart())), runOn: those((line) => runOn.has(line)) };
}
