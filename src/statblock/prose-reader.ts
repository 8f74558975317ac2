import type { Account, Span } from "./account.ts";
import { type BlockPower, type BlockSkill, STATBLOCK_LIMITS, type TraitList } from "./block.ts";
import { type Claim, STANDING } from "./claims.ts";
import { isProse, poolUnder, type Topic } from "./headings.ts";
import { IS_NOTHING } from "./labels.ts";
import { type Found, needsNoPercentage, powersIn, skillsIn } from "./lists.ts";
import { opensWithLimit } from "./qualifiers.ts";
import { proseOf } from "./scan.ts";
import { isCapitalised, leadOf, wordsIn } from "./sentences.ts";
import type { Line, Token, TokenOf } from "./token.ts";
import { regenerationIn, traitsOf } from "./traits.ts";

/** What is said under these is about something else, or is said in passing, unless it opens its line. */
const NO_TRAITS = new Set<Topic | null>(["spells", "psionics", "skills", "gear", "armour", "weapons", "other"]);
const OPENS_WITH_TRAIT =
  /^(?:notes?: )?(?:(?:[a-z ]{1,30} )?(?:s?he|it) (?:is|takes) |takes (?:half|double|no) |(?:immune|impervious|vulnerable|resistant) to |regenerates \d)/i;
const SEVERAL_SKILLS = /(?:\p{L} \(?\d\d%\)?, [^%]{3,40}){2}%/u;
/** Under these, or under a label that is not known, skills and powers are known by their form. */
const MAY_LIST = new Set<Topic | null>([null, "own", "bonuses", "saves", "abilities", "form"]);

interface Entry<T> {
  value: T;
  readonly span: Span;
  readonly isHeaded: boolean;
}

const hasNumber = (entry: BlockSkill | BlockPower): boolean => "percent" in entry || "cost" in entry;

/** Reads what is given in words: skills, spells, powers and traits. */
export class ProseReader {
  readonly traits: Partial<Record<TraitList, string[]>> = {};
  readonly regeneration: (Claim & { readonly value: string })[] = [];
  private readonly skills: Entry<BlockSkill>[] = [];
  private readonly powers: Entry<BlockPower>[] = [];
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  /** `whole` is the text of its line. */
  read(prose: Token, line: number, whole: string, under: Topic | null): void {
    const [first] = prose.kind === "prose" ? prose.inner : [];
    const heading = first?.kind === "section" ? first : undefined;
    const start = heading?.to ?? prose.from;
    const text = prose.text.slice(start - prose.from);
    const isOwnTrait = start === 0 && NO_TRAITS.has(under) && OPENS_WITH_TRAIT.test(text) && !isCapitalised(text);
    const isOwnSkills = start === 0 && ["weapons", "armour", "gear"].includes(under ?? "") && SEVERAL_SKILLS.test(text);
    const topic = (isOwnTrait && under !== "other") || isOwnSkills ? "own" : under;
    const spanOf = ({ from, to }: Found<unknown>): Span => ({ line, from: start + from, to: start + to });
    const isOwn = ({ from }: Found<unknown>): boolean => !opensWithLimit(leadOf(whole, start + from));
    const traits = NO_TRAITS.has(topic) ? [] : traitsOf(text, topic).filter(isOwn);
    const heals = NO_TRAITS.has(topic) ? [] : regenerationIn(text).filter(isOwn);
    const pool = poolUnder(topic);
    const isHeaded = !MAY_LIST.has(topic);
    const skills =
      topic === "skills" || !isHeaded ? skillsIn(text, isHeaded, this.skills.at(-1)?.span.line === line - 1) : [];
    const below = this.powers.at(-1)?.span.line === line - 1 ? this.powers.at(-1) : undefined;
    const powers =
      (pool || !isHeaded) && !/^ ?none\b/i.test(text)
        ? powersIn(text, pool, heading !== undefined, below?.value.pool)
        : [];

    for (const trait of traits) {
      const { list, types, isUnsure } = trait.value;
      this.traits[list] = [...new Set([...(this.traits[list] ?? []), ...types])];
      this.account.read(spanOf(trait), isUnsure || topic !== under ? "afterWords" : undefined);
    }
    for (const found of heals)
      this.regeneration.push({ ...spanOf(found), standing: STANDING.plain, value: found.value });
    for (const skill of skills) this.skills.push({ value: skill.value, span: spanOf(skill), isHeaded });
    for (const power of powers) this.powers.push({ value: power.value, span: spanOf(power), isHeaded });
    if (heading && (text === "" || IS_NOTHING.test(text.trim()))) this.account.read({ ...prose, line });
    else if (heading && [traits, heals, skills, powers].flat().length > 0) this.account.read({ ...heading, line });
  }

  /** Traits, skills and powers can stand with no label, between a line's other values. */
  readLoose({ text, tokens }: Line, line: number, topic: Topic): void {
    let run: Token[] = [];
    for (const token of [...tokens, undefined]) {
      if (token && ["words", "break", "dice", "aside"].includes(token.kind)) run.push(token);
      else {
        if (run.some(({ kind }) => kind === "words") && !isProse(topic))
          this.read(proseOf(text, run, null), line, text, topic);
        run = [];
      }
    }
  }

  /** `I.S.P.: 4` among the details of the last power is its cost. Says whether it was. */
  readCost(token: TokenOf<"stat">, line: number, topic: Topic): boolean {
    const last = this.powers.at(-1);
    if (token.key !== last?.value.pool || hasNumber(last.value) || !isProse(topic) || !/^\d{1,4}$/.test(token.value))
      return false;
    last.value = { ...last.value, cost: Number(token.value) };
    this.account.read({ ...token, line });
    return true;
  }

  /** Once every line has been read. */
  lists(): { skills: BlockSkill[]; powers: BlockPower[] } {
    return { skills: this.listOf(this.skills), powers: this.listOf(this.powers) };
  }

  /**
   * An entry is judged by the others. Where they have numbers, one without is a guess, and where they have capitals too,
   * several words with neither are no entry.
   */
  private listOf<T extends BlockSkill | BlockPower>(entries: readonly Entry<T>[]): T[] {
    const list = new Map<string, T>();
    const hasNumbers = entries.some(({ value }) => hasNumber(value));
    const hasCapitals = entries.some(({ value: { name } }) => wordsIn(name) > 1 && isCapitalised(name));
    for (const { value, span, isHeaded } of entries) {
      const isBare = !hasNumber(value) && !needsNoPercentage(value.name);
      if (isBare && hasCapitals && !isCapitalised(value.name) && wordsIn(value.name) > (hasNumbers ? 1 : 3)) continue;
      const earlier = list.get(value.name.toLowerCase());
      if (earlier && JSON.stringify(earlier) !== JSON.stringify(value)) this.account.note(span, "repeated");
      else if (!earlier && list.size >= STATBLOCK_LIMITS.listed) this.account.note(span, "tooMany");
      else {
        this.account.read(span, !isHeaded ? "unlabelled" : isBare && hasNumbers ? "noNumber" : undefined);
        list.set(value.name.toLowerCase(), value);
      }
    }
    return [...list.values()];
  }
}
