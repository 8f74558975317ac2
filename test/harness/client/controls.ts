/** What a test may ask of the page, as `window.harness`. */
import { getProperty, type Data } from "../shared/data.ts";
import type { Controls } from "../shared/protocol.ts";
import { idle } from "./connection.ts";
import { animations, holdAnimations } from "./dice/dice-so-nice.ts";
import { manualDice, queueDice, unusedDice } from "./dice/faces.ts";
import type { Actor } from "./documents/actor.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import { TokenDocument } from "./documents/token.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { canvas, game, getDocumentClass, ui } from "./globals.ts";
import { notices } from "./screen/notifications.ts";
import { setTheme } from "./screen/screen.ts";
import { setOwnTargets, type Token } from "./screen/token.ts";
import { mergeObject } from "./utils.ts";

async function need<T extends Document>(uuid: string): Promise<T> {
  const document = await fromUuid(uuid);
  if (!document) throw new Error(`${uuid} does not exist`);
  return document as T;
}

function onBoard(uuid: string): Token {
  const token = (fromUuidSync(uuid) as TokenDocument | null)?.object;
  if (!token) throw new Error(`${uuid} is not a token on the board`);
  return token;
}

async function findInPacks(documentName: string, name: string): Promise<string> {
  const packs = game.packs.filter((pack) => pack.documentName === documentName);
  const found = packs.flatMap((pack) => pack.index.getName(name) ?? [])[0];
  if (!found) throw new Error(`No pack has the ${documentName} "${name}"`);
  return String(found.uuid);
}

async function create(documentName: string, from: Data | string, changes: Data, parent?: Document): Promise<string> {
  const data =
    typeof from === "string" ? game.actors.fromCompendium(await need(await findInPacks(documentName, from))) : from;
  const whole = mergeObject(mergeObject({}, data), changes);
  const created = await getDocumentClass(documentName).create(whole, { parent });
  if (!created) throw new Error(`The ${documentName} was not created: ${notices.at(-1)?.message}`);
  return created.uuid;
}

export const controls: Omit<Controls, "ready"> = {
  idle,
  queueDice,
  unusedDice,
  notices,
  animations,
  holdAnimations,
  setTheme,
  findInPacks,
  setManualDice: (on) => void (manualDice.on = on),
  showTab: (tab) => ui.sidebar.changeTab(tab),

  async read(uuid, path) {
    const document = await need(uuid);
    const value = path ? getProperty(document, path) : document._source;
    const json = JSON.stringify(value, (_key, each: unknown) => (each instanceof Set ? [...each] : each));
    return value === undefined ? undefined : (JSON.parse(json) as unknown);
  },
  update: async (uuid, changes) => {
    await (await need(uuid)).update(changes);
  },
  remove: async (uuid) => {
    await (await need(uuid)).delete();
  },

  async openSheet(uuid) {
    const document = await need(uuid);
    const { sheet } = (document instanceof TokenDocument ? document.actor : null) ?? document;
    await sheet.render({ force: true });
    return sheet.id;
  },
  openHud: async (uuid) => {
    onBoard(uuid).control();
    await canvas.hud?.token.bind(onBoard(uuid));
  },
  target: (uuids) => setOwnTargets(uuids.map((uuid) => onBoard(uuid).id)),
  select(uuids) {
    canvas.tokens?.releaseAll();
    for (const uuid of uuids) onBoard(uuid).control({ releaseOthers: false });
  },

  addActor: (from, changes) => create("Actor", from, changes),
  addItem: async (actor, from, changes) => create("Item", from, changes, actor ? await need(actor) : undefined),

  async addToken(actorUuid, { column, row = 2, ...data }) {
    const scene = game.scenes.active;
    if (!scene) throw new Error("No scene is active");
    const { size } = scene.grid;
    const at = { x: Number(column ?? scene.tokens.size + 2) * size, y: Number(row) * size };
    const draft = await (await need<Actor>(actorUuid)).getTokenDocument({ ...at, ...data });
    const [token] = (await scene.createEmbeddedDocuments("Token", [draft])) as TokenDocument[];
    if (!token?.actor) throw new Error("The token was not created");
    return { uuid: token.uuid, id: token.id, actorUuid: token.actor.uuid };
  },

  async addCombat(tokenUuids) {
    const combat = (await getDocumentClass("Combat").create({ active: true })) as Combat;
    await TokenDocument.createCombatants(await Promise.all(tokenUuids.map(need<TokenDocument>)), { combat });
    return combat.uuid;
  },
};
