import { applyPatch, deepClone, getProperty, type Data, type Source } from "../../shared/data.ts";
import { EMBEDDED, OWNER, ownershipLevel } from "../../shared/structure.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { CONST } from "../constants.ts";
import { DataModel, DataModelValidationError, TypeDataModel, type ModelContext } from "../data/model.ts";
import { DELETE, normalise, overwrite } from "../data/patch.ts";
import { configOf, game, getDocumentClass, loading, mode } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { DocumentCollection, EmbeddedCollection } from "./collections.ts";
import { ForeignField, TypeDataField } from "./fields.ts";
import { sheetClassFor } from "./sheet-registry.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./writes.ts";

/** How many times each document has been brought up to date. */
export const revisions = new WeakMap<Document, number>();
const based = new WeakSet<Document>();
const sheets = new WeakMap<Document, ApplicationV2>();

export class Document extends DataModel {
  static documentName = "";
  declare parent: Document | null;
  declare pack: string | null;
  declare collections: Record<string, EmbeddedCollection>;
  declare apps: Record<string, ApplicationV2>;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data | undefined;
  declare flags: Data;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes?.[this.documentName] ?? {})];
  }
  static get metadata(): Data {
    return { name: this.documentName, label: this.documentName, embedded: EMBEDDED[this.documentName] ?? {} };
  }
  static defaultName({ type }: { type?: string } = {}): string {
    return game.i18n.localize(configOf(this.documentName).typeLabels[type ?? ""] ?? this.documentName);
  }
  static createDocuments(data: (Data | Document)[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data: Data | Document, operation: Operation = {}): Promise<Document | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? (created as unknown as Document) : created[0];
  }
  static async fromDropData(data: { uuid?: string; data?: Data }): Promise<Document> {
    const { fromUuid } = globalThis as unknown as { fromUuid: (uuid?: string) => Promise<Document | null> };
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop does not name a ${this.documentName}`);
    return document;
  }

  get id(): string {
    return this._id;
  }
  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get isEmbedded(): boolean {
    return this.parent !== null && EMBEDDED[this.parent.documentName]?.[this.documentName] !== undefined;
  }
  /** The UUID without a compendium's prefix. */
  get path(): string {
    return `${this.parent ? `${this.parent.path}.` : ""}${this.documentName}.${this.id}`;
  }
  get uuid(): string {
    return this.pack ? `Compendium.${this.pack}.${this.path}` : this.path;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get compendium(): DocumentCollection | undefined {
    return game.packs.get(this.pack);
  }
  get collection(): DocumentCollection | undefined {
    if (this.isEmbedded) return this.parent?.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get permission(): number {
    return game.user.isGM ? OWNER : this.getUserLevel(game.user);
  }
  get sheet(): ApplicationV2 {
    const sheet = sheets.get(this) ?? new (sheetClassFor(this))({ document: this });
    sheets.set(this, sheet);
    return sheet;
  }
  private get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure(context: ModelContext): void {
    const pack = context.pack ?? this.parent?.pack ?? null;
    Object.defineProperties(this, { pack: { value: pack }, collections: { value: {} }, apps: { value: {} } });
  }

  protected override _check(source: Data): void {
    super._check(source);
    const field = this.schema.get("system");
    const Model = field instanceof TypeDataField ? field.modelFor(source.type) : undefined;
    const faults = Model?.schema.faults(source.system, "system") ?? [];
    if (faults.length > 0)
      throw new DataModelValidationError(`${this.documentName} validation errors:\n  ${faults.join("\n  ")}`);
    Model?.validateJoint(source.system as Data);
  }

  /** An embedded document is prepared by its parent. */
  override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    for (const [name, field] of this.schema.entries()) {
      if (field instanceof ForeignField)
        Object.defineProperty(this, name, { get: () => field.lookUp(this._source[name]) });
    }
    if (loading.documentsReady && !context.cleaned) this._safePrepareData();
  }

  _receive(source: Source, context: ModelContext = {}): void {
    this._source = context.cleaned
      ? source
      : (overwrite(this._source, this._initializeSource(deepClone(source), context)) as Data);
    revisions.set(this, (revisions.get(this) ?? 0) + 1);
    this._initialize(context);
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`preparing ${this.uuid}`, error as Error);
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    based.delete(this);
    this.prepareBaseData();
    if (!based.has(this)) throw new Error(`${this.constructor.name}#prepareBaseData must call super`);
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {
    based.add(this);
  }
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  getUserLevel(user: User = game.user): number {
    if (this.pack) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
    return this.isEmbedded && this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this._source, user.id);
  }
  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission as "OWNER"];
    const level = user.isGM ? OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: User, _action: string, _data?: Data): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as typeof Document;
    return (
      await implementation.updateDocuments([{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as typeof Document;
    return (await implementation.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }
  async deleteDialog(): Promise<Document | false | undefined> {
    const { foundry } = globalThis as unknown as { foundry: Data };
    const dialog = getProperty(foundry, "applications.api.DialogV2") as { confirm(options: Data): Promise<unknown> };
    const sure = await dialog.confirm({ window: { title: `Delete ${this.name}` }, content: "<p>Are you sure?</p>" });
    return sure ? this.delete() : false;
  }
  override clone(changes: Data = {}, { keepId, save, ...context }: ModelContext = {}): Document {
    const data = applyPatch({ ...this.toObject(), _id: keepId ? this.id : null }, normalise(changes));
    const place = { parent: this.parent, pack: this.pack, ...context };
    const Class = this.constructor as typeof Document;
    return save
      ? (Class.create(data, { ...place, keepId } as Operation) as unknown as Document)
      : new Class(data, place);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  createEmbeddedDocuments(
    name: string,
    data: (Data | Document)[] = [],
    operation: Operation = {},
  ): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, {
      ...operation,
      parent: this,
      pack: this.pack,
    });
  }
  updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, {
      ...operation,
      parent: this,
      pack: this.pack,
    });
  }
  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, {
      ...operation,
      parent: this,
      pack: this.pack,
    });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${checkScope(scope)}.${key}`]: value });
  }
  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${checkScope(scope)}.${key}`;
    return this.update(mode.generation >= 14 ? { [path]: DELETE } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.typeModel?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}

function checkScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
