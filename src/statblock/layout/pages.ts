// What a page puts around a text says nothing, whatever labels there are in it.
import { wordsIn } from "../sentences.ts";
import { hasStat, type Line } from "../token.ts";

/** What a page, a forum or a GM's notes put around a stat block. */
const PAGE_WORDS = new RegExp(
  [
    String.raw`^(?:contents|log ?in|sign (?:in|up)|advertisement|edit|talk|share|home|index|top|quote|encounter|posts?|joined|spoiler|player)(?:$|[:\t]| \[| history)|^[ur]/`,
    String.raw`^(?:re|subject|from|date|labels|categories) ?:|^(?:posted|post by|jump to|back to|created by|by|about) `,
    String.raw`\b(?:session|message|encounter|chapter|slide|page|room|area|part|issue|episode) #?\d|^new (?:monster|villain|npc|race|vehicle|robot|power armou?r)$|\b(?:wiki|campaign|conversions?|homebrew|npcs)\b`,
    String.raw`^(?:general|personal|(?:the )?basics|who|\w+\tvalue)$|^welcome to |^new recording|^[+!][a-z]| wrote:?$|\b(?:file|template|dossier|advisory|bulletin)\b(?! \d+: )`,
    String.raw`^(?:spec(?:ification)?s|comments|particulars|table of contents|(?:non-)?player character|show sheet|enemies|terrain|members|bad guys|blame|code|preview|show|sheet|(?:rpg|game|racial) stat(?:istic)?s|crunch|latest commit|(?:page|article) (?:discussion|talk)|picture|read (?:aloud|or paraphrase):?|n?pc|ident(?:ity)?|labels|gm (?:info|only|notes)|party|newbie|(?:\w+ )?member|guest|moderator|administrator)$`,
    String.raw`^(?:star|fork|revisions|rev\.?) \d|\.(?:txt|md|com|net|org)$|^(?:layout|image|published):|^\\\w+$|^#[a-z]`,
    String.raw`^last (?:updated|edited|modified)|^(?:author|game|tags|location):|\b(?:gallery|catalog(?:ue)?|registration|vill?(?:ai|ia)ns|home ?page)\b`,
    String.raw`\bcharacter (?:sheet|record|submission)|\bof the (?:day|week|month)\b|>>|::|• \d+$| / .* / |\w@\w|\] ?\[`,
    String.raw`\b\d\d?:\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b|\d \w+\.? ago\b|(?:\d,|^\w+day, \d\d? \w+) (?:19|20)\d\d\b| >$`,
  ].join("|"),
  "i",
);

export const isOfPage = (text: string): boolean => PAGE_WORDS.test(text.replace(/(?<=.)\(.*/, ""));

const LINK =
  /^(?:home(?: ?page)?|back to .{1,40}|main(?: page)?|wiki|characters|maps|calendar|forums?|adventure log|links|(?:sign my )?guestbook!?|e-?mail me|contact|about|search|log ?in|register|faq|house rules|downloads?(?: zip)?|history|preview|code|blame|raw|embed|sitemap)$/i;
const MOST_WORDS = 3;

const isShort = (text: string): boolean => /^[^\d:]+$/.test(text) && wordsIn(text) <= MOST_WORDS;
const isMenu = (items: readonly string[]): boolean =>
  items.every((item) => isShort(item) || LINK.test(item)) && items.filter((item) => LINK.test(item)).length > 1;

/** A menu is a row of links, or a line for each below the site's name. */
function menusIn(lines: readonly Line[]): boolean[] {
  const marks = lines.map(({ text }) => isMenu(text.split("\t")));
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (isShort(lines[end]?.text ?? "")) end++;
    const items = lines.slice(start, end).map(({ text }) => text);
    if (!isMenu(items)) continue;
    const first = start + items.findIndex((item) => LINK.test(item));
    marks.fill(true, Math.max(0, first - 1), start + items.findLastIndex((item) => LINK.test(item)) + 1);
  }
  return marks;
}

const POSTS = /^(?:posts|messages|joined|join date|registered):/i;

/** A forum gives a post's author, a rank such as `Adventurer`, and a count of posts. */
function isForumRank(lines: readonly Line[], at: number): boolean {
  const [author = "", rank = "", below = ""] = [at - 1, at, at + 1].map((line) => lines[line]?.text);
  return POSTS.test(below) && /^[^:]{1,30}$/.test(author) && /^[^:]{1,30}$/.test(rank);
}

/** Whether a line is where a forum or a mail gives its author, who only sometimes goes by the foe's name. */
export function isAuthor(lines: readonly Line[], at: number): boolean {
  const [own = "", below = "", further = ""] = lines.slice(at, at + 3).map(({ text }) => text);
  return (
    (/^[^:]{1,30}$/.test(own) && POSTS.test(below || further)) || isForumRank(lines, at + 1) || /^from:/i.test(own)
  );
}

const PAGE_NUMBER = /(?:^|  |\t| - )page \d{1,3}(?: of \d+)?$/i;

/** A page's foot that breaks into a sentence or a list is put after the end of that paragraph. */
export function withFootersMoved(lines: readonly string[]): string[] {
  const moved: string[] = [];
  let footers: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line = "", footer = "", gap, next = ""] = lines.slice(at, at + 4);
    if (line === "" && PAGE_NUMBER.test(footer) && gap === "" && /^(?:\p{Ll}|\d+%)/u.test(next)) {
      footers.push(footer);
      at += 2;
    } else moved.push(line);
    if (moved.at(-1) !== "" && at < lines.length - 1) continue;
    moved.push(...footers.flatMap((one) => (line === "" ? [one, ""] : ["", one])));
    footers = [];
  }
  return moved;
}

/** The lines, with no tokens in a table of contents, a menu or the box of a post's author. */
export function withoutNavigation(lines: readonly Line[]): Line[] {
  const menus = menusIn(lines);
  const firstFigure = lines.findIndex(({ tokens }) => hasStat(tokens, /^(?:hp|iq)$/));
  // A sheet can go on through several posts.
  const isOfAuthor = (line: Line, at: number): boolean =>
    isForumRank(lines, at) ||
    /^(?:this post has been|last) edited\b/i.test(line.text) ||
    (/^languages:/i.test(line.text) && /^categories:/i.test(lines[at - 1]?.text ?? "")) ||
    (at > firstFigure &&
      /^.{2,40} - (?:today|yesterday|[\d/]{6,10}),? (?:at )?\d\d?:\d\d(?: [ap]m)?$/i.test(line.text)) ||
    (at > firstFigure && isAuthor(lines, at) && line.tokens.length === 1) ||
    (/^location:/i.test(line.text) && POSTS.test(lines[at - 1]?.text ?? ""));
  let isContents = false;
  return lines.map((line, at) => {
    isContents = /^contents\b/i.test(line.text) || (isContents && /^\d[\d.]* \p{L}[^:]*$/u.test(line.text));
    return isContents || menus[at] || isOfAuthor(line, at) ? { ...line, tokens: [] } : line;
  });
}
