// A range, a height or a natural A.R. that no label of its own introduces.
import type { Account, Span } from "../account.ts";
import { type BlockWeapon, RANGES, type StatBlock } from "../block.ts";
import type { Leftovers } from "./text.ts";
import type { Line } from "../token.ts";
import { readValue, SIZE, within } from "../values.ts";
import { giveRange, MOST_FEET } from "../weapons.ts";

const { raw } = String;

const DISTANCE = raw`\d{1,3},\d{3} ?(?:ft|feet|')|${SIZE}`;
const RANGE = new RegExp(
  raw`(?:\b(?:(?:range|reach)(?: of| is|:)?|out to|up to|as far as|reach(?:es|ing)|(?:shoots?|thrown?)(?: it)?)|(?<=^(?: ?(?:m\.?d|s\.?d)(?:\.?c)?\.?)?)(?:,? (?:to|at)|,)) (${DISTANCE})(?![a-z\d-]|\.? (?:\w+ )?(?:radius|area|wide|diameter|long|blade|cone|blast|deep|high|tall))`,
  "i",
);
const FARTHEST = 80;

const RANGE_ALONE = new RegExp(raw`^(?:reaches |out to |\(range:? )?(${DISTANCE})(?:(?: range)?\.?$|\))`, "i");

const RANGE_IN_CELL = new RegExp(raw`(?<=\t)\(?(${DISTANCE})(?=[\t,)]|$)`, "i");

/** `2D6, with a range of 60 feet`, up to the next dice; a length in a cell of its row; or one with the next line to itself. */
export function readLeftRange(weapon: BlockWeapon, span: Span, lines: readonly Line[], account: Account): void {
  if (weapon.range !== undefined) return;
  const [text = "", below = ""] = [span.line, span.line + 1].map((line) => lines[line]?.text);
  const untilDice = (from: number): string =>
    text.slice(from, span.to) + (text.slice(span.to, span.to + FARTHEST).split(/\d ?d ?\d/i)[0] ?? "");
  const tries = [
    { line: span.line, start: span.to, found: RANGE.exec(untilDice(span.to)) },
    { line: span.line, start: span.from, found: RANGE_IN_CELL.exec(untilDice(span.from)) },
    { line: span.line + 1, start: 0, found: RANGE_ALONE.exec(below) },
  ];
  const { line = 0, start = 0, found } = tries.find((one) => one.found) ?? {};
  const feet = found && within(readValue("range", found[1] ?? ""), 1, MOST_FEET).value;
  if (!found || !feet) return;
  giveRange(weapon, feet);
  account.read({ line, from: start + found.index, to: start + found.index + found[0].length }, "unlabelled");
}

/** With its inches, after `stands` or before `tall`. One of a range, as in `6 to 8 feet tall`, is not. */
const HEIGHT = new RegExp(
  raw`(?<![\w.'-]|to |or |than )(?:(\d ?(?:'|ft\.?) ?(?:1[01]|\d)(?:"| in\b)?)(?![\d'])|(${SIZE}) (?:tall|even)\b|(?<=stands |s?he's )(${SIZE}))(?! ?(?:-|to) ?\d)`,
  "i",
);

export function readHeight(block: StatBlock, { lines, places, account }: Leftovers): void {
  if (lines.some(({ text }) => /\b(?:height|ht|size)\b(?! level)/i.test(text))) return;
  for (const [line, { text }] of lines.entries()) {
    const found = places[line]?.topic === "own" ? HEIGHT.exec(text) : null;
    if (!found) continue;
    const span = { line, from: found.index, to: found.index + found[0].length };
    const { value } = within(readValue("height", found[1] ?? found[2] ?? found[3] ?? ""), ...RANGES.height);
    if (value === undefined || account.isRead(span)) continue;
    block.height = value;
    return account.read(span, "unlabelled");
  }
}

const HIDE = /\bnatural (?:a\.?r\.?|armou?r rating)(?: of|:)? (\d\d?)\b(?![+-]|\/)/i;

/** `Thick Skin (Natural A.R. 12)`, among a foe's powers. One that lasts only a while is left. */
export function readNaturalAr(block: StatBlock, { lines, places, account }: Leftovers): void {
  if (block.naturalAr !== undefined) return;
  for (const [line, { text, tokens }] of lines.entries()) {
    const [first] = tokens;
    const isAbility = (first?.kind === "prose" && first.topic ? first.topic : places[line]?.topic) === "abilities";
    const found =
      isAbility && !/\b(?:when|while|if|duration|form|can|minutes?|melees?)\b/i.test(text) && HIDE.exec(text);
    if (!found) continue;
    block.naturalAr = Number(found[1]);
    return account.read({ line, from: found.index, to: found.index + found[0].length }, "elsewhere");
  }
}
