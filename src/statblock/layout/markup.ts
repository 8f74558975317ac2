// The markup of forums, wikis, note-takers and LaTeX. Each mark is taken out, or becomes the one that Markdown has for it.
import { decodeHTMLStrict } from "entities/decode";

type Marks = readonly (readonly [mark: RegExp, plain: string | ((marked: string) => string)])[];

const TAG = String.raw`\[\/?(?:i|s|size|font|center|quote|spoiler|list|code|url)(?:=[^\]\n]{0,200})?\]`;

const FORUMS: Marks = [
  [/[[<](?:s|strike|del)[\]>]([^[<\n]{1,200})[[<]\/(?:s|strike|del)[\]>]/gi, "~~$1~~"],
  // A chat's log has the time and the speaker before each line.
  [/^\[\d\d?:\d\d(?::\d\d)?\] <[^>\n]{1,40}> /gm, ""],
  [/^(?:spoiler:? ?)?(?:show|hide)\n/gim, ""],
  [/\[spoiler="?([^\]\n"]{1,60})"?\]\n?|^spoiler: ([^\n:]{1,40})\n/gim, "# $1$2\n"],
  // Each field of a chat macro gets a line.
  [/(?:^&\{template:\w+\})? ?\{\{([^{}=\n]{1,40})=([^{}\n]{0,500})\}\}/gm, "$1: $2\n"],
  [/\[\/?(?:[bu]|colou?r(?:=[^\]\n]{0,40})?)\]/gi, "**"],
  // A line of nothing but a list's tag is no blank line.
  [new RegExp(String.raw`^\[\/?list(?:=\w)?\]\n|${TAG}|\[\*\]`, "gim"), ""],
];

