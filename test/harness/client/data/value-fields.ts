import { deepClone, isPlain, type Data } from "../../shared/data.ts";
import { DataField } from "./field.ts";

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }
  override clean(value: unknown, options?: { source?: Data }): unknown {
    return super.clean(value === "" && this.nullable ? null : value, options);
  }
  protected override _cast(value: unknown): number {
    return Number(value);
  }
  protected override _cleanType(value: unknown): number {
    const rounded = this.integer ? Math.round(value as number) : (value as number);
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, rounded));
  }
  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this._checkChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (options.choices) Object.assign(this, { blank: options.blank ?? false, nullable: options.nullable ?? false });
  }
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }
  override clean(value: unknown, options?: { source?: Data }): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text === "" && !this.blank && this.nullable) return null;
    return super.clean(text, options);
  }
  protected override _empty(): unknown {
    return this.blank ? "" : undefined;
  }
  protected override _cast(value: unknown): string {
    return String(value);
  }
  protected override _validateType(value: unknown): void {
    if (value !== "") return this._checkChoice(value);
    if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends ColorField {
  declare categories: string[] | undefined;

  constructor(options: Data = {}) {
    super(options);
    if (!this.categories?.length) throw new Error("A FilePathField needs its categories");
  }
  protected override _validateType(value: unknown): void {
    if (value === "") return super._validateType(value);
    if (!/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|webm|mp4|mp3|ogg|wav)(\?.*)?$/i.test(String(value))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  protected override _cast(value: unknown): string {
    return String((value as { _id?: string })._id ?? value);
  }
  protected override _validateType(value: unknown): void {
    if (!/^[A-Za-z0-9]{16}$/.test(String(value))) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  protected override _validateType(value: unknown): void {
    if (value === "") return super._validateType(value);
    const match = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:[A-Z]\w+\.[A-Za-z0-9]{16}\.)*([A-Z]\w+)\.[A-Za-z0-9]{16}$/.exec(
      String(value),
    );
    if (!match) throw new Error("must be a valid UUID");
    if (this.type && match[1] !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _validateType(value: unknown): void {
    JSON.parse(value as string);
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _empty(): unknown {
    return {};
  }
  protected override _cast(value: unknown): unknown {
    const model = value as { toObject?: () => Data };
    if (typeof model.toObject === "function") return model.toObject();
    return isPlain(value) ? value : {};
  }
  override initialize(value: unknown, _model?: unknown): unknown {
    return deepClone(value);
  }
}
