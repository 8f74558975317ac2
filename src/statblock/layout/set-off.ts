// Words that plain text sets off as a heading get the mark that Markdown has for one.

const RULE = /^[-=_*~+ ]{3,}$/;
const MARK = String.raw`(?:[^\p{L}\p{N}\s"().,:;!?%|+#&/]|/(?=/)|(?<=/)/|:(?=:)|(?<=:):|\+(?=-)|(?<=-)\+)`;
const MARKS = `(?:${MARK}{1,80} {0,2}){0,2}${MARK}{1,80}`;
const WORDS = String.raw`["\p{L}](?:[\p{L}\p{N}"().,:&/#]|['-](?=[\p{L}\p{N}])| - | (?! )){0,80}?`;
const SET_OFF = new RegExp(
  String.raw`^(?<before>${MARKS}) {0,2}(?:\d{1,2}[.)] )?(?<words>${WORDS}) {0,2}${MARKS}(?<rest> \(.*\))?$`,
  "u",
);

export const isRule = (line: string | undefined): boolean => RULE.test(line ?? "");

const SPACED_LETTERS = /^ *\p{Lu}(?: {1,4}[\p{Lu}()&](?= |$)){3,60}/u;

/** `S K I L L S`, with a wider gap between words. */
export function withLettersJoined(line: string): string {
  return line.replace(SPACED_LETTERS, (letters) => letters.trim().replace(/ ( *)/g, (_, more) => (more ? " " : "")));
}

/** Words with marks on both sides, as in `-= Skills =-`, or with a rule beneath. One star or underscore is only italics. */
export function withHeading(line: string, at: number, lines: readonly string[]): string {
  const text = line.trim();
  const { before = "", words, rest = "" } = (text.length < 200 && SET_OFF.exec(text)?.groups) || {};
  if (words !== undefined && !/^(?:[*_']|''|[-*•] .*)$/.test(before)) return `# ${words}${rest}`;
  const isUnderlined = isRule(lines[at + 1]) && (!lines[at - 1]?.trim() || isRule(lines[at - 1]));
  return isUnderlined && /^\p{L}[^\t:]{0,60}$/u.test(text) && !text.includes("  ") ? `# ${text}` : line;
}