const WIKIS: Marks = [
  // A note's front matter stands above its title, or holds it.
  [/^---\n([^]{0,1000}?)^title: "?([^"\n]{1,80})"?\n([^]{0,1000}?)^---\n(?:\n*# \{\{.*\n|(?!\n*# ))/m, "# $2\n$1$3\n"],
  [/(?<=^|\n\n)---\n(?=\w+:)([^]{1,2000}?\n)---\n+(# .*\n)/g, "$2$1\n"],
  [/^<\/?details>\n|^<summary>.{0,200}<\/summary>\n|(?<=^|^#+ ):[a-z_]{2,30}: (?=\p{Lu})/gmu, ""],
  [/^tags:\n(?: *- .*\n)+/m, ""],
  [
    /^(?:\{\{(?:Infobox.*|[\w ]{1,40}(?=\n\|))|__(?:NO)?(?:TOC|EDITSECTION)__|\(:.*:\)|\{[:%].*\}|\|\| \w+=.*)\n/gim,
    "",
  ],
  [/^\| *title1? *=/gm, "| name ="],
  [/(?<=[:|] )\{"?([^{}\n]{1,500}?)"?\}$/gm, "$1"],
  [/(?<=\w|[%)])","(?=\w[^",\n]{1,80}(?:","|$))(?<=\| .{1,300})/gm, ", "],
  [/^(?:\{\|.*|\|[-}]|\{\{[^{}\n]{1,200}\}\}|\[\[(?:\/|toc|include|collapsible|\S{0,3}image|Category:).*)\n/gm, ""],
  [/!\[\[[^\]\n]{1,200}\]\]|<ref>[^<]{0,500}<\/ref>|<!--[^]{0,500}?-->|%%[^%\n]{1,200}%%/g, ""],
  [/^\|\|.*/gm, (row) => row.replace(/ ?\|\|[!~=<>]? ?/g, " | ").trim()],
  [/^!{1,4} (?=\p{Lu}[^!|]*$)/gmu, "# "],
  [/^! (?=.* !! )|^\^ /gm, "| "],
  [/ (?:!!|\|\|~?|\^)(?= |$)/gm, " | "],
  [/ \\\\ /g, ", "],
  [/ ?\\\\$/gm, ""],
  [/^\+{2,4} (?=\p{Lu})/gmu, "# "],
  [/^\+ (?=\p{Lu}[^\n+]{0,80}\n[^]{0,1000}?^# )/mu, "# "],
  [/^:: ?(\p{L}[^:\n]{0,60}?) ?::$/gmu, "# $1"],
  [/^h[1-6]\. |^={1,4} (?=\p{Lu}[^=\n]*$)/gmu, "# "],
  [/ \{#[\w-]{1,80}\}$|(?<=[:|] )\{\{\w{1,40}\}\}(?= \||$)|^\. (?=\p{Lu})/gmu, ""],
  [/(\|)[_=<>]\.(?= )|(?<= )\*(\d{1,4})\*(?= )/g, "$1$2"],
  [/^; ?(.{1,40})\n: ?/gm, "$1: "],
  [/\\(?=[*+.#'"()[\]!~-])/g, ""],
  // A page of Markdown can have a few of HTML's tags.
  [/<(?:img|a|span|div|p|font|center)(?: [\w-]+="[^"\n]{0,300}"){0,8} ?\/?>|<\/(?:a|span|font|center)>/gi, ""],
  [/!\[[^[\]\n]{0,200}\]\([^()\s]{1,300}\)|\[([^[\]\n]{1,80})\]\((?:https?:|[/#.])[^()\s]{0,300}\)/g, "$1"],
  [/\[\[(?:[^[\]|\n]{1,80}\|)?([^[\]|\n]{1,80})\]\]/g, "$1"],
  [/(?<![:/])\/\/(?=\p{L})([^/\n]{1,200})\/\/|##\w+\|([^#\n]{1,80})##|(?<=\p{L} )''(\p{L}[^'\n]{0,80})''/gu, "$1$2$3"],
  [/(?<=^(?:> )?|[\p{L}:,] )={1,2}([+\d][^=\n]{0,40}\w)={1,2}(?=[ ,.]|$)/gmu, "$1"],
  [/\[(\w[\w ]{0,30}):: ([^\]\n]{1,80})\]/g, "$1: $2"],
  [/^(\p{L}[^\n[:]{0,80}?)(?: ?\[edit(?: source| \| edit source)?\]|(?<=\p{L})\[\])$/gmu, "# $1"],
  [/^(\p{Lu}[\p{L} &'.-]{2,40}) Edit$/gmu, "# $1"],
  // The marks of footnotes.
  [
    /\[edit\]|(?<=[\d.])\[(?:\d{1,2}|[a-h])\](?=[,;.\n]|$)|(?<=\p{Ll}{2})\[\d\](?=(?:\t|:| -| {2}) *\d)|^[ \t]*\[\d{1,2}\] (?=\p{L})/gmu,
    "",
  ],
];

const MEDIAWIKI: Marks = [
  [/&#?\w{2,8};/g, (entity) => decodeHTMLStrict(entity)],
  // A cell's attributes stand before its text, and each cell can have a line.
  [/(?<=^[|!]|\|\||!!) ?(?:\w+="[^"\n]{0,200}" ?){1,5}\|/gm, ""],
  [
    /(?<=^(?:\|-|\{\|)[^|\n]*\n)(?:[|!](?![-}+]).*\n){2,40}/gm,
    (row) => `${row.replace(/\n?^[|!] ?/gm, " | ").trim()} |\n`,
  ],
  [/'{3}(?=\d)|(?<=\d)'{3}/g, ""],
];

const ORG_MODE: Marks = [
  [/^#\+TITLE: (?![^]*^\* )/im, "# "],
  [/^[ ]*(?::(?:PROPERTIES|END):|#\+\w+:.*|(?:SCHEDULED|DEADLINE): .*)\n/gm, ""],
  [/^ *:(\w{2,30}): +/gm, "$1: "],
  [/^\*{1,6} (?:TODO |DONE )?(\S+(?: \S+){0,12}?)(?: +:[\w:]+:| \[\d+\/\d+\])?$/gm, "# $1"],
];

const LATEX: Marks = [
  [/(?<!\\)%.*/g, ""],
  [/^ *\\(?:begin|end|label|usepackage|documentclass|\w*rule|hline|\w*page)\b.*\n?/gm, ""],
  [/\\(?:chapter|(?:sub){0,2}section)\*?\{([^{}\n]{1,80})\}/g, "# $1"],
  [/ *\\(?:paragraph\{([^{}\n]{1,80}?)(?:(?<=[a-z])\.|:)?\}|item\[([^\]\n]{1,80}?):?\])/g, "$1$2:"],
  [/\\item\b/g, "-"],
  [/\\times\b/g, "x"],
  [/\\q?quad\b|(?<!\\)&/g, "|"],
  [/\\[a-z]+\*?(?=\{)|\\\\|(?<!\\)[{}$]/g, ""],
  [/~|\\ /g, " "],
  [/\\(?=[%&#$_])/g, ""],
];

/** Marks that mean something else in plain text count only in a text that has its markup's sign. */
const MARKUPS: readonly (readonly [sign: RegExp, marks: Marks])[] = [
  [/\\(?:begin\{|(?:sub)*section\*?\{|item\b|textbf\{)/, LATEX],
  [/^ *:END:$|^#\+\w+:/m, ORG_MODE],
  [/^\{\||^==|^\{\{/m, MEDIAWIKI],
  [/^/, [...FORUMS, ...WIKIS]],
];

export function withoutTags(text: string): string {
  const marks = MARKUPS.flatMap(([sign, own]) => (sign.test(text) ? own : []));
  return marks.reduce(
    (left, [mark, plain]) => (typeof plain === "string" ? left.replace(mark, plain) : left.replace(mark, plain)),
    text,
  );
}
