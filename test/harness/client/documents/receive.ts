/** Every client's half of a write: take in the new state, then fire the events. */
import type { Written } from "../../shared/protocol.ts";
import { EMBEDDED, steps } from "../../shared/structure.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

/** The parts of the screen that redraw after any write. */
export const afterWrite: ((written: Written) => void)[] = [];

export function childOf(
  parent: Document | null,
  documentName: string,
  id: string,
  pack: string | null,
): Document | undefined {
  if (!parent) return (pack ? game.packs.get(pack) : game.collections.get(documentName))?.get(id, { invalid: true });
  if (parent.documentName !== "Token") return parent.getEmbeddedCollection(documentName).get(id, { invalid: true });
  const token = parent as TokenDocument;
  if (token.actorLink) throw new Error(`${token.uuid} is linked, so it has no actor of its own`);
  return token.actor?.id === id ? token.actor : undefined;
}

export function atPath(path: string, pack: string | null): Document | null {
  let document: Document | null = null;
  for (const [name, id] of steps(path)) {
    document = childOf(document, name, id, pack) ?? null;
    if (!document || (!document.parent && !document.collection?.has(id))) return null;
  }
  return document;
}

function guarded(what: string, event: () => void): void {
  try {
    event();
  } catch (error) {
    Hooks.onError(what, error as Error);
  }
}

function takeIn({ action, documentName, parent, pack, entries, roots }: Written): void {
  const rootName = steps(parent)[0]?.[0] ?? documentName;
  const collection = pack ? game.packs.get(pack) : game.collections.get(rootName);
  if (action === "delete" && !parent) for (const { _id } of entries) collection?.delete(_id);
  for (const root of roots) collection?.receive(root);
  if (rootName !== "Actor" && rootName !== "Scene") return;
  for (const scene of game.scenes) for (const token of scene.tokens) token.refreshActor();
  for (const combat of game.combats) combat.reset();
}

export function receiveWrite(written: Written): Document[] {
  const { action, documentName, pack, entries, userId } = written;
  const find = () => {
    const parent = atPath(written.parent, pack);
    return entries.map(({ _id }) => (written.parent && !parent ? undefined : childOf(parent, documentName, _id, pack)));
  };
  const doomed = action === "delete" ? find() : null;
  takeIn(written);
  const found = doomed ?? find();
  const documents = found.filter((each) => each !== undefined);
  const parent = documents[0]?.parent ?? null;
  const options = { ...written.options, action, parent, pack };

  entries.forEach((entry, index) => {
    const document = found[index];
    if (!document) return;
    guarded(`${action} of ${document.uuid}`, () => {
      if (action === "create") document._onCreate(entry, options, userId);
      else if (action === "update") document._onUpdate(entry, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  });

  const field = parent && EMBEDDED[parent.documentName]?.[documentName];
  const event = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let above = field ? parent : null; above; above = above.parent) {
    const ancestor = above;
    guarded(event, () => ancestor[event](parent, field, documents, details, options, userId));
    if (written.options.render !== false) ancestor.render(false, { renderContext: `${action}${field}` });
  }
  for (const redraw of afterWrite) redraw(written);
  return documents;
}
