import { deepClone, duplicate, getProperty, type Data } from "../../shared/data.ts";
import { renderTemplate } from "../apps/templates.ts";
import { applyVisibility, visibilityOption } from "../documents/chat-message.ts";
import { CONFIG, game, getDocumentClass } from "../globals.ts";
import { evaluateTerms, formulaOf, parseFormula, sumTerms } from "./formula.ts";
import { OperatorTerm, RollTerm, type DiceTerm, type Evaluation } from "./terms.ts";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = Roll.parse(formula, data);
    this._formula = formulaOf(this.terms);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }
  static create(formula: string, data?: Data, options?: Data): Roll {
    return new Roll.defaultImplementation(formula, data, options);
  }
  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) =>
      String((getProperty(data, path) as string | undefined) ?? missing ?? match),
    );
  }
  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }
  static getFormula(terms: RollTerm[]): string {
    return formulaOf(terms);
  }
  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < values.length)
      throw new Error("Roll.fromTerms needs terms that are all evaluated, or none");
    const roll = Object.assign(new this(formulaOf(terms), {}, options), { terms });
    return evaluated > 0 ? Object.assign(roll, { _evaluated: true, _total: sumTerms(terms) }) : roll;
  }

  /** A stored roll comes back as the registered class of its name, without its `data`. */
  static fromData(data: Data): Roll {
    const Class =
      data.class && data.class !== this.name ? CONFIG.Dice.rolls.find(({ name }) => name === data.class) : this;
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(String(data.formula), {}, deepClone(data.options as Data));
    roll.terms = (duplicate(data.terms) as Data[]).map((term) => RollTerm.fromData(term));
    return data.evaluated === false ? roll : Object.assign(roll, { _evaluated: true, _total: data.total });
  }
  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return formulaOf(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => term.dice);
  }
  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  #begin(): void {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    this.#begin();
    await evaluateTerms(this.terms, options);
    this._total = sumTerms(this.terms);
    return this;
  }

  evaluateSync(options: Evaluation = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    this.#begin();
    void evaluateTerms(this.terms, options);
    this._total = sumTerms(this.terms);
    return this;
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }
  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, deepClone(this.options));
  }
  reroll(options?: Evaluation): Promise<Roll> {
    return this.clone().evaluate(options);
  }
  resetFormula(): string {
    return (this._formula = this.formula);
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map(({ expression, total, faces, results }) => ({
      formula: expression,
      total,
      faces,
      rolls: results,
    }));
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { parts });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total: this.total,
    };
  }

  async render({ template = (this.constructor as typeof Roll).CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(String(template), await this._prepareChatRenderContext(options));
  }

  async toMessage(given: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const data = applyVisibility(
      { author: game.userId, content: String(this.total), ...given, rolls: [this] },
      visibilityOption(options),
    );
    const Message = getDocumentClass("ChatMessage");
    return options.create === false ? new Message(data).toObject() : Message.create(data);
  }
}
