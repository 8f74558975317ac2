import type { Data } from "../../shared/data.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm, termClasses, type DiceTerm, type Evaluation } from "./terms.ts";

/** Evaluates terms in order, and stays synchronous unless one of them has to wait. */
export function evaluateTerms(terms: RollTerm[], options: Evaluation): void | Promise<void> {
  for (const [index, term] of terms.entries()) {
    const result = term._evaluated ? term : term.evaluate(options);
    if (result instanceof Promise) return result.then(() => evaluateTerms(terms.slice(index + 1), options));
  }
}

/** The value of evaluated terms, with multiplication first. */
export function sumTerms(terms: RollTerm[]): number {
  let [sum, product, sign, operator] = [0, 0, 1, "+"];
  let wantsValue = true;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (!wantsValue) [operator, wantsValue] = [term.operator, true];
      else if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") throw new Error(`The operator ${term.operator} has nothing before it`);
      continue;
    }
    if (!wantsValue) throw new Error(`An operator is missing before ${term.formula}`);
    const value = sign * Number(term.total);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
    [sign, wantsValue] = [1, false];
  }
  if (wantsValue && terms.length > 0) throw new Error("The formula ends with an operator");
  return sum + product;
}

export const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .replace(/ +/g, " ")
    .trim();

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "terms"];
  term: string;
  terms: RollTerm[];

  constructor(data: { term: string; terms?: Data[]; options?: Data }) {
    super(data);
    this.term = data.term;
    this.terms = data.terms?.map((each) => RollTerm.fromData(each)) ?? parseFormula(data.term);
  }
  override get expression(): string {
    return `(${this.term})`;
  }
  override get total(): number {
    return sumTerms(this.terms);
  }
  override get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }
  override get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => term.dice);
  }
  override evaluate(options: Evaluation = {}): this | Promise<this> {
    this._evaluated = true;
    return evaluateTerms(this.terms, options)?.then(() => this) ?? this;
  }
}
termClasses.ParentheticalTerm = ParentheticalTerm;

function closingBracket(text: string): number {
  for (let index = 0, depth = 0; index < text.length; index++) {
    if (text[index] === "(") depth++;
    if (text[index] === ")" && --depth === 0) return index;
  }
  throw new Error(`A bracket is not closed in "${text}"`);
}

function firstTerm(text: string): [term: RollTerm, length: number] {
  const dice = /^(\d*)d(\d+)((?:[a-z]+\d*)*)/i.exec(text);
  if (dice) {
    const modifiers = dice[3]?.toLowerCase().match(/[a-z]+\d*/g) ?? [];
    return [new Die({ number: Number(dice[1] || 1), faces: Number(dice[2]), modifiers }), dice[0].length];
  }
  const number = /^\d+(\.\d+)?/.exec(text);
  if (number) return [new NumericTerm({ number: Number(number[0]) }), number[0].length];
  if (/^[-+*/]/.test(text)) return [new OperatorTerm({ operator: text.charAt(0) }), 1];
  if (!text.startsWith("(")) throw new Error(`The harness cannot read "${text}" as a roll formula`);
  const end = closingBracket(text);
  return [new ParentheticalTerm({ term: text.slice(1, end) }), end + 1];
}

export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  for (let rest = formula.trim(); rest;) {
    const [term, length] = firstTerm(rest);
    const flavor = /^\[([^\]]*)\]/.exec(rest.slice(length));
    if (flavor) term.options.flavor = flavor[1];
    terms.push(term);
    rest = rest.slice(length + (flavor?.[0].length ?? 0)).trimStart();
  }
  return terms;
}
