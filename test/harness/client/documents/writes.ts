/** The initiating client's half of a write: cleaning, the `pre` events, and the request. */
import { deepClone, expandObject, isPlain, randomID, type Data, type Source } from "../../shared/data.ts";
import type { WriteRequest, Written } from "../../shared/protocol.ts";
import { EMBEDDED, OWNER } from "../../shared/structure.ts";
import { ask, track } from "../connection.ts";
import { normalise, patchFor } from "../data/patch.ts";
import { game, getDocumentClass, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";
import { childOf, receiveWrite } from "./receive.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
}

async function send(
  action: WriteRequest["action"],
  documentName: string,
  entries: Source[],
  operation: Operation,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  const { parent, pack, ...options } = operation;
  const write = {
    action,
    documentName,
    entries,
    options,
    parent: parent?.path ?? "",
    pack: pack ?? parent?.pack ?? null,
  };
  const written = await ask<Written | null>({ kind: "write", write }).catch((error: Error) => {
    ui.notifications.error(error.message, { console: false });
    throw error;
  });
  return written ? receiveWrite(written) : [];
}

/** Foundry reports invalid data and leaves that document out; the call itself resolves. */
function valid<T>(what: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    Hooks.onError(what, error as Error, { notify: "error" });
    return undefined;
  }
}

async function find(documentName: string, id: unknown, { parent, pack }: Operation): Promise<Document> {
  const fromPack = pack && !parent ? await game.packs.get(pack)?.getDocument(String(id)) : undefined;
  const document = fromPack ?? childOf(parent ?? null, documentName, String(id), pack ?? null);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

export async function createDocuments(
  Class: typeof Document,
  list: (Data | Document)[],
  given: Operation,
): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const entries: Source[] = [];
  for (const each of list) {
    const data = expandObject(isPlain(each) ? each : each.toObject());
    if (!operation.keepId) delete data._id;
    const place = { parent: operation.parent, pack: operation.pack };
    const document = valid(`creating a ${Class.documentName}`, () => new Class(data, place));
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preCreate${Class.documentName}`, document, data, operation, game.userId))
      continue;
    const source = document.toObject();
    if (isPlain(source.ownership) && !operation.parent) source.ownership[game.userId] ??= OWNER;
    const { id: systemId, version: systemVersion } = game.system;
    source._stats = { ...(source._stats as Data), coreVersion: game.release.version, systemId, systemVersion };
    entries.push({ ...source, _id: document.id ?? randomID() });
  }
  return send("create", Class.documentName, entries, operation);
}

/** `migrateData` sees partial updates too. Embedded collections are patched child by child. */
function cleanPatch(document: Document, changes: Data, onlyChanged: boolean): Data {
  const own = deepClone(changes);
  const nested: Data = {};
  for (const [name, field] of Object.entries(EMBEDDED[document.documentName] ?? {})) {
    const patches = ((own[field] ?? []) as Source[]).flatMap((each) => {
      const child = document.getEmbeddedDocument(name, each._id);
      if (!child)
        return [
          new (getDocumentClass(name))({ ...each, _id: each._id ?? randomID() }, { parent: document }).toObject(),
        ];
      const patch = cleanPatch(child, each, onlyChanged);
      return Object.keys(patch).length > 0 ? [{ ...patch, _id: child.id }] : [];
    });
    if (patches.length > 0) nested[field] = patches;
    delete own[field];
  }
  delete own._id;
  const typed = "type" in own || !document.schema.has("system") ? own : { ...own, type: document.type };
  const migrated = (document.constructor as typeof Document).migrateDataSafe(typed);
  if (typed !== own) delete migrated.type;
  return { ...patchFor(migrated, document._source, document._preview(migrated), onlyChanged), ...nested };
}

export async function updateDocuments(Class: typeof Document, updates: Data[], given: Operation): Promise<Document[]> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...given };
  const entries: Source[] = [];
  for (const update of updates) {
    const document = await find(Class.documentName, update._id, operation);
    const changes = normalise(update, operation.recursive);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preUpdate${Class.documentName}`, document, changes, operation, game.userId))
      continue;
    const patch = valid(`updating ${document.uuid}`, () =>
      cleanPatch(document, expandObject(changes), operation.diff !== false),
    );
    if (patch && Object.keys(patch).length > 0) entries.push({ ...patch, _id: document.id });
  }
  return send("update", Class.documentName, entries, operation);
}

export async function deleteDocuments(Class: typeof Document, ids: string[], given: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const all = operation.parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName);
  const entries: Source[] = [];
  for (const id of operation.deleteAll ? [...(all?.keys() ?? [])] : ids) {
    const document = await track(find(Class.documentName, id, operation));
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preDelete${Class.documentName}`, document, operation, game.userId)) continue;
    entries.push({ _id: id });
  }
  return send("delete", Class.documentName, entries, operation);
}
