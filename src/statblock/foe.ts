// One foe's lines, as its block.
import { Account } from "./account.ts";
import { sortArmour, type Stat } from "./armour.ts";
import type { StatBlock } from "./block.ts";
import { readBonuses, withAddition } from "./bonus-reader.ts";
import { withoutChatter } from "./chatter.ts";
import { choose, STANDING, withoutRepeated } from "./claims.ts";
import { noteOtherColumns, noteSecondPools, noteSubjects } from "./doubts.ts";
import { readStats } from "./figures.ts";
import { guessBodyPlan, guessType } from "./guesses.ts";
import { readHeight, readRangeAfter } from "./leftovers.ts";
import { armsAfterList } from "./locations.ts";
import { withoutName } from "./names.ts";
import { outline } from "./outline.ts";
import { additionIn } from "./plus-attributes.ts";
import { BlockReader } from "./reader.ts";
import { readSections } from "./sections.ts";
import type { Passage } from "./split.ts";
import { readTexts } from "./texts.ts";
import type { Line } from "./token.ts";
import { isUnfamiliar } from "./unfamiliar.ts";
import { withWhoBelow } from "./unlabelled.ts";
import { readPool } from "./values.ts";
import { likenessOn, readLikeness } from "./variants.ts";

/** A weapon whose bonus is just the damage bonus has likely had it added already. */
function readWeapons(
  block: StatBlock,
  { weapons, parts }: BlockReader,
  lines: readonly Line[],
  account: Account,
): void {
  const bonus = block.totals.damage ?? (block.attributes.ps ?? 0) - 15;
  // The weapons below a list by location that is not the foe's are likely a vehicle's.
  const list = block.sections.length === 0 ? parts.find(({ isMain }) => isMain)?.line : undefined;
  const mounted = list === undefined || block.tier ? [] : armsAfterList(lines.slice(list)).map((at) => list + at);
  for (const { weapon, ...span } of weapons.all) {
    block.weapons.push(weapon);
    readRangeAfter(weapon, span, lines, account);
    if (/x[2-9]$/.test(weapon.damage)) account.note(span, "multiplied");
    if (weapon.name === "" && weapons.all.length > 1) account.note(span, "noName");
    if (mounted.includes(span.line)) account.note(span, "elsewhere");
    if (bonus > 0 && weapon.damage.endsWith(`+${bonus}`)) account.note(span, "countedTwice");
  }
}

/** A value above the name is someone else's, if the foe has one of its own. */
function withoutTwinsAbove(stats: readonly Stat[], start: number, account: Account): Stat[] {
  const own = new Set(stats.flatMap(({ key, line }) => (line >= start ? key : [])));
  return withoutRepeated(stats, ({ key, line }) => line < start && own.has(key), account);
}

export interface FoeReading {
  readonly block: StatBlock;
  /** It gives no value at all. */
  readonly isBlank: boolean;
  /** It gives no value but in passing, and lacks a name, hit points or anything besides. */
  readonly isStory: boolean;
  readonly isUnfamiliar: boolean;
}

export function blockOf(passage: Passage, above: readonly StatBlock[] = []): FoeReading {
  const typed = passage.lines.map((line) => line.text);
  const account = new Account(typed);
  const reader = new BlockReader(account);
  const named = withoutName(passage.lines, passage.title, account);
  if (passage.isDoubtful && passage.title) account.note(passage.title, "another");
  // Headings above the title are not this foe's.
  const start = passage.title?.line ?? 0;
  const lines = withWhoBelow(withoutChatter(named.lines, passage.title?.line), start);
  const places = [...outline(lines.slice(0, start)), ...outline(lines.slice(start))];
  for (const [index, line] of lines.entries()) if (places[index]) reader.readLine(line, index, places[index]);

  const { traits, regeneration } = reader.prose;
  const { armour, own } = sortArmour(withoutTwinsAbove(reader.stats, start, account), account);
  const block: StatBlock = {
    name: named.name,
    attributes: {},
    totals: {},
    saves: {},
    weapons: [],
    armour,
    ...reader.prose.lists(),
    sections: [],
    ...traits,
    doubts: [],
    text: typed.join("\n").trim(),
    stretches: [],
  };
  const inTexts = readTexts(block, reader.texts, account);
  readStats(block, [...own, ...inTexts, ...readSections(block, reader.parts, own, account)], account);
  readBonuses(block, withAddition(block, reader.bonuses.all, additionIn(lines), account), account);
  readWeapons(block, reader, lines, account);
  if (!lines.some(({ text }) => /\b(?:height|ht|size)\b(?! level)/i.test(text)))
    readHeight(block, lines, places, account);
  noteSubjects(reader, lines, account);
  noteOtherColumns([...reader.stats, ...reader.bonuses.all], lines, account);
  const heals = choose(
    regeneration.map((claim) => [claim, readPool(claim.value, {}, 1)]),
    account,
  );
  if (heals !== undefined) block.regenerates = String(heals);
  for (let line = 0; line < start; line++) account.noteAllRead(line, "aboveName");
  for (const [line, { isShared }] of lines.entries()) if (isShared) account.noteAllRead(line, "shared");
  noteSecondPools(own, lines, account);
  readLikeness(block, lines, above, account);
  const isStated =
    reader.stats.some(({ key, standing }) => key !== "level" && standing < STANDING.qualified) ||
    [...reader.bonuses.all, ...reader.weapons.all].some((span) => !account.isListed(span)) ||
    (passage.title === null && block.name !== "");
  const guessed = { type: guessType(block), bodyPlan: guessBodyPlan(block) };
  Object.assign(block, Object.fromEntries(Object.entries(guessed).filter(([, value]) => value !== undefined)));
  const marked = (): StatBlock => ({ ...block, doubts: account.doubts(), stretches: account.stretches() });
  const read = marked();
  const isUnknown = passage.isUnfamiliar ?? isUnfamiliar(read);
  if (isUnknown) for (const line of lines.keys()) account.noteAllRead(line, "unfamiliar");
  return {
    block: isUnknown ? marked() : read,
    isUnfamiliar: isUnknown,
    isStory:
      !isStated &&
      (block.hp === undefined || block.name === "" || reader.stats.length === 1) &&
      !lines.some(likenessOn),
    isBlank: [reader.stats, reader.parts, reader.bonuses.all, block.weapons].every(({ length }) => length === 0),
  };
}
