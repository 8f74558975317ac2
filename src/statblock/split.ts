// Where one foe ends and the next begins.
import { isAnother, type OpenFoe } from "./another.ts";
import { hasCrew, hasLife, withoutBelongings } from "./belongings.ts";
import { withBestStarts } from "./boundary.ts";
import { foesAmong } from "./followers.ts";
import { ARMOUR_WORDS, THE_BODY } from "./labels.ts";
import { armsAfterList } from "./locations.ts";
import { NEAREST_TITLE, titleIn } from "./title-or-label.ts";
import type { Title } from "./names.ts";
import { type Given, hasFigures, LIFE_POOLS, RANK, type RankedLine, rankedLines } from "./ranks.ts";
import { leadsUp } from "./sentences.ts";
import { A_STATE } from "./titles.ts";
import { hasMainBody, type Line } from "./token.ts";
import { calls, likenessOn } from "./variants.ts";

/** One foe's lines, and the one that names it. */
export interface Passage {
  readonly lines: readonly Line[];
  readonly title: Title | null;
  /** It has so much less than the foe above that it may be that one's mount or gear. */
  readonly isDoubtful: boolean;
  /** Its layout is known not to be one that the reader knows. */
  readonly isUnfamiliar?: true;
}

/** How many lines are looked at, to judge whether they are a foe. */
const FARTHEST = 60;

/** The last of the best-ranked lines in a stretch, or -1 if none has the least rank. */
function bestOf(rows: readonly RankedLine[], from: number, to: number, least: number): number {
  let best = -1;
  for (let index = from; index <= to; index++)
    if ((rows[index]?.rank ?? 0) >= Math.max(least, rows[best]?.rank ?? 0)) best = index;
  return best;
}

/** `Flight suit: 45 M.D.C.` names what has that pool, which is then not the title above it. */
function isOfThing({ given, line: { tokens } }: RankedLine): boolean {
  const [first] = tokens;
  const isNamed =
    first?.kind === "words"
      ? !leadsUp(first.text) && !THE_BODY.test(first.text)
      : first?.kind === "prose" && ARMOUR_WORDS.test(first.text);
  return isNamed && [...given.keys()].every((key) => key === "sdc" || key === "mdc");
}

/** What a foe that began at a line would be given, up to a title as good as its own or something given twice. */
function givenFrom(rows: readonly RankedLine[], start: number, index: number): Given {
  const all: Given = new Map();
  const least = Math.max(RANK.inline, rows[start]?.rank ?? 0);
  const from = Math.max(start, index - FARTHEST);
  for (const [offset, row] of rows.slice(from, index + FARTHEST).entries()) {
    const { given, rank } = row;
    if (from + offset > index && (rank >= least || [...given.keys()].some((key) => all.has(key)))) break;
    if (from + offset > start && isOfThing(row)) continue;
    for (const [key, value] of given) all.set(key, value);
  }
  return all;
}

/** The title of a list by location whose main body is on this row, if it is a machine below a creature: it has a crew or weapons. */
function machineAt(rows: readonly RankedLine[], index: number, foe: OpenFoe): number {
  const row = rows[index];
  if (!row || !hasMainBody(row.line)) return -1;
  const from = Math.max(foe.start + 1, index - FARTHEST);
  const after = from + rows.slice(from, index).findLastIndex((one) => hasLife(one.given) || hasMainBody(one.line)) + 1;
  const start = bestOf(rows, after, index, RANK.phrase);
  const below = rows.slice(index, index + FARTHEST);
  const end = below.findIndex((one, at) => at > 0 && hasMainBody(one.line));
  const isArmed = armsAfterList(below.slice(0, end < 0 ? undefined : end).map(({ line }) => line)).length > 0;
  const isWorn = /(?<!power(?:ed)? )armou?r$/i.test(rows[start]?.line.text ?? "");
  return (foe.given.has("hp") && isArmed && !isWorn) || (hasLife(foe.given) && hasCrew(rows.slice(start, index)))
    ? start
    : -1;
}

/** The title of a foe that this row says is like one above. */
function variantAt(rows: readonly RankedLine[], index: number, starts: readonly number[]): number {
  const likeness = rows[index] && likenessOn(rows[index].line);
  if (!likeness) return -1;
  const near = starts.slice(-FARTHEST);
  const hasTitle = (start: number, at: number): boolean =>
    rows
      .slice(start, Math.min(start + FARTHEST, near[at + 1] ?? index))
      .some(({ rank, line }) => rank >= RANK.plain && calls(likeness.of, line.text));
  if (!near.some(hasTitle)) return -1;
  // `Same as above` is said of weapons too.
  if (/^above/i.test(likeness.of) && givenFrom(rows, index, index).size === 0) return -1;
  let from = index;
  while (from > index - NEAREST_TITLE && rows[from - 1]?.given.size === 0) from--;
  const title = bestOf(rows, from, index - 1, RANK.plain);
  // `Sergeant: as a Guard, but…`
  const isNamedHere = /^[^.]{2,40}[:)-] $/.test(rows[index]?.line.text.slice(0, likeness.from) ?? "");
  return isNamedHere ? index : title;
}

