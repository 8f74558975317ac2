// Skills and powers with no heading, and with nothing but a number to each.
import type { BlockPower, StatBlock } from "../block.ts";
import { isKnownLabel } from "../layout/cells.ts";
import { type Found, needsNoPercentage, skillsIn } from "../lists.ts";
import type { Leftovers } from "./text.ts";

/** One of these, with a number, shows that a list is of skills. */
const COMMON_SKILL =
  /\b(?:prowl|climb|swim|cook|track|pilot|radio|first aid|streetwise|lore|navigation|survival|horsemanship|pick (?:locks|pockets)|demolitions|camouflage|interrogation|literacy|language|math|mechanics|disguise|forgery|gambling)/i;
/** A blog lists its months, each with a count of posts. */
const MONTH = /^(?:january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)$/i;
const LEAST_POWERS = 3;
const ONE_POWER = /^([\p{L}' ]{2,40}\p{L})(?: ?\((\d{1,3})\)|[ -](\d{1,2}))$/u;

interface Entry<T> extends Found<T> {
  readonly line: number;
}

/** Runs of lines that each give entries. */
function runsOf<T>(lines: readonly string[], entriesOn: (text: string) => Found<T>[]): Entry<T>[][] {
  const runs: Entry<T>[][] = [];
  for (const [line, text] of lines.entries()) {
    const entries = text === "" ? [] : entriesOn(text).map((found) => ({ ...found, line }));
    if (entries.length === 0) continue;
    if (runs.at(-1)?.at(-1)?.line === line - 1) runs.at(-1)?.push(...entries);
    else runs.push(entries);
  }
  return runs;
}

function add<T extends { readonly name: string }>(list: T[], entries: readonly Entry<T>[], left: Leftovers): void {
  for (const { value, ...span } of entries) left.add(list, value, span, "unlabelled");
}

/** Of two pools, the larger is taken for the one that the powers draw on. */
function poolOf({ ppe, isp }: StatBlock): BlockPower["pool"] | null {
  const isCaster = ppe !== undefined && (isp === undefined || typeof ppe === "string" || ppe > Number(isp));
  return isCaster ? "ppe" : isp === undefined ? null : "isp";
}

export function readUnheaded(block: StatBlock, left: Leftovers): void {
  const { lines, places, account } = left;
  const free = lines.map(({ text, tokens }, line) => {
    const isFree =
      tokens.length > 0 && ["own", "saves", "bonuses", "weapons", "armour"].includes(places[line]?.topic ?? "");
    return isFree && !account.unreadOn(line).includes("\n") ? text : "";
  });
  const skillRuns = runsOf(free, (text) =>
    skillsIn(text, true, false).filter(({ value: { name, percent } }) =>
      percent === undefined ? needsNoPercentage(name) : !isKnownLabel(name),
    ),
  ).filter((run) => run.length > 1 && run.some(({ value }) => value.percent && COMMON_SKILL.test(value.name)));
  add(block.skills, skillRuns.flat(), left);

  const pool = poolOf(block);
  const taken = new Set(skillRuns.flat().map(({ line }) => line));
  const powerOn = (text: string): Found<BlockPower>[] => {
    const [, name = "", bracketed, cost = bracketed] = ONE_POWER.exec(text) ?? [];
    return pool && cost && !MONTH.test(name) && !isKnownLabel(name) && !isKnownLabel(`vs ${name}`)
      ? [{ value: { name, pool, cost: Number(cost) }, from: 0, to: text.length }]
      : [];
  };
  const powerRuns = runsOf(
    free.map((text, line) => (taken.has(line) ? "" : text)),
    powerOn,
  );
  add(block.powers, powerRuns.filter(({ length }) => length >= LEAST_POWERS).flat(), left);
}
