// The markup of forums, wikis and plain text. Tags are taken out, and every heading becomes Markdown's, with `# ` before it.

const TAG = String.raw`\[\/?(?:i|s|size|font|center|quote|spoiler|list|code|url)(?:=[^\]\n]{0,200})?\]`;
/** A line of nothing but a list's tag is no blank line. */
const TAGS = new RegExp(String.raw`^\[\/?list(?:=\w)?\]\n|${TAG}|\[\*\]`, "gim");

/** Without the tags, links and table marks of forums and wikis. Each field of a chat macro gets a line. */
export function withoutTags(text: string): string {
  return text
    .replace(/\[spoiler="?([^\]\n"]{1,60})"?\]\n?|^spoiler: ([^\n:]{1,40})\n/gim, "# $1$2\n")
    .replace(/(?:^&\{template:\w+\})? ?\{\{([^{}=\n]{1,40})=([^{}\n]{0,500})\}\}/gm, "$1: $2\n")
    .replace(/\[\/?(?:[bu]|colou?r(?:=[^\]\n]{0,40})?)\]/gi, "**")
    .replace(TAGS, "")
    .replace(/^(?:\{\|.*|\|[-}])\n/gm, "")
    .replace(/^! (?=.* !! )| (?:!!|\|\|~?)(?= |$)|^\|\|~? /gm, (mark) => (mark.startsWith(" ") ? " | " : "| "))
    .replace(/^\+{2,4} (?=\p{Lu})/gmu, "# ")
    .replace(/\\(?=[*+.-])/g, "")
    .replace(/\[([^[\]\n]{1,80})\]\(https?:[^()\s]{1,300}\)/g, "$1")
    .replace(/\[\[(?:[^[\]|\n]{1,80}\|)?([^[\]|\n]{1,80})\]\]/g, "$1")
    .replace(/^([^\n[]{1,80}?) ?\[edit(?: source| \| edit source)?\]$/gm, "# $1")
    .replace(/\[edit\]|(?<=[\d.])\[\d{1,2}\](?=[,;.\n]|$)/g, "");
}

const RULE = /^[-=_*~+ ]{3,}$/;
const MARK = String.raw`(?:[^\p{L}\p{N}\s"().,:;!?%|+#&/]|/(?=/)|(?<=/)/)`;
const MARKS = `(?:${MARK}{1,80} {0,2}){0,2}${MARK}{1,80}`;
const WORDS = String.raw`["\p{L}](?:[\p{L}\p{N}"().,:&/#]|['-](?=[\p{L}\p{N}])| - | (?! )){0,80}?`;
const SET_OFF = new RegExp(
  String.raw`^(?<before>${MARKS}) {0,2}(?<words>${WORDS}) {0,2}${MARKS}(?<rest> \(.*\))?$`,
  "u",
);

export const isRule = (line: string | undefined): boolean => RULE.test(line ?? "");

/** Words with marks on both sides, as in `-= Skills =-`, or with a rule beneath. One star or underscore is only italics. */
export function withHeading(line: string, at: number, lines: readonly string[]): string {
  const text = line.trim();
  const { before = "", words, rest = "" } = (text.length < 200 && SET_OFF.exec(text)?.groups) || {};
  if (words !== undefined && !/^(?:[*_']|''|[-*•] .*)$/.test(before)) return `# ${words}${rest}`;
  const isUnderlined = isRule(lines[at + 1]) && (!lines[at - 1]?.trim() || isRule(lines[at - 1]));
  return isUnderlined && /^\p{L}[^\t:]{0,60}$/u.test(text) && !text.includes("  ") ? `# ${text}` : line;
}