/** A name's paragraph can begin with other labels, such as the player's. */
function paragraphOf(rows: readonly RankedLine[], start: number): number {
  const isLabel = (row?: RankedLine): boolean =>
    row !== undefined &&
    !hasFigures(row) &&
    /^[^:]{1,30}:[^:+]*$/.test(row.line.text) &&
    row.place.topic === "own" &&
    !row.line.tokens.some(({ kind }) => ["dice", "bonus", "section"].includes(kind));
  let first = start;
  while (isLabel(rows[first - 1])) first--;
  return rows[start]?.rank === RANK.labelled &&
    (rows[first - 1]?.line.text === "" || rows[first]?.rank === RANK.labelled)
    ? first
    : start;
}

function startsOf(rows: readonly RankedLine[]): number[] {
  const starts = [0];
  let aligned = -1;
  let foe: OpenFoe = { start: 0, given: new Map(), rank: RANK.none };
  let [firstGiven, lastGiven] = [new Map<string, number>(), new Map<string, number>()];
  for (const [index, row] of rows.entries()) {
    if (row.place.topic === "form") foe.hasForms = true;
    if (row.line.tokens.some((token) => token.kind === "text" && token.key === "alignment")) {
      if (foe.given.size === 0 || aligned < foe.start) foe.hasAlignment = true;
      aligned = index;
    }
    // A second name, or hit points after mega-damage, is as much a sign as the same label again.
    const since = [...row.given.keys()].flatMap((key): { at: number; least: number }[] => {
      const others = key === "name" ? LIFE_POOLS : key === "mdc" ? ["hp"] : key === "hp" ? ["mdc"] : [];
      const own = lastGiven.get(key);
      return own === undefined
        ? others
            .flatMap((other) => lastGiven.get(other) ?? [])
            .map((at) => ({
              at,
              least: key === "name" ? RANK.labelled : row.given.size > 2 ? RANK.inline : RANK.title,
            }))
        : [{ at: own, least: RANK.paragraph }];
    });
    const from = Math.max(...since.map(({ at }) => at)) + 1;
    const best = since.length > 0 ? bestOf(rows, from, index, Math.min(...since.map(({ least }) => least))) : -1;
    // `If they go down the shaft` can head the title.
    const repeated = A_STATE.test(rows[best]?.line.text ?? "")
      ? Math.max(best, bestOf(rows, best + 1, index, RANK.phrase))
      : best;
    const variant = foe.given.size > 0 ? variantAt(rows, index, starts) : -1;
    const sure = Math.max(variant, machineAt(rows, index, foe));
    const start = sure >= 0 ? sure : repeated;
    const first = rows[start];
    const givenAbove = (): string[] => [...firstGiven].flatMap(([key, at]) => (at < start ? key : []));
    const isNamedLate = !foe.given.has("name") && foe.rank < RANK.plain && first?.rank === RANK.labelled;
    if (
      first &&
      start > foe.start &&
      !isNamedLate &&
      (sure >= 0 || isAnother(foe, first, givenFrom(rows, start, index), givenAbove(), aligned > from))
    ) {
      foe = {
        start: paragraphOf(rows, start),
        given: new Map(),
        rank: first.rank,
        title: first.line.text,
        ...(aligned >= start && { hasAlignment: true }),
      };
      starts.push(foe.start);
      // A variant has what the foe above has, so that the same again may begin another.
      const kept = [...lastGiven].map(([key, at]) => [key, variant >= 0 ? index : at] as const);
      lastGiven = new Map(kept.filter(([, at]) => at >= start));
      firstGiven = new Map(lastGiven);
      for (const [key, at] of lastGiven) foe.given.set(key, rows[at]?.given.get(key) ?? "");
    }
    if (foe.given.size === 0 && row.given.size > 0 && starts.length === 1) {
      const title = rows[bestOf(rows, 0, index, 0)];
      [foe.rank, foe.title] = [title?.rank ?? 0, title?.line.text];
    }
    for (const [key, value] of row.given) {
      if (!foe.given.has(key)) foe.given.set(key, value);
      if (!firstGiven.has(key)) firstGiven.set(key, index);
      lastGiven.set(key, index);
    }
  }
  return starts;
}

export function passageOf(lines: readonly Line[]): Passage {
  const rows = rankedLines(lines);
  return { lines: withoutBelongings(rows), title: titleIn(rows), isDoubtful: false };
}

export function passagesOf(lines: readonly Line[]): Passage[] {
  const rows = rankedLines(lines);
  const starts = withBestStarts(rows, foesAmong(rows, startsOf(rows)));
  const sizes = starts.map(
    (start, at) => new Set(rows.slice(start, starts[at + 1]).flatMap(({ given }) => [...given.keys()])).size,
  );
  return starts.map((start, at) => ({
    isDoubtful:
      (sizes[at] ?? 0) * 2 < (sizes[at - 1] ?? 0) &&
      rows[start]?.rank !== RANK.labelled &&
      !lines.slice(start, start + NEAREST_TITLE + 1).some(likenessOn),
    lines: withoutBelongings(rows.slice(start, starts[at + 1])),
    title: titleIn(rows.slice(start, starts[at + 1]), rows[starts[at + 1] ?? -1]),
  }));
}
