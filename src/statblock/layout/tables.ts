// A row of labels over rows of values becomes a label and its value in each cell.
import { bySpaces, isKnownLabel, isLabel, isLifePool, LABEL, type Splitter, SPLITTERS } from "./cells.ts";
import { anyOf, IS_NOTHING, NUMBERED_WEAPON, SAVE_LABELS } from "../labels.ts";

const LABELS_WITH_DIGITS = new RegExp(`^1?d\\d+\\t|h2h|${NUMBERED_WEAPON}`, "gi");
const SPACED_LABELS = new RegExp(`(?<=^| )(?:${LABEL}|foe|enemy|unit):?(?= |$)`, "gi");

const NO_FOE =
  /^(?:(?:grand |sub-?)?totals?|sum|average|avg\.?|mean|median|min(?:imum)?|max(?:imum)?|[-=]+):?$|^totals? /i;
const FOES = /^(?:name|foes?|enem(?:y|ies)|opponents?|units?|who)$/i;
const DITTO = /^(?:"|''|ditto|same)$/i;
const ROW_NUMBER = /^(?:1?d(?:\d+|%)|#|no\.)$/i;
const POOL = /^(?:p\.?p\.?e|i\.?s\.?p)\b/i;
const REMARKS = /^(?:notes?|special|remarks|comments)$/i;
const [PART, TOTAL] = [/^(?:base|rolled|starting|current|now)$/i, /^(?:total|final|max(?:imum)?$)/i];
const SOURCES = /^(?:sources?|from)$/i;
const POWERS = /^(?:(spells?)|psionics?|(?:psionic )?powers?)(?: name| known)?$/i;
const THINGS = /^(?:weapons?|attack|armou?r)$/i;
const IS_SAVE = new RegExp(`^${anyOf(SAVE_LABELS)}$`, "i");
const IS_FIGURE = /^(?:init\w*|strike|parry|dodge|dmg|damage):?$/i;
const isDamage = (label: string): boolean => /^(?:(?:mega[- ]?)?damage|dmg\.?)(?: \(.*\))?$/i.test(label);

interface Header {
  readonly labels: readonly string[];
  readonly split: Splitter;
  /** A row must have a cell for each label. */
  readonly isExact: boolean;
}

/** What a head means by a short form. Beside a parry, `Str` is no strength. */
function spelt(cell: string, head: readonly string[]): string {
  const isStrike = /^str$/i.test(cell) && /^par/i.test(head[head.indexOf(cell) + 1] ?? "");
  return isStrike ? "Strike" : cell.replace(/^m\.?d\.?$/i, "Mega-Damage");
}

function headerOf(line: string): Header | null {
  if (/\d|^[^\t,;:]*: [^\t,;:]+, /.test(line.replace(LABELS_WITH_DIGITS, ""))) return null;
  for (const split of SPLITTERS) {
    const cells = split(line);
    // A row of saves need not say of each that it is one.
    const areSaves = cells.length > 2 && cells.every((cell) => IS_SAVE.test(cell));
    const labels = cells.map((cell) => (areSaves ? `vs ${cell}` : spelt(cell, cells)));
    const known = labels.filter(
      (label) => isLabel(label) || POWERS.test(label) || /^(?:reach|system)$/i.test(label),
    ).length;
    if (known >= 2 && known * 2 >= labels.filter(Boolean).length)
      return { labels, split, isExact: split === bySpaces && !POWERS.test(labels[0] ?? "") };
  }
  const labels = line.match(SPACED_LABELS) ?? [];
  const split: Splitter = (row) => {
    const cells = row.split(/ +/);
    // A name can have spaces in it.
    const start = FOES.test(labels[0] ?? "") ? Math.max(1, cells.length - labels.length + 1) : 0;
    const values = cells.slice(start);
    if (!values.every((cell) => /^(?:[+-]?\d|-+$|n\/a)/i.test(cell))) return [];
    return start > 0 ? [cells.slice(0, start).join(" "), ...values] : values;
  };
  return labels.length >= 2 && labels.join(" ") === line.replace(/ +/g, " ") ? { labels, split, isExact: true } : null;
}

/** The row's cells, if it has values and they fit under the header. */
function rowUnder({ labels, split, isExact }: Header, line: string): string[] | null {
  const cells = split(line);
  const fits = isExact
    ? cells.length === labels.length || (cells.length === labels.length - 1 && REMARKS.test(labels.at(-1) ?? ""))
    : cells.length > 1 && cells.slice(labels.length).every((cell) => cell === "");
  // Under `Strike`, a word is no value, and the table has ended.
  const isWordForNumber =
    IS_FIGURE.test(labels[0] ?? "") && /^\p{L}{3}/u.test(cells[0] ?? "") && !IS_NOTHING.test(cells[0] ?? "");
  return fits &&
    !isWordForNumber &&
    /\d/.test(line) &&
    !cells.slice(1).some((cell) => isLabel(cell) && !/^melee$/i.test(cell)) &&
    (!isLabel(cells[0] ?? "") || SOURCES.test(labels[0] ?? "") || NO_FOE.test(cells[0] ?? ""))
    ? cells
    : null;
}

/** A row of units or remarks, which has no values. */
function isCaption({ labels, split }: Header, line: string): boolean {
  return !/\d/.test(line) && split(line).length === labels.length && !headerOf(line);
}

/** A row's first cell names a foe, or else the weapon, armour or spell that the rest is about. */
function unfoldRow(header: Header, cells: readonly string[]): string {
  const { labels } = header;
  const isLevel =
    /^(?:lvl|level)$/i.test(labels[0] ?? "") && (POWERS.test(labels[1] ?? "") || POOL.test(labels[2] ?? ""));
  if (isLevel || ROW_NUMBER.test(labels[0] ?? ""))
    return unfoldRow({ ...header, labels: labels.slice(1) }, cells.slice(1));
  const [corner = "", ...others] = labels.map((label) => label.replace(/:$/, ""));
  const pairsOf = (names: readonly string[], values: readonly string[]): string[] =>
    values.flatMap((cell, column) => (cell ? `${names[column] ? `${names[column]}: ` : ""}${cell}` : []));
  const [first = "", ...rest] = cells;
  const isFoe = corner === "" || FOES.test(corner);
  const pool =
    isFoe && others.filter(isLabel).length < 3 && !others.some(isLifePool)
      ? others.find((label) => POOL.test(label))
      : undefined;
  const power = POWERS.exec(pool ? (/^p/i.test(pool) ? "spell" : "psionics") : corner);
  if (power) {
    const cost = others.findIndex((label) => /^(?:cost|p\.?p\.?e|i\.?s\.?p)/i.test(label));
    const more = rest
      .flatMap((cell, column) => (cell && column !== cost ? `${others[column]} ${cell}` : []))
      .join(", ");
    return `${power[1] ? "Spells" : "Psionics"}: ${first}${rest[cost] ? ` (${rest[cost]})` : ""}${more && ` - ${more}`}`;
  }
  const hasDamage = others.some((label, column) => isDamage(label) && (isFoe || /\dd\d/i.test(rest[column] ?? "")));
  const isOfFoe = others.some((label) => isLifePool(label) || (isFoe && /^weapons?$/i.test(label)));
  if (THINGS.test(corner) || ((isFoe || !isLabel(corner)) && hasDamage && !isOfFoe)) {
    const [name = "", ...pairs] = pairsOf([THINGS.test(corner) ? corner : "Weapon", ...others], cells);
    // What is said of a weapon follows its dice.
    const hasDice = (pair: string): boolean => isDamage(pair.split(":")[0] ?? "");
    const row = [name, ...pairs.filter(hasDice), ...pairs.filter((pair) => !hasDice(pair))].join(", ");
    // With no colon, a bonus is the weapon's own.
    return row
      .replace(/(?<=, (?:strike|parry)):/gi, "")
      .replace(/, (?:type|kind): (?=[ms]\.?d)/i, " ")
      .replace(/(?<=, )(?:reach|range \(?(?:ft|feet)\)?): (?=\d)/i, "Range: ");
  }
  return pairsOf([isFoe ? "Name" : corner, ...others], cells).join("\t");
}

/** Whether a row's numbers, of which there are at least two, are the sums of those above. */
function isSum(cells: readonly string[], sums: readonly number[], rows: number): boolean {
  const numbers = cells.flatMap((cell, column) => (Number(cell) > 0 ? [Number(cell) === sums[column]] : []));
  return rows > 1 && numbers.length > 1 && numbers.every(Boolean);
}

const MOST_SOURCES = 12;

/** Its head says so, or its first row is a part of one that is the total. */
function isOfSources({ labels, split }: Header, lines: readonly string[], first: number): boolean {
  const opening = (line = ""): string => split(line)[0] ?? "";
  const hasTotal = (): boolean => lines.slice(first, first + MOST_SOURCES).some((line) => TOTAL.test(opening(line)));
  return SOURCES.test(labels[0] ?? "") || (PART.test(opening(lines[first])) && hasTotal());
}

const asNote = (line: string): string => `Notes: ${line.replace(/[\t:;]+| {2}/g, " ").trim()}`;

export function unfoldTables(lines: readonly string[]): string[] {
  const unfolded: string[] = [];
  let header: Header | null = null;
  let [sums, rows]: [number[], number] = [[], 0];
  let above: readonly string[] = [];
  const withoutDitto = (cell: string, column: number): string => (DITTO.test(cell) ? (above[column] ?? "") : cell);
  for (const [index, line] of lines.entries()) {
    const cells: string[] | null = (header && rowUnder(header, line))?.map(withoutDitto) ?? null;
    above = cells ?? [];
    // Where rows are the sources of one foe's bonuses, only their total counts.
    const isTotal = TOTAL.test(cells?.[0] ?? "");
    if (header && cells && isOfSources(header, lines, index - rows)) {
      rows++;
      unfolded.push(
        isTotal
          ? unfoldRow({ ...header, labels: header.labels.slice(1) }, cells.slice(1))
          : `Notes: (${cells.join(" ")})`,
      );
    } else if (cells && (NO_FOE.test(cells[0] ?? "") || isSum(cells, sums, rows))) unfolded.push(asNote(line));
    else if (header && cells) {
      // A row with no name is still a foe of its own.
      if (rows++ > 0 && header.labels.some(isLifePool)) unfolded.push("");
      unfolded.push(unfoldRow(header, cells));
      sums = header.labels.map((_, column) => (sums[column] ?? 0) + (Number(cells[column]) || 0));
    } else if (header && /^[-=\t,; ]*$/.test(line)) {
      unfolded.push("");
      if (rows > 0 && /^armou?r/i.test(header.labels[0] ?? "")) header = null;
    } else if (header && isCaption(header, line)) unfolded.push(asNote(line));
    else {
      [header, sums, rows] = [headerOf(line), [], 0];
      const below = lines.slice(index + 1, index + 4).find((next) => /\d/.test(next)) ?? "";
      const isEmpty = header && !rowUnder(header, below);
      // A head with no rows names no foe.
      if (
        isEmpty &&
        FOES.test(header?.labels[0] ?? "") &&
        header?.labels.every((label) => label.split("/").every(isKnownLabel))
      )
        unfolded.push(asNote(line));
      else if (isEmpty || !header) unfolded.push(line);
      if (isEmpty) header = null;
    }
  }
  return unfolded;
}
