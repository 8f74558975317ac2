import { deepClone, type Data } from "../../shared/data.ts";
import type { DataModel } from "./model.ts";

/** The base of every field: how a stored value is defaulted, cleaned, validated and brought to life. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices: unknown;
  declare label: string;
  declare hint: string;
  readonly options: Data;
  name = "";
  parent: DataField | undefined;

  constructor(options: Data = {}) {
    this.options = options;
    const { validate: _validate, ...own } = options;
    Object.assign(this, (this.constructor as typeof DataField)._defaults, own);
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The allowed values and their labels, or null where any value is allowed. */
  get allowed(): Data | null {
    const choices: unknown = typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (Array.isArray(choices)) return Object.fromEntries(choices.map((choice) => [choice, choice])) as Data;
    return (choices as Data | undefined) ?? null;
  }

  getInitialValue(source: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** `initial` replaces undefined, and null only where the field is not nullable. */
  clean(value: unknown, options: { source?: Data } = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source ?? {});
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  /** What is wrong with a cleaned value, as sentences. */
  faults(value: unknown, path: string): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
      if (this._validateType(value) === false || custom?.(value, {}) === false)
        return [`${path}: is not a valid value`];
    } catch (error) {
      return [`${path}: ${(error as Error).message}`];
    }
    return this._innerFaults(value, path);
  }

  validate(value: unknown): { message: string } | undefined {
    const faults = this.faults(value, this.fieldPath);
    return faults.length > 0 ? { message: faults.join("\n") } : undefined;
  }

  initialize(value: unknown, _model: DataModel | null): unknown {
    return value;
  }

  getField(_path: string | string[]): DataField | undefined {
    return undefined;
  }

  /** Lets the models inside a value migrate it. */
  migrateSource(_source: Data, _value: unknown): void {}

  protected _empty(): unknown {
    return undefined;
  }
  protected _cast(value: unknown): unknown {
    return value;
  }
  protected _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }
  protected _validateType(_value: unknown): boolean | void {}
  protected _innerFaults(_value: unknown, _path: string): string[] {
    return [];
  }

  protected _checkChoice(value: unknown): void {
    const { allowed } = this;
    if (allowed && !Object.hasOwn(allowed, String(value))) throw new Error(`${String(value)} is not a valid choice`);
  }
}
