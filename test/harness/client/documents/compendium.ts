import { getProperty, setProperty, type Data, type Source } from "../../shared/data.ts";
import type { Pack, PackMetadata } from "../../shared/protocol.ts";
import { Collection } from "../collection.ts";
import { ask } from "../connection.ts";
import { game } from "../globals.ts";
import { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";

const INDEXED = ["_id", "name", "type", "img", "folder", "sort"];

export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Source>();
  readonly folders: Collection<Source>;
  locked: boolean;

  constructor({ metadata, locked, documents, folders }: Pack) {
    super(metadata.type);
    this.metadata = metadata;
    this.locked = locked;
    this.folders = new Collection(folders.map((folder) => [folder._id, { ...folder, id: folder._id }]));
    for (const source of documents) this.#addToIndex(source, []);
  }

  static async createCompendium({
    label,
    type,
    name = label.toLowerCase().replace(/\W+/g, "-"),
  }: {
    label: string;
    type: string;
    name?: string;
  }): Promise<unknown> {
    const metadata: PackMetadata = {
      id: `world.${name}`,
      name,
      label,
      type,
      path: `packs/${name}`,
      packageName: "world",
      packageType: "world",
    };
    await ask({ kind: "configurePack", metadata, locked: false });
    return game.packs.get(metadata.id);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return this.metadata.label;
  }
  get visible(): boolean {
    return game.user.isGM || !["NONE", "LIMITED"].includes(this.metadata.ownership?.PLAYER ?? "OBSERVER");
  }
  protected override get context(): Data {
    return { pack: this.collection };
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  override receive(source: Source): void {
    this.#addToIndex(source, []);
    super.receive(source);
  }

  override delete(id: string): boolean {
    this.index.delete(id);
    return super.delete(id);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#read()) this.#addToIndex(source, fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** The query matches by equality, or with `key__in` by a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const sources = (await this.#read()).filter(matches);
    for (const source of sources) if (!this.has(source._id)) this.receive(source);
    return sources.flatMap((source) => this.get(source._id) ?? []);
  }

  importDocument(document: Document): Promise<Document | undefined> {
    return this.documentClass.create(document.toObject(), { pack: this.collection });
  }

  async configure({ locked = this.locked }: { locked?: boolean }): Promise<void> {
    await ask({ kind: "configurePack", metadata: this.metadata, locked });
  }

  /** Shows the pack in the sidebar. */
  render(): void {
    window.harness.showTab("compendium");
    document.querySelector(`#compendium [data-pack="${this.collection}"]`)?.setAttribute("open", "");
  }

  #read(): Promise<Source[]> {
    return ask<Source[]>({ kind: "readPack", pack: this.collection });
  }

  #addToIndex(source: Source, fields: string[]): void {
    const entry = this.index.get(source._id) ?? {
      _id: source._id,
      uuid: this.getUuid(source._id),
      pack: this.collection,
    };
    for (const path of [...INDEXED, ...fields]) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, value);
    }
    this.index.set(source._id, entry);
  }
}
