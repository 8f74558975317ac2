// Whether a foe is named by a title or by a label.
import { namesVehicle } from "./belongings.ts";
import type { Title } from "./names.ts";
import { givenIn, hasLifePool, isAlias, RANK, type RankedLine } from "./ranks.ts";
import { isCapitalised } from "./sentences.ts";
import { isUnderOther } from "./texts.ts";
import { titleAmong } from "./titles.ts";
import { calls, likenessOn } from "./variants.ts";

/** How many lines can stand between a title and what is said of it. */
export const NEAREST_TITLE = 5;

/** `Subject's Name:` may be the foe's. */
const MAY_NAME = /^(?!player|gm)[\w' ]{3,20} name: \S/i;

/** `NPC: ally, clergy` gives a page's tags. */
const TAGS = /^NPC\W{1,3}[a-z][^A-Z]*$/;

/** The title above the first value, unless a label gives the name. */
export function titleIn(rows: readonly RankedLine[], next?: RankedLine): Title | null {
  const pool = rows.findIndex(({ given }) => hasLifePool(given));
  const isOwnName = ({ line, place }: RankedLine, at: number): boolean =>
    givenIn(line.tokens).has("name") &&
    !isUnderOther(place) &&
    !TAGS.test(line.text) &&
    !(pool >= 0 && at > pool && namesVehicle(line));
  const named = rows.findIndex(isOwnName);
  if (named >= 0) {
    // Far below the figures, a name may be a weapon's or a friend's.
    const title = pool >= 0 && named - pool > NEAREST_TITLE * 2 ? titleIn(rows.slice(0, named)) : null;
    return title?.isSure ? { ...title, isSure: false } : null;
  }
  const hasValues = ({ given, line }: RankedLine, at: number): boolean =>
    given.size > 0 || (at <= NEAREST_TITLE && likenessOn(line) !== undefined);
  // A sentence that has a value, and no name above it, may be part of what leads up to the title.
  const firstTitle = rows.findIndex(({ rank }) => rank >= RANK.inline);
  const hasBlock = rows.slice(firstTitle).some(({ given }) => given.size > 1);
  const isLeadIn = ({ line }: RankedLine, at: number): boolean =>
    hasBlock && at < firstTitle && line.tokens[0]?.kind === "words";
  const firstStat = rows.findIndex((row, at) => hasValues(row, at) && !isLeadIn(row, at));
  const last = firstStat < 0 ? rows.length - 1 : firstStat;
  // Above a list of foes that each have a line, a title is the list's.
  const isInList = next?.rank === RANK.inline && rows[last]?.rank === RANK.inline;
  const title = titleAmong(
    rows.map(({ line, rank, place }, at) => {
      const isUnder = isUnderOther(place) || (isInList && at < last);
      return { line, isUnder, mayName: isInList ? at === last : rank >= (isUnder ? RANK.phrase : RANK.sentence) };
    }),
    last,
  );
  const alias = rows.findIndex(({ line }) =>
    line.tokens.some((token) => token.kind === "text" && token.key === "alias" && token.value),
  );
  if (!title) return null;
  if (alias < 0) return rows.some(({ line }) => MAY_NAME.test(line.text)) ? { ...title, isSure: false } : title;
  // Where the next foe has only an alias, the title is the list's. A hero's title counts before any other.
  const [, hero] = /^(?:hero|villain|super) ?name\W+(.*)/i.exec(rows[alias]?.line.text ?? "") ?? [];
  if (isAlias(next?.line) || (hero && !calls(title.text, hero))) return null;
  // With an alias it may be only the sheet's heading, and below one it is no title.
  return isCapitalised(title.text) && title.line < alias
    ? { ...title, isSure: title.isSure && !rows[title.line]?.line.isHeading }
    : null;
}
