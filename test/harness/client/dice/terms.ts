import type { Data } from "../../shared/data.ts";
import { CONFIG } from "../globals.ts";
import { unsupported } from "../strict.ts";
import { manualDice, takeQueued, takeTyped } from "./faces.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export const termClasses: Record<string, new (data: never) => RollTerm> = {};

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }
  static fromData(data: Data): RollTerm {
    const Term = termClasses[String(data.class)] ?? unsupported(`the roll term ${String(data.class)}`);
    return Object.assign(new Term(data as never), { _evaluated: data.evaluated ?? true });
  }
  get expression(): string {
    return "";
  }
  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get total(): number | string | undefined {
    return undefined;
  }
  get isDeterministic(): boolean {
    return true;
  }
  get dice(): DiceTerm[] {
    return [];
  }
  evaluate(_options: Evaluation = {}): this | Promise<this> {
    this._evaluated = true;
    return this;
  }
  toJSON(): Data {
    const Term = this.constructor as typeof RollTerm;
    const own = Term.SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key) as unknown]);
    return {
      class: Term.name,
      options: this.options,
      evaluated: this._evaluated,
      ...(Object.fromEntries(own) as Data),
    };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = Number(data.number);
  }
  override get expression(): string {
    return String(this.number);
  }
  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
    this._evaluated = true;
  }
  override get expression(): string {
    return ` ${this.operator} `;
  }
  override get total(): string {
    return ` ${this.operator} `;
  }
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor(
    data: { number?: number; faces?: number; modifiers?: string[]; results?: Result[]; options?: Data } = {},
  ) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }
  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get denomination(): string {
    return `d${this.faces}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }
  override get isDeterministic(): boolean {
    return false;
  }
  override get dice(): DiceTerm[] {
    return [this];
  }
  randomFace(): number {
    return takeQueued(this.faces) ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate(options: Evaluation = {}): this | Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const fixed = options.minimize ? 1 : options.maximize ? this.faces : undefined;
    if (fixed === undefined && manualDice.on && options.allowInteractive !== false) return this.#askForFaces();
    while (this.results.length < this.number) this.results.push({ result: fixed ?? this.randomFace(), active: true });
    return this.#finish();
  }

  async #askForFaces(): Promise<this> {
    while (this.results.length < this.number) this.results.push({ result: await takeTyped(this.faces), active: true });
    return this.#finish();
  }

  #finish(): this {
    for (const modifier of this.modifiers) {
      const [, kind, count] = /^(kh|kl|k|dh|dl|d)(\d*)$/.exec(modifier) ?? unsupported(`the dice modifier ${modifier}`);
      const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
      const ordered = kind === "kl" || kind === "dh" ? rising.reverse() : rising;
      const dropped = kind?.startsWith("k") ? Math.max(0, ordered.length - Number(count || 1)) : Number(count || 1);
      for (const result of ordered.slice(0, dropped)) Object.assign(result, { active: false, discarded: true });
    }
    this._evaluated = true;
    return this;
  }
}

export class Die extends DiceTerm {}

Object.assign(termClasses, { NumericTerm, OperatorTerm, DiceTerm, Die });
