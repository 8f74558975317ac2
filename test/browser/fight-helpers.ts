// Fighters with round numbers, and the clicks of an exchange.
// Each has 100 S.D.C. and 100 HP, so a part has its share as points, and no bonus of any kind.
import { everySpecialMove } from "../../src/rulesets/compose.ts";
import type { PlacedToken, Seat, Table } from "../harness/vitest.ts";
import { click } from "./sheet-helpers.ts";

export const NO_TABLES = { critTable: "none", fumbleTable: "none" };

export const item = (type: string, name: string, system = {}) => ({ type, name, system });
export const SWORD = item("weapon", "Sword", { damage: "2d6", pairs: true });
export const LEATHER = item("armour", "Leather", { ar: 13, sdc: 38 });
const STYLE = item("style", "Style", {
  grade: "martialArts",
  levels: [{ level: 1, attacks: 4, moves: everySpecialMove() }],
});
const POOLS = { body: { baseHp: 100 }, pools: { sdc: 100, ppe: 20 } };

export const hero = (name: string, items = [SWORD], system = {}) => ({
  type: "character",
  name,
  system: { ...POOLS, ...system },
  items: [STYLE, ...items],
});
export const foe = (name: string, items = [SWORD, LEATHER], system = {}) => ({
  type: "npc",
  name,
  system: { ...POOLS, attacks: 4, ...system },
  items,
});

/** Counted for each table, since test files share this module in whatever order they run. */
const placed = new WeakMap<Table, number>();
const ROW = 9;

/** Out along one row and back along the next, so that each token is within reach of the one before. */
function nextSquare(table: Table) {
  const count = placed.get(table) ?? 0;
  placed.set(table, (count + 1) % (2 * ROW));
  return count < ROW ? { column: 1 + count, row: 1 } : { column: 2 * ROW - count, row: 2 };
}

/** Tokens stand side by side, and the tables that use this switch facing off. */
export async function place(
  table: Table,
  actor: object | string,
  owner?: string | string[],
  token = {},
): Promise<PlacedToken> {
  const uuid = typeof actor === "string" ? actor : await table.addActor({ ...actor }, owner ? { owner } : {});
  return table.addToken(uuid, { ...nextSquare(table), ...token });
}

export const lastCard = (seat: Seat) => seat.messages.last().locator(".snp-card");
export const prompt = (seat: Seat) => seat.page.locator("#snp-prompt .snp-card");
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

/** The fighter as a macro sees it. */
export const figures = (seat: Seat, { actorUuid }: Pick<PlacedToken, "actorUuid">) =>
  seat.run((uuid) => game.system.api.figures(uuid), actorUuid);

export async function armourLeft(seat: Seat, { actorUuid }: Pick<PlacedToken, "actorUuid">) {
  const { system } = (await seat.read(actorUuid)).items.find(({ type }) => type === "armour");
  return system.sdc - system.state.sdcLost;
}

/** Opens the fighter's sheet alone, so that no other window lies over its buttons. */
export async function sheetOf(seat: Seat, token: PlacedToken) {
  await seat.run(async (uuid) => {
    const others = [...foundry.applications.instances.values()].filter(
      (app) => app.hasFrame && app.document?.uuid !== uuid,
    );
    await Promise.all(others.map((app) => app.close()));
  }, token.actorUuid);
  return seat.openSheet(token.actorUuid);
}

export const strikeButton = (sheet) => sheet.locator("[data-action=snpStrike]:not([data-options])").first();

/** Targets, and clicks the first Strike button of the sheet with this natural. */
export async function strike(table: Table, seat: Seat, by: PlacedToken, on: PlacedToken | null, natural: number) {
  await seat.target(...(on ? [on] : []));
  await seat.dice({ d20: [natural] });
  await click(table, strikeButton(await sheetOf(seat, by)));
}

/** Clicks an answer in the prompt. */
export async function answer(table: Table, seat: Seat, option: string, natural?: number) {
  if (natural) await seat.dice({ d20: [natural] });
  await click(table, prompt(seat).first().locator(`[data-answer="${option}"]`));
}

export async function order(table: Table, kind: string, card = lastCard(table.gm), seat = table.gm) {
  await seat.showTab("chat");
  await click(table, card.locator(`[data-order="${kind}"]`));
}

export async function openOptions(seat: Seat, by: PlacedToken, ...on: PlacedToken[]) {
  await seat.target(...on);
  await strikeButton(await sheetOf(seat, by)).click({ modifiers: ["Shift"] });
  const options = seat.page.locator(".snp-options");
  await options.locator("[data-submit]").waitFor();
  return options;
}

export const perform = (seat: Seat, act: object, options = {}) =>
  seat.run(([one, how]) => game.system.api.perform(one, how), [act, options]);
export const attack = (by: PlacedToken, on: PlacedToken, more = {}) => ({
  kind: "attack",
  by: by.actorUuid,
  on: [{ id: on.actorUuid }],
  move: "weapon",
  ...more,
});
