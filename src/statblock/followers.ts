// A short block below a whole sheet is a follower, which is a foe, or else a belonging.
import { ATTRIBUTE_KEYS } from "../rules/model/bonuses.ts";
import {
  cutBefore,
  givenBy,
  hasCrew,
  hasLife,
  hasLocations,
  isHeading,
  kindsIn,
  namesVehicle,
  type Rows,
  scoresIn,
} from "./belongings.ts";
import { COMPANION } from "./labels.ts";
import { RANK, type RankedLine } from "./ranks.ts";
import { isCapitalised, isStory, wordsIn } from "./sentences.ts";
import { hasStat, type Line } from "./token.ts";
import { isLevel } from "./unlabelled.ts";
import { likenessOn } from "./variants.ts";

const SHORT_LINE = 6;

/** Which of a name, a race, a class, an alignment and a level the rows state. */
function whoIn(rows: Rows): Set<string> {
  const tokens = rows.flatMap(({ line, place }) =>
    place.topic === "other" || (wordsIn(line.text) > SHORT_LINE && line.tokens[0]?.kind === "words") ? [] : line.tokens,
  );
  return new Set(
    tokens.flatMap((token) =>
      token.kind === "text" && token.key !== "training" ? token.key : isLevel(token) ? "level" : [],
    ),
  );
}

const opensWithBonus = ({ tokens: [first, second] }: Line): boolean =>
  (first?.kind === "section" ? second : first)?.kind === "bonus";

/** It has no figure but a capacity or a speed, and so does not fight. */
function isThing(rows: Rows): boolean {
  const fights = rows.some(({ line }) => opensWithBonus(line));
  return !fights && [...givenBy(rows).keys()].every((key) => /^(?:[sm]dc|spd)$/.test(key));
}

function isName({ rank, line: { text, tokens } }: RankedLine): boolean {
  const words = rank === RANK.inline ? (tokens[0]?.text ?? "") : text;
  return tokens[0]?.kind === "words" && isCapitalised(words) && !/\d/.test(words);
}

