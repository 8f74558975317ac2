import { isPlain, type Data } from "../../shared/data.ts";
import { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";
import { ObjectField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

function adopt<T extends DataField>(parent: DataField, name: string, field: T): T {
  if (!(field instanceof DataField)) throw new Error(`The field "${name}" is not a DataField`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another parent and may not be reused`);
  return Object.assign(field, { parent, name });
}

function descend(field: DataField | undefined, rest: string[]): DataField | undefined {
  return rest.length > 0 ? field?.getField(rest) : field;
}

const keysOf = (path: string | string[]): string[] => (typeof path === "string" ? path.split(".") : path);

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, adopt(this, name, field)]));
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }
  override getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = keysOf(path);
    return descend(this.get(name), rest);
  }
  override migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.entries()) field.migrateSource(value, value[name]);
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }
  protected override _empty(): unknown {
    return {};
  }
  protected override _cast(value: unknown): unknown {
    return (value as Partial<DataModel>).toObject?.() ?? (isPlain(value) ? value : {});
  }
  /** Keys outside the schema are dropped without a word. */
  protected override _cleanType(value: unknown): Data {
    const source = value as Data;
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      const inner = field.clean(source[name], { source });
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }
  protected override _innerFaults(value: unknown, path: string): string[] {
    return this.entries().flatMap(([name, field]) =>
      field.faults((value as Data)[name], path ? `${path}.${name}` : name),
    );
  }
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  override migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) this.model.migrateDataSafe(value);
  }
  override initialize(value: unknown, parent: DataModel | null): unknown {
    return isPlain(value) ? new this.model(value, { parent, cleaned: true }) : value;
  }
}

export class ArrayField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override getField(path: string | string[]): DataField | undefined {
    return descend(this.element, keysOf(path).slice(1));
  }
  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const each of value) this.element.migrateSource(source, each);
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((each) => this.element.initialize(each, model)) : value;
  }
  protected override _empty(): unknown {
    return [];
  }
  /** A form's `list.0.name` keys arrive as an object, and become the whole array. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [key, each] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = each;
    return Array.from(list);
  }
  protected override _cleanType(value: unknown): unknown[] {
    return (value as unknown[]).map((each) => this.element.clean(each));
  }
  protected override _innerFaults(value: unknown, path: string): string[] {
    const list = value as unknown[];
    if (list.length < (this.min ?? 0) || list.length > (this.max ?? Infinity)) return [`${path}: has the wrong length`];
    return list.flatMap((each, index) => this.element.faults(each, `${path}.${index}`));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => boolean | void) | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }
  override getField(path: string | string[]): DataField | undefined {
    return descend(this.element, keysOf(path).slice(1));
  }
  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) for (const each of Object.values(value)) this.element.migrateSource(source, each);
  }
  override initialize(value: unknown, model?: unknown): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, this.element.initialize(each, model as DataModel)]),
    );
  }
  protected override _cleanType(value: unknown): Data {
    const kept = Object.entries(value as Data).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, each]) => [key, this.element.clean(each)]));
  }
  protected override _innerFaults(value: unknown, path: string): string[] {
    return Object.entries(value as Data).flatMap(([key, each]) => this.element.faults(each, `${path}.${key}`));
  }
}
