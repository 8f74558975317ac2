import { applyPatch, deepClone, expandObject, getProperty, isPlain, type Data } from "../../shared/data.ts";
import { game } from "../globals.ts";
import type { DataField } from "./field.ts";
import { ArrayField, SchemaField, TypedObjectField, type Schema } from "./nested-fields.ts";
import { normalise, patchFor } from "./patch.ts";

export interface ModelContext extends Data {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is part of a parent's source, already cleaned and validated, and is shared with it. */
  cleaned?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

function plain(value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (isPlain(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
  if (typeof value === "object" && value !== null && Symbol.iterator in value)
    return Array.from(value as unknown[], plain);
  return value;
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const given = data instanceof DataModel ? data.toObject() : data;
    const source = context.cleaned ? given : this._initializeSource(expandObject(given), context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!context.cleaned && context.strict !== false) this.validate();
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  /** v13 relies on the change to the argument and v14 on the result, so they must be one object. */
  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source)
      throw new Error(`${this.name}.migrateData must change its argument and return it`);
    return source;
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return this.model.schema;
  }

  protected get model(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get invalid(): boolean {
    return this.schema.faults(this._source, "").length > 0;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initializeSource(data: Data, _context: ModelContext): Data {
    return this.model.cleanData(this.model.migrateDataSafe(data));
  }

  _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this._preview(normalise(changes));
    else this._check(this._source);
    return true;
  }

  protected _check(source: Data): void {
    const faults = this.schema.faults(source, "");
    if (faults.length > 0)
      throw new DataModelValidationError(`${this.model.name} validation errors:\n  ${faults.join("\n  ")}`);
    this.model.validateJoint(source);
  }

  /** The source as these changes would leave it. Throws if that is invalid. */
  _preview(changes: Data): Data {
    const after = this.model.cleanData(applyPatch(deepClone(this._source), changes));
    this._check(after);
    return after;
  }

  updateSource(given: Data = {}, options: { dryRun?: boolean; recursive?: boolean } = {}): Data {
    const changes = normalise(given, options.recursive);
    const after = this._preview(changes);
    const patch = patchFor(changes, this._source, after, true);
    if (options.dryRun) return patch;
    Object.assign(this._source, after);
    this._initialize();
    return patch;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(this.schema.keys().map((name) => [name, plain(getProperty(this, name))]));
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel {
    return new this.model(applyPatch(this.toObject(), normalise(changes)), { parent: this.parent, ...context });
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

/** Gives each field the label and hint at `<prefix>.FIELDS.<path>`. */
export function localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
  const visit = (field: DataField, path: string): void => {
    for (const prefix of prefixes) {
      for (const part of ["label", "hint"] as const) {
        const key = `${prefix}.FIELDS${path}.${part}`;
        if (game.i18n.has(key)) field[part] = game.i18n.localize(key);
      }
    }
    if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, `${path}.${name}`);
    if (field instanceof ArrayField || field instanceof TypedObjectField) visit(field.element, `${path}.element`);
  };
  visit(model.schema, "");
}