const OF_OWNER = /\b(?:he|she|him|his|her|hers|my|you|what|toys?)\b/i;
const SEVERAL = /^\d|\b(?:x ?\d+|\d+ ?x|typical|average|minions?|hench\w+)\b|\(\d|(?:[^s]s|men)(?: \(.*\))?:?$/i;
const NEAREST = 3;

function isSomeone(rows: Rows, who: ReadonlySet<string>): boolean {
  return (
    ["name", "alias", "occupation", "race"].some((key) => who.has(key)) || rows.some(({ line }) => likenessOn(line))
  );
}

/** A player's sheet has no minions, unless a heading at its end says so. */
function isPlayersSheet(rows: Rows): boolean {
  const says = ({ line }: RankedLine): boolean =>
    hasStat(line.tokens, /^xp$/) || /(?:^|\t)play(?:er|ed by)\b/i.test(line.text);
  return (
    rows.some(says) && !rows.slice(-NEAREST).some(({ line }) => /^(?:minions|hench\w+|followers)\b/i.test(line.text))
  );
}

/** A machine with a story above its crew was posted by itself. */
function isOwnPost(rows: Rows): boolean {
  const crew = rows.findIndex((row) => hasCrew([row]));
  return crew > 0 && rows.slice(0, crew).some(({ line }) => isStory(line));
}

/** A table's row is no sheet. */
function isSheet(rows: Rows): boolean {
  const given = givenBy(rows);
  return (
    hasLife(given) && scoresIn(given).length > 4 && !rows.some((row) => row.given.has("name") && hasLife(row.given))
  );
}

/** A sheet, and what was taken for the next foe: its rows up to its first figure, and its stretches around its figures. */
interface Pair {
  readonly owner: Rows;
  readonly rows: Rows;
  readonly lead: Rows;
  readonly above: Rows;
  readonly own: Rows;
  readonly below: readonly Rows[];
}

function pairOf(owner: Rows, rows: Rows): Pair {
  const stretches = cutBefore(rows, isHeading);
  const start = stretches.findIndex((one) => givenBy(one).size > 0);
  const [own = [], ...below] = stretches.slice(start);
  const lead = rows.slice(0, rows.findIndex(({ given }) => given.size > 0) + 1);
  return { owner, rows, lead, above: stretches.slice(0, start).flat(), own, below };
}

const titleOf = ({ rows }: Pair): string => rows[0]?.line.text ?? "";
/** `Her crew` heads foes that have names of their own. */
const hasName = ({ lead }: Pair): boolean => lead.slice(1).some(isName);

/** Minions are worth an actor, and so is a machine that ends a foe's sheet. */
const isWanted = (pair: Pair): boolean =>
  SEVERAL.test(titleOf(pair)) || (hasLocations(pair.own) && !isPlayersSheet(pair.owner)) || isOwnPost(pair.rows);

const saysWhose = (pair: Pair): boolean =>
  !hasName(pair) && whoIn(pair.owner).size > 0 && OF_OWNER.test(titleOf(pair).replace(/\(.*/, ""));

/** It is a line of a log, or else goes on with the attacks that the sheet has not had. */
function isMoreOfSheet({ owner, rows, lead }: Pair): boolean {
  const its = givenBy(rows);
  const hasItsAttacks = !givenBy(owner).has("attacks") && givenBy(lead).has("attacks") && !hasLife(givenBy(lead));
  return (
    whoIn(rows).size + scoresIn(its).length === 0 && (hasItsAttacks || (its.size === 1 && kindsIn(rows).length === 0))
  );
}

/** Lists that the owner lacks stand below it, or any stand above its figures. */
function isWithinSheet({ owner, above, below }: Pair): boolean {
  const owned = kindsIn(owner);
  const goesOn = below.some((one) => givenBy(one).size === 0 && kindsIn(one).some((kind) => !owned.includes(kind)));
  return goesOn || kindsIn(above).length > 0;
}

/** Whether what was taken for the next foe is a part of the sheet above it. */
function belongsTo(owner: Rows, rows: Rows): boolean {
  if (!isSheet(owner)) return false;
  if (rows[0] && namesVehicle(rows[0].line)) return true;
  const [mine, its, itsWho] = [givenBy(owner), givenBy(rows), whoIn(rows)];
  const hasOwnMind = scoresIn(its).length === ATTRIBUTE_KEYS.length && its.get("iq") !== mine.get("iq");
  if (hasOwnMind || isSomeone(rows, itsWho)) return false;

  const pair = pairOf(owner, rows);
  const wanted = isWanted(pair);
  if (!wanted && (saysWhose(pair) || isMoreOfSheet(pair))) return true;
  const isSmall = its.size * 2 < mine.size && itsWho.size < 2;
  if (!isSmall && (whoIn(owner).size < 2 || itsWho.size > 0)) return false;
  if (wanted && hasCrew(rows) && !kindsIn(pair.below.flat()).some((kind) => /skills|powers/.test(kind))) return false;
  if (isWithinSheet(pair)) return true;

  const isKept = pair.lead.slice(0, NEAREST).some(({ line }) => COMPANION.test(line.text));
  const isPlayers = isPlayersSheet(owner);
  return wanted ? isKept && isPlayers : isKept || isThing(pair.own) || (isPlayers && isSmall && !hasName(pair));
}

const [LONGEST_SHEET, MOST_BETWEEN] = [300, 3];

/** The starts of the foes, without those of belongings. Whatever stands between a sheet and one of these is one too. */
export function foesAmong(rows: Rows, starts: readonly number[]): number[] {
  const kept: number[] = [];
  const rowsOf = (at: number, end: number): Rows => rows.slice(kept[at], kept[at + 1] ?? end);
  for (const [index, start] of starts.entries()) {
    const own = rows.slice(start, starts[index + 1]);
    const mayOwn = (at: number): boolean =>
      at >= kept.length - 1 - MOST_BETWEEN && start - (kept[at] ?? -Infinity) < LONGEST_SHEET;
    const isBetween = (between: Rows): boolean =>
      whoIn(between).size === 0 && !SEVERAL.test(between[0]?.line.text ?? "") && scoresIn(givenBy(between)).length < 5;
    let at = kept.length - 1;
    while (mayOwn(at) && isBetween(rowsOf(at, start))) at--;
    if (mayOwn(at) && belongsTo(rowsOf(at, start), own)) kept.length = at + 1;
    else kept.push(start);
  }
  return kept;
}
