import { applyPatch, deepClone, equal, isPlain, type Data, type Source } from "../shared/data.ts";
import type { Manifest, Pack, SavedWorld, WriteRequest, Written } from "../shared/protocol.ts";
import { EMBEDDED, applyDelta, children, steps } from "../shared/structure.ts";
import { checkWrite, type Attempt } from "./permissions.ts";

function need(list: Source[], documentName: string, id: string): Source {
  const found = list.find((each) => each._id === id);
  if (!found) throw new Error(`${documentName} "${id}" does not exist!`);
  return found;
}

/** A parent's update merges its embedded collections by id. */
function patchDocument(documentName: string, source: Source, patch: Source): void {
  const own: Data = { ...patch };
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of (patch[field] ?? []) as Source[]) {
      const stored = children(source, field).find((each) => each._id === child._id);
      if (stored) patchDocument(childName, stored, child);
      else children(source, field).push(deepClone(child));
    }
    delete own[field];
  }
  applyPatch(source, own);
}

/** Stores in a token's delta what a write did to its actor. */
function recordDelta(token: Source, base: Source, before: Source, after: Source, patch: Data): void {
  const delta = (isPlain(token.delta) ? token.delta : (token.delta = {})) as Data;
  const { _id, items: _items, effects: _effects, ...own } = patch;
  applyPatch(delta, own);
  for (const field of ["items", "effects"]) {
    const kept = new Map(children(delta, field).map((each) => [each._id, each]));
    const earlier = new Map(children(before, field).map((each) => [each._id, each]));
    for (const each of children(after, field)) {
      if (!equal(each, earlier.get(each._id))) kept.set(each._id, each);
      earlier.delete(each._id);
    }
    for (const id of earlier.keys()) {
      if (children(base, field).some((each) => each._id === id)) kept.set(id, { _id: id, _tombstone: true });
      else kept.delete(id);
    }
    delta[field] = [...kept.values()];
  }
}

/** The documents of one world, and the only code that changes them. */
export class World {
  readonly documents: Record<string, Source[]>;
  readonly packs: Pack[];
  readonly #manifest: Manifest;

  constructor(saved: SavedWorld, systemPacks: Pack[], manifest: Manifest) {
    this.documents = deepClone(saved.documents);
    this.packs = deepClone([...systemPacks, ...saved.packs]);
    this.#manifest = manifest;
  }

  save(): SavedWorld {
    const packs = this.packs.filter((pack) => pack.metadata.packageType === "world");
    return deepClone({ documents: this.documents, packs });
  }

  find = (documentName: string, id: unknown): Source | undefined =>
    this.documents[documentName]?.find((each) => each._id === id);

  pack(id: string): Pack {
    const pack = this.packs.find((each) => each.metadata.id === id);
    if (!pack) throw new Error(`There is no compendium "${id}"`);
    return pack;
  }

  write(request: WriteRequest, user: Source): Written {
    const { action, documentName, entries } = request;
    const path = steps(request.parent);
    const pack = request.pack ? this.pack(request.pack) : null;
    if (pack?.locked) throw new Error(`You may not ${action} documents in the locked compendium "${request.pack}"`);

    const top = pack?.documents ?? (this.documents[path[0]?.[0] ?? documentName] ??= []);
    const parents: Attempt["parents"] = [];
    let record: ((patch: Data) => void) | undefined;
    const listOf = (name: string): Source[] => {
      const parent = parents.at(-1);
      if (!parent) return top;
      if (parent.documentName === "Token" && name === "Actor") {
        const base = need(this.documents.Actor ?? [], "Actor", String(parent.source.actorId));
        const before = applyDelta(base, parent.source.delta as Data | null);
        const after = deepClone(before);
        record = (patch) => recordDelta(parent.source, base, before, after, patch);
        return [after];
      }
      const field = EMBEDDED[parent.documentName]?.[name];
      if (!field) throw new Error(`${name} is not embedded in ${parent.documentName}`);
      return children(parent.source, field);
    };
    for (const [name, id] of path) parents.push({ documentName: name, source: need(listOf(name), name, id) });
    const list = listOf(documentName);

    for (const entry of entries) {
      if (action === "create" && list.some((each) => each._id === entry._id)) {
        throw new Error(`The _id [${entry._id}] already exists within the ${documentName} collection`);
      }
      const document = action === "create" ? entry : need(list, documentName, entry._id);
      checkWrite({ user, request, entry, document, parents, find: this.find }, this.#manifest);
    }
    for (const entry of entries) {
      if (action === "create") list.push(deepClone(entry));
      else if (action === "update") patchDocument(documentName, need(list, documentName, entry._id), entry);
      else list.splice(list.indexOf(need(list, documentName, entry._id)), 1);
    }
    record?.(documentName === "Actor" ? (entries[0] ?? {}) : {});

    const roots = parents[0] ? [parents[0].source] : top.filter(({ _id }) => entries.some((each) => each._id === _id));
    return { ...request, userId: user._id, roots };
  }
}
