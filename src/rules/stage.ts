import { applyEffect, type Roster } from "./apply.ts";
import type { DiceAsk, Driver, Question } from "./asks.ts";
import { type Blow, STEPS } from "./blow.ts";
import { sumOf, type Term } from "./bonuses.ts";
import type { Bout, Halt } from "./bout.ts";
import { copyBlow } from "./copies.ts";
import { type Formula, writeDice } from "./dice.ts";
import type { Effect } from "./effects.ts";
import type { Fact, Sum } from "./facts.ts";
import type { Cast, Fighter } from "./fighter.ts";
import type { Play, Ruling, Told } from "./play.ts";
import type { Rules } from "./slots.ts";

/** Unwinds a step that cannot go on. */
export class Halted extends Error {
  readonly halt: Halt;

  constructor(halt: Halt) {
    super(halt.kind);
    this.halt = halt;
  }
}

const NO_TERMS: readonly Term[] = [];

/** The working state of one run of a play. It can take back the step in progress. */
export class Stage implements Bout, Roster {
  readonly rules: Rules;
  readonly blows: Blow[];
  readonly told: Told[];
  readonly effects: Effect[] = [];
  readonly changed = new Map<string, Fighter>();

  private readonly rulings: readonly Ruling[];
  private readonly cast: Cast;
  private readonly driver: Driver;
  private index = -1;
  private asked: string[] = [];
  private blowBefore: Blow | undefined;
  /** What each change of this step has replaced. */
  private replaced: [id: string, was: Fighter | undefined][] = [];
  private blowsBefore = 0;
  private toldBefore = 0;
  private effectsBefore = 0;

  constructor(rules: Rules, play: Play, cast: Cast, driver: Driver) {
    this.rules = rules;
    this.blows = [...play.blows];
    this.told = [...play.told];
    this.rulings = play.rulings;
    this.cast = cast;
    this.driver = driver;
  }

  /** Starts a step of a blow, or of the act for -1, and gives the copy of the blow that the step may change. */
  begin(index: number): Blow | undefined {
    this.index = index;
    if (this.asked.length > 0) this.asked = [];
    if (this.replaced.length > 0) this.replaced = [];
    this.blowsBefore = this.blows.length;
    this.toldBefore = this.told.length;
    this.effectsBefore = this.effects.length;
    this.blowBefore = index < 0 ? undefined : this.blows[index];
    return this.blowBefore && (this.blows[index] = copyBlow(this.blowBefore));
  }

  takeBack(): void {
    this.blows.length = this.blowsBefore;
    this.told.length = this.toldBefore;
    this.effects.length = this.effectsBefore;
    if (this.blowBefore) this.blows[this.index] = this.blowBefore;
    for (const [id, was] of this.replaced.toReversed()) {
      if (was) this.changed.set(id, was);
      else this.changed.delete(id);
    }
  }

  find(id: string | null): Fighter | undefined {
    return id === null ? undefined : (this.changed.get(id) ?? this.cast(id));
  }

  fighter(id: string): Fighter {
    const fighter = this.find(id);
    if (!fighter) throw new Halted({ kind: "gone", id });
    return fighter;
  }

  put(fighter: Fighter): void {
    this.replaced.push([fighter.id, this.changed.get(fighter.id)]);
    this.changed.set(fighter.id, fighter);
  }

  die(purpose: string, by: string | null, sides: number, terms = NO_TERMS, advantage = false): Sum {
    const bonus = sumOf(terms);
    const key = this.keyFor(purpose);
    const count = advantage ? 2 : 1;
    const faces = this.faces({ key, purpose, by, count, sides, keep: advantage ? "highest" : "sum", bonus });
    const rolled = Math.max(faces[0] ?? 1, faces[count - 1] ?? 1);
    const dice = advantage ? `2d${sides}kh` : `1d${sides}`;
    return { dice, answers: [key], faces, rolled, terms, total: rolled + bonus };
  }

  roll(purpose: string, by: string | null, formula: Formula): Sum {
    const answers: string[] = [];
    const faces: number[] = [];
    let rolled = formula.fixed;
    for (const { count, sides, times } of formula.dice) {
      const key = this.keyFor(purpose);
      answers.push(key);
      for (const face of this.faces({ key, purpose, by, count, sides, keep: "sum", bonus: 0 })) {
        faces.push(face);
        rolled += face * times;
      }
    }
    const terms = formula.bonus === 0 ? NO_TERMS : [{ source: "formula", value: formula.bonus }];
    return { dice: writeDice(formula), answers, faces, rolled, terms, total: rolled + formula.bonus };
  }

  mightTake(by: string, option: string): boolean {
    return this.driver.mightTake?.(by, option) ?? true;
  }

  choose({ purpose, by, against, options, fallback }: Omit<Question, "key">): string {
    if (!options.some(({ key, refusal }) => key !== fallback && !refusal)) return fallback;
    const question: Question = { key: this.keyFor(`${purpose}Choice`), purpose, by, against, options, fallback };
    const answer = this.driver.choose(question);
    if (answer === undefined) throw new Halted({ kind: "choice", question });
    return options.some(({ key, refusal }) => key === answer && !refusal) ? answer : fallback;
  }

  apply(effect: Effect): void {
    this.effects.push(effect);
    applyEffect(this, effect);
  }

  tell(fact: Fact): void {
    this.told.push({ blow: this.index, fact });
  }

  follow(blow: Blow): void {
    for (const ruling of this.rulings) {
      if (ruling.blow !== this.blows.length) continue;
      blow.ruledPlace = ruling.place ?? null;
      blow.ruledDamage = ruling.damage ?? null;
      blow.ruledDefence = ruling.defence ?? 0;
    }
    this.blows.push(blow);
  }

  private faces(ask: DiceAsk): readonly number[] {
    const faces = this.driver.roll(ask);
    if (!faces) throw new Halted({ kind: "roll", ask });
    return faces;
  }

  /** Has no dots, which Foundry would expand if the key were stored as a property's name. */
  private keyFor(purpose: string): string {
    let earlier = 0;
    for (const asked of this.asked) if (asked === purpose) earlier++;
    this.asked.push(purpose);
    if (!this.blowBefore) return `act-${purpose}-${earlier}`;
    const step = STEPS[this.blowBefore.step];
    // Only the defence step repeats. Later dice keep their keys when a GM changes the defence.
    return `${this.index}-${step}${step === "defence" ? this.blowBefore.tried.length : 0}-${purpose}-${earlier}`;
  }
}
