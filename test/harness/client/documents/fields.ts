/** The fields that only core's documents use. */
import { isPlain, randomID, type Data, type Source } from "../../shared/data.ts";
import { DataField } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/value-fields.ts";
import { configOf, game, getDocumentClass } from "../globals.ts";
import { EmbeddedCollection } from "./collections.ts";
import type { Document } from "./document.ts";

/** `system`: a plain object, or the model registered for the document's sub-type. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }
  modelFor(type: unknown): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[(type as string | undefined) ?? "base"];
  }
  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) this.modelFor(source.type)?.migrateDataSafe(value);
  }
  override initialize(value: unknown, owner?: unknown): unknown {
    const parent = owner as Document;
    const Model = this.modelFor(parent._source.type);
    return Model ? new Model(value as Data, { parent, cleaned: true }) : super.initialize(value);
  }
  protected override _cleanType(value: unknown, { source }: { source?: Data }): unknown {
    return this.modelFor(source?.type)?.cleanData(value as Data) ?? value;
  }
}

export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }
  override migrateSource(_source: Data, value: unknown): void {
    if (Array.isArray(value))
      for (const each of value) if (isPlain(each)) getDocumentClass(this.documentName).migrateDataSafe(each);
  }
  override initialize(value: unknown, owner: DataModel | null): EmbeddedCollection {
    const parent = owner as Document;
    const collection = (parent.collections[this.name] ??= new EmbeddedCollection(this.documentName, parent));
    collection.adopt(value as Source[]);
    return collection;
  }
  protected override _cleanType(value: unknown): Data[] {
    return Array.from(value as Iterable<Data & Partial<DataModel>>, (each) => {
      const source = each.toObject?.() ?? each;
      return getDocumentClass(this.documentName).cleanData({ ...source, _id: source._id ?? randomID() });
    });
  }
}

/** An id that reads as the world document it names. */
export class ForeignField extends DocumentIdField {
  readonly documentName: string;

  constructor(documentName: string, options: Data = {}) {
    super(options);
    this.documentName = documentName;
  }
  lookUp(id: unknown): Document | null {
    return game.collections.get(this.documentName)?.get(id) ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const count = (initial: number | null = 0): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial });
export const picture = (initial: string | null = null): FilePathField =>
  new FilePathField({ categories: ["IMAGE"], initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });

export function common(): Schema {
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

/** What documents in a sidebar directory share. */
export function listed(): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { ...common(), name: requiredName(), folder: new ForeignField("Folder"), sort: count(), ownership };
}

export function typed(documentName: string, initial?: string): Schema {
  return { type: new StringField({ required: true, blank: false, initial }), system: new TypeDataField(documentName) };
}
