// One foe's lines, as its block.
import { Account } from "./account.ts";
import { sortArmour, type Stat } from "./armour.ts";
import type { StatBlock } from "./block.ts";
import { readBonuses, withAddition } from "./bonus-reader.ts";
import { isTalk, withoutChatter } from "./chatter.ts";
import { choose, STANDING, withoutRepeated, withPartsAbove } from "./claims.ts";
import { noteGuesses } from "./doubts.ts";
import { readStats, withoutOtherWorld } from "./figures.ts";
import { guessBodyPlan, guessType } from "./guesses.ts";
import { readLeftRange } from "./leftovers/measures.ts";
import { readLeftovers } from "./leftovers/read.ts";
import { Leftovers } from "./leftovers/text.ts";
import { withLeftWeapons } from "./leftovers/weapons.ts";
import { armsAfterList } from "./locations.ts";
import { withoutName } from "./names.ts";
import { outline } from "./outline.ts";
import { additionIn } from "./plus-attributes.ts";
import { BlockReader } from "./reader.ts";
import { readSections, wornCapacities } from "./sections.ts";
import type { Passage } from "./split.ts";
import { readTexts, withoutKind } from "./texts.ts";
import { hasStat, type Line } from "./token.ts";
import { isUnfamiliar } from "./unfamiliar.ts";
import { withWhoBelow } from "./unlabelled.ts";
import { readPool } from "./values.ts";
import { likenessOn, readLikeness } from "./variants.ts";
import type { ReadWeapon } from "./weapon-reader.ts";

/** A weapon whose bonus is just the damage bonus has likely had it added already. */
function readWeapons(
  block: StatBlock,
  weapons: readonly ReadWeapon[],
  { parts }: BlockReader,
  lines: readonly Line[],
  account: Account,
): void {
  const bonus = block.totals.damage ?? (block.attributes.ps ?? 0) - 15;
  // The weapons below a list by location that is not the foe's are likely a vehicle's.
  const list = block.sections.length === 0 ? parts.find(({ isMain }) => isMain)?.line : undefined;
  const mounted = list === undefined || block.tier ? [] : armsAfterList(lines.slice(list)).map((at) => list + at);
  for (const [at, { weapon, ...span }] of weapons.entries()) {
    readLeftRange(weapon, span, lines, account);
    // A summary or a second form gives it again.
    const isSame = (other: ReadWeapon): boolean =>
      JSON.stringify(other.weapon) === JSON.stringify(weapon) &&
      lines.slice(other.line, span.line).some(({ text }) => text === "");
    if (!weapons.slice(0, at).some(isSame)) block.weapons.push(weapon);
    if (/x[2-9]$/.test(weapon.damage)) account.note(span, "multiplied");
    if (weapon.name === "" && weapons.length > 1) account.note(span, "noName");
    const isSaid = /\b(?:s\.?d|m\.?d|mega)/i.test(lines[span.line]?.text ?? "");
    if (block.tier && !weapon.pv && !isSaid) account.note(span, "noMega");
    if (mounted.includes(span.line)) account.note(span, "elsewhere");
    if (bonus > 0 && weapon.damage.endsWith(`+${bonus}`)) account.note(span, "countedTwice");
  }
}

/** A value above the name is someone else's, if the foe has one of its own. */
function withoutTwinsAbove(stats: readonly Stat[], start: number, account: Account): Stat[] {
  const own = new Set(stats.flatMap(({ key, line }) => (line >= start ? key : [])));
  return withoutRepeated(stats, ({ key, line }) => line < start && own.has(key), account);
}

/** Whether a passage gives no value but in passing, or one or two with no name that is a foe's. */
function isOnlyStory(
  block: StatBlock,
  { stats, bonuses, weapons }: BlockReader,
  hasTitle: boolean,
  account: Account,
): boolean {
  const isStated =
    stats.some(({ key, standing }) => key !== "level" && standing < STANDING.qualified) ||
    [...bonuses.all, ...weapons.all].some((span) => !account.isListed(span)) ||
    (!hasTitle && block.name !== "");
  if (!isStated) return block.hp === undefined || block.name === "" || stats.length === 1;
  return block.name === "" ? block.hp === undefined && stats.length === 1 : isTalk(block.name) && stats.length <= 2;
}

