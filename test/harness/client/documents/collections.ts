import { deepClone, type Data, type Source } from "../../shared/data.ts";
import { Collection } from "../collection.ts";
import { canvas, game, getDocumentClass } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Source>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected get context(): Data {
    return {};
  }

  getInvalid(id: string): T {
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return new this.documentClass(deepClone(source), { ...this.context, cleaned: false, strict: false }) as T;
  }

  override get(key: unknown, options: { strict?: boolean; invalid?: boolean } = {}): T | undefined {
    return options.invalid && this.invalidDocumentIds.has(key as string)
      ? this.getInvalid(key as string)
      : super.get(key, options);
  }

  override delete(id: string): boolean {
    this.invalidDocumentIds.delete(id);
    return super.delete(id);
  }

  /** Brings a document up to date with its stored source. One that fails validation drops out, as in Foundry. */
  receive(source: Source, known: T | undefined = this.get(source._id)): void {
    try {
      known?._receive(source, this.context);
      const document = known ?? (new this.documentClass(source, this.context) as T);
      if (document.isEmbedded) document.validate();
      this.set(source._id, document);
      this.invalidDocumentIds.delete(source._id);
    } catch (error) {
      super.delete(source._id);
      if (!this.invalidDocumentIds.has(source._id))
        Hooks.onError(`loading ${this.documentName} [${source._id}]`, error as Error);
      this.invalidDocumentIds.add(source._id);
      this.#invalid.set(source._id, source);
    }
  }

  get documentsByType(): Record<string, T[]> {
    const types = getDocumentClass(this.documentName).TYPES;
    return Object.fromEntries(types.map((type) => [type, this.filter((each) => each.type === type)]));
  }

  toObject(): Data[] {
    return this.map((each) => each.toObject());
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  readonly model: Document;

  constructor(documentName: string, parent: Document) {
    super(documentName);
    this.model = parent;
  }

  protected override get context(): Data {
    return { parent: this.model, pack: this.model.pack, cleaned: true };
  }

  /** Follows the parent's source, and keeps the documents that remain. */
  adopt(sources: Source[]): void {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) this.receive(source, known.get(source._id));
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  get folders(): Collection<Document> {
    const folders = game.folders.filter((folder) => folder.type === this.documentName);
    return new Collection(folders.map((folder) => [folder.id, folder]));
  }

  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const from = document as Partial<Document>;
    const { _id, sort: _sort, ownership: _ownership, ...data } = from.toObject?.() ?? deepClone(document as Data);
    if (from.pack) data._stats = { ...(data._stats as Data), compendiumSource: from.uuid };
    if (clearFolder || !game.folders.has(data.folder)) data.folder = null;
    return keepId ? { ...data, _id } : data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}`);
    const data = this.fromCompendium(document, options);
    return this.documentClass.create(new this.documentClass(data).clone(changes, { keepId: true }).toObject(), options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  /** The highest role first, then the lowest id. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
