// What a page puts around a text says nothing, whatever labels there are in it.
import { wordsIn } from "../sentences.ts";
import { hasStat, type Line } from "../token.ts";

const LINK =
  /^(?:home(?: ?page)?|(?:back to )?main(?: page)?|wiki|characters|maps|calendar|forums?|adventure log|links|guestbook|e-?mail me|contact|about|search|log ?in|register|faq|house rules|downloads?(?: zip)?|history|preview|code|blame|raw|embed|sitemap)$/i;
const MOST_WORDS = 3;

const isShort = (text: string): boolean => /^[^\d:]+$/.test(text) && wordsIn(text) <= MOST_WORDS;
const isMenu = (items: readonly string[]): boolean =>
  items.every(isShort) && items.filter((item) => LINK.test(item)).length > 1;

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