/** The first line of the paragraph in which a label gives the name. */
function namedAt(lines: readonly Line[]): number {
  const named = lines.findIndex(({ tokens }) =>
    tokens.some((token) => token.kind === "text" && /^(?:name|alias)$/.test(token.key)),
  );
  const isBelowFigures = lines
    .slice(0, Math.max(0, named))
    .some(({ tokens }) => tokens[0]?.kind === "stat" && hasStat(tokens, /^(?:hp|[sm]dc|iq)$/));
  return isBelowFigures ? 0 : lines.findLastIndex(({ text }, at) => at < named && text === "") + 1;
}

export interface FoeReading {
  readonly block: StatBlock;
  /** It gives no value at all. */
  readonly isBlank: boolean;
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
  const nameLine =
    passage.title?.line ??
    named.lines.findIndex(({ tokens: [first] }) => first?.kind === "text" && first.key === "name");
  const lines = withWhoBelow(withoutChatter(named.lines, nameLine), start);
  const places = [...outline(lines.slice(0, start)), ...outline(lines.slice(start))];
  for (const [index, line] of lines.entries()) if (places[index]) reader.readLine(line, index, places[index]);

  for (const [line, { isOthers, text }] of lines.entries())
    if (isOthers && text) account.note({ line, from: 0, to: text.length }, "belonging");

  const { traits, regeneration } = reader.prose;
  const stats = withoutOtherWorld(reader.stats, reader.parts.length > 0, lines, account);
  const { armour, own } = sortArmour(
    [...withoutTwinsAbove(stats, nameLine, account), ...wornCapacities(reader.parts, stats)],
    account,
  );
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
  const totals = lines.findIndex(
    ({ tokens }) => tokens.length === 1 && tokens[0]?.kind === "section" && /^(?:total|final)/i.test(tokens[0].text),
  );
  const counted = own.flatMap((stat) => (stat.key === "attacks" ? withPartsAbove([stat], totals) : stat));
  const inTexts = readTexts(block, withoutKind(reader.texts, reader.parts.length > 0, lines), account);
  readStats(block, [...counted, ...inTexts, ...readSections(block, reader.parts, own, account)], account);
  readBonuses(
    block,
    withAddition(block, withPartsAbove(reader.bonuses.all, totals), additionIn(lines), account),
    account,
  );
  const left = new Leftovers(lines, places, account, Math.max(0, nameLine));
  readWeapons(block, withLeftWeapons(reader.weapons.all, left), reader, lines, account);
  const heals = choose(
    regeneration.map((claim) => [claim, readPool(claim.value, {}, 1)]),
    account,
  );
  if (heals !== undefined) block.regenerates = String(heals);
  readLeftovers(block, left);
  readLikeness(block, lines, above, account);
  const guessed = { type: guessType(block), bodyPlan: guessBodyPlan(block) };
  Object.assign(block, Object.fromEntries(Object.entries(guessed).filter(([, value]) => value !== undefined)));
  noteGuesses({ reader, stats: own, lines, start: passage.title?.line ?? namedAt(lines) }, account);
  const isStory = isOnlyStory(block, reader, passage.title !== null, account) && !lines.some(likenessOn);
  const marked = (): StatBlock => ({ ...block, doubts: account.doubts(), stretches: account.stretches() });
  const read = marked();
  const isUnknown = passage.isUnfamiliar ?? isUnfamiliar(read);
  if (isUnknown) for (const line of lines.keys()) account.noteAllRead({ line }, "unfamiliar");
  return {
    block: isUnknown ? marked() : read,
    isUnfamiliar: isUnknown,
    isStory,
    isBlank: [reader.stats, reader.parts, reader.bonuses.all, block.weapons].every(({ length }) => length === 0),
  };
}
