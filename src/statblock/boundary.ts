// Once a text is known to hold another foe, which of the titles between their figures it begins at.
import { givenBy, type Rows } from "./belongings.ts";
import { isOfPage } from "./layout/pages.ts";
import { listsOn } from "./list-forms.ts";
import { hasFigures, hasLifePool, RANK, type RankedLine } from "./ranks.ts";
import { isCapitalised, isStory } from "./sentences.ts";
import type { Token } from "./token.ts";

/** What a block has once, besides its figures. Who it is mostly stands above those, and its lists below them. */
interface Side {
  readonly kindsOn: (row: RankedLine) => string[];
  readonly isAbove: boolean;
}

function whoBy(token: Token): string[] {
  if (token.kind === "text") return token.key === "training" || token.value === "" ? [] : [token.key];
  return token.kind === "stat" && /^(?:level|xp|height)$/.test(token.key) ? [token.key] : [];
}

const WHO: Side = { isAbove: true, kindsOn: ({ line }) => (isStory(line) ? [] : line.tokens.flatMap(whoBy)) };
const LISTS: Side = {
  isAbove: false,
  kindsOn: ({ line, given, rank }) => (given.size === 0 && rank < RANK.plain ? listsOn(line) : []),
};

const isOf = ({ kindsOn }: Side, row: RankedLine): boolean => kindsOn(row).length > 0;

/** How whole a foe is with these rows. What stands in its usual place counts double, and nothing counts twice. */
function wholeness(rows: Rows): number {
  const first = rows.findIndex(hasFigures);
  const worth = new Map([...givenBy(rows).keys()].map((key) => [key, 2]));
  for (const { kindsOn, isAbove } of [WHO, LISTS])
    for (const [at, row] of rows.entries())
      for (const kind of kindsOn(row)) worth.set(kind, Math.max(worth.get(kind) ?? 0, at <= first === isAbove ? 2 : 1));
  return [...worth.values()].reduce((sum, one) => sum + one, 0);
}

/** How far from the title that was found another is looked for, and how many are tried. */
const [FARTHEST, MOST_TITLES] = [60, 8];

/** Other titles, best first: above, as far as the last foe's figures and lists; and below, as far as who this one is. */
function titlesAround(rows: Rows, above: number, found: number, end: number): number[] {
  const rankAt = (at: number): number => rows[at]?.rank ?? RANK.none;
  const from = Math.max(above + 1, found - FARTHEST);
  const up = rows.slice(from, found);
  const down = rows.slice(found, Math.min(end, found + FARTHEST));
  const first = from + up.findLastIndex((row) => hasFigures(row) || isOf(LISTS, row)) + 1;
  const last = found + down.findIndex((row) => hasLifePool(row.given) || isOf(WHO, row));
  const opensWho = (at: number): boolean => rows.slice(at, at + 3).some((row) => isOf(WHO, row));
  const mayBe = (at: number): boolean =>
    at < found
      ? rankAt(at) >= RANK.title ||
        (rankAt(at) >= Math.min(RANK.plain, rankAt(found)) && opensWho(at) && rows[at]?.place.topic !== "other")
      : at > found && rankAt(at) >= RANK.plain;
  return Array.from({ length: Math.max(found, last) - first }, (_, offset) => first + offset)
    .filter(mayBe)
    .toSorted((a, b) => rankAt(b) - rankAt(a) || b - a)
    .slice(0, MOST_TITLES);
}

/** The title that leaves both foes most whole. Among equals, the one that was found stays. */
function bestStart(rows: Rows, above: number, found: number, end: number): number {
  const others = rows[found]?.rank === RANK.labelled ? [] : titlesAround(rows, above, found, end);
  if (others.length === 0) return found;
  const titles = [found, ...others];
  const worths = titles.map((at) => wholeness(rows.slice(above, at)) + wholeness(rows.slice(at, end)));
  return titles[worths.indexOf(Math.max(...worths))] ?? found;
}

const NEAREST = 6;

/** A line that says who or what a foe is, or that is only a page's heading, can have the title a little above it. */
function withTitleAbove(rows: Rows, above: number, start: number): number {
  const first = rows[start];
  if (!first || first.rank === RANK.labelled || hasFigures(first)) return start;
  const isHeading = isOfPage(first.line.text);
  const isSubtitle = isOf(WHO, first)
    ? first.rank <= RANK.plain || !isCapitalised(first.line.tokens[0]?.text ?? "")
    : first.line.isHeading && !isCapitalised(first.line.text);
  const from = Math.max(above + 1, start - (isHeading ? NEAREST : rows[start - 1]?.line.text ? 1 : 2));
  const isTitle = ({ line: { tokens, text }, place, rank }: RankedLine): boolean =>
    tokens.length === 1 &&
    tokens[0]?.kind === "words" &&
    isCapitalised(text) &&
    !/\d/.test(text) &&
    (rank >= first.rank || (place.topic === "own" && first.rank <= RANK.plain));
  const title = isHeading || isSubtitle ? rows.slice(from, start).findLastIndex(isTitle) : -1;
  return title < 0 ? start : from + title;
}

/** The first row of each foe, moved where that gives a foe its own class or its own skills. */
export function withBestStarts(rows: Rows, starts: readonly number[]): number[] {
  const moved: number[] = [];
  for (const [at, start] of starts.entries()) {
    const [above = 0, end = rows.length] = [moved[at - 1], starts[at + 1]];
    moved.push(at === 0 ? start : withTitleAbove(rows, above, bestStart(rows, above, start, end)));
  }
  return moved;
}
