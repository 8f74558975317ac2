import type { Account, Span } from "./account.ts";
import type { Piece, Stat } from "./armour.ts";
import { BonusSorter } from "./bonus-sorter.ts";
import { STANDING } from "./claims.ts";
import type { Topic } from "./headings.ts";
import { ARMOUR_WORDS, IS_NOTHING, type StatKey } from "./labels.ts";
import { contextOf, endsWeapon, isOfList, meaningUnder, NO_CONTEXT } from "./line-context.ts";
import { isDetail, OF_ARMOUR, type Place } from "./outline.ts";
import { namesPiece, pieceTakes } from "./pieces.ts";
import { addEntry, type LocationEntry } from "./sections.ts";
import { claimOf } from "./stat-claim.ts";
import { isUnderOther, styleIn, type Text, textStanding } from "./texts.ts";
import type { Line, Token, TokenOf } from "./token.ts";
import { ProseReader } from "./prose-reader.ts";
import * as says from "./qualifiers.ts";
import { proseOf } from "./scan.ts";
import { isSentenceEnd, withoutStop } from "./sentences.ts";
import { WIELDS, mayBeWeapon } from "./weapon-names.ts";
import { WeaponReader } from "./weapon-reader.ts";
import { describe, gearName, isTrait, isWeaponName, traitsIn } from "./weapons.ts";

const isWords = (token: Token | undefined): token is TokenOf<"words"> => token?.kind === "words" && !token.labelled;

/** Goes through a block's lines, and sorts what they say by what it is said of. */
export class BlockReader {
  readonly stats: Stat[] = [];
  readonly texts: Text[] = [];
  readonly parts: LocationEntry[] = [];
  readonly bonuses: BonusSorter;
  readonly weapons: WeaponReader;
  readonly prose: ProseReader;

  private readonly account: Account;
  private line = 0;
  private place: Place = { topic: "own", isHeaded: false };
  /** The last heading on this line, or else the one that the line stands under. */
  private topic: Topic = "own";
  private heading: TokenOf<"section"> | null = null;
  /** Words that may name what comes next, and whether a comma or the like has come since. */
  private subject: TokenOf<"words"> | null = null;
  private isApart = false;
  /** Under the heading of a form or a recap, once the foe has had values of its own. */
  private isSecondForm = false;
  private context = NO_CONTEXT;
  /** The armour that the values that come next belong to, and the last that was named. */
  private piece: Piece | null = null;
  private lastPiece: Piece | null = null;

  constructor(account: Account) {
    this.account = account;
    this.bonuses = new BonusSorter(account);
    this.weapons = new WeaponReader(account);
    this.prose = new ProseReader(account);
  }

  readLine(line: Line, index: number, place: Place): void {
    const { tokens, text } = line;
    const [first] = tokens;
    [this.line, this.place, this.topic] = [index, place, place.topic];
    this.heading = null;
    this.context = contextOf(line, place, this.context);
    this.weapons.startLine(line, index, place.topic === "weapons");
    if (first && this.context.isDetailBonus && this.weapons.open) {
      this.account.read(this.at(first));
      return this.readAll(tokens.slice(1));
    }
    this.bonuses.restOf = says.limitsBonus(this.context.caption) ? "condition" : null;
    if (place.topic !== "form") this.isSecondForm = false;
    if (!isDetail(line)) this.weapons.open = null;
    if (endsWeapon(line, place)) this.weapons.close();
    if (first?.kind !== "stat") this.piece = null;
    const isInList = isOfList(line, place);
    this.readAll(isInList ? [proseOf(text, tokens, null)] : tokens);
    const isPastWeapons = this.topic === "weapons" && !place.isHeaded && !this.heading && !this.weapons.open;
    if (!isInList && place.topic !== "other") this.prose.readLoose(line, index, isPastWeapons ? "own" : this.topic);
    // Armour that is named on one line can have its values on the next.
    if (this.subject && (this.topic === "armour" || ARMOUR_WORDS.test(this.subject.text)))
      this.lastPiece = this.piece = this.pieceOf(this.subject);
    this.dropSubject();
  }

  private at({ from, to }: Pick<Token, "from" | "to">): Span {
    return { line: this.line, from, to };
  }

  private takeSubject(): TokenOf<"words"> | null {
    const { subject } = this;
    this.subject = null;
    return subject;
  }

  private dropSubject(): void {
    const subject = this.takeSubject();
    if (!subject) return;
    if (IS_NOTHING.test(subject.text)) return this.account.read(this.at(subject));
    this.weapons.offer(subject, this.line);
  }

  private pieceOf(token: Token, name = token.text): Piece | null {
    return IS_NOTHING.test(name)
      ? null
      : { ...this.at(token), name: gearName(name), isListed: this.topic === "armour" };
  }

  /** Under a heading for something else, a value may be that thing's. */
  private standingOf(key: StatKey | "bonus"): number {
    const { topic, isHeaded } = this.place;
    const isInline = this.topic === "partial" || (this.topic === "gear" && !this.piece && /^[sm]dc$/.test(key));
    const isUnder = isHeaded && this.heading?.key !== "own" && says.isElsewhere(topic, key);
    if (isInline || isUnder) return STANDING.elsewhere;
    if (this.isSecondForm) return STANDING.form;
    return this.context.isAfterUnknown && !this.heading ? STANDING.hinted : STANDING.plain;
  }

  private readAll(tokens: readonly Token[]): void {
    for (let at = 0; at < tokens.length; at++) {
      const [token, next, third] = [tokens[at], tokens[at + 1], tokens[at + 2]];
      if (!token) continue;
      if (says.opensOwnBonuses(tokens, at)) this.weapons.open = null;
      const count = this.stats.length;
      const hasUsedNext = this.read(token, next, third);
      // In `a dragon with 300 M.D.C. and 6 attacks`, the second is no more the foe's than the first.
      const isRefused = this.stats.length === count && this.context.inPassing.has(token);
      if (isRefused && next?.text === "and" && third?.kind === "stat" && third.form === "valueFirst") {
        this.account.note(this.at(third), "unknown");
        at += 2;
      }
      if (!hasUsedNext) continue;
      at++;
      // In `1D6 and counts as 2 attacks`, the words after one value also qualify the next.
      if (
        isWords(next) &&
        !isTrait(next.text) &&
        third?.kind === "stat" &&
        !/ with$|[a-z]{3}\.$/.test(next.text) &&
        (third.form === "valueFirst" || (third.key === "level" && third.form === "bare"))
      ) {
        this.account.note(this.at(third), "unknown");
        at++;
      }
    }
  }

  /** Says whether it has used the next token too. */
  private read(token: Token, next: Token | undefined, third: Token | undefined): boolean {
    const rider = says.riderOf(token, next, third);
    switch (token.kind) {
      case "stat":
        return this.readStat(token, says.isFact(next) ? undefined : next, rider);
      case "bonus":
        if (rider && says.isAnyFight(rider.text)) return !this.readBonus({ ...token, to: rider.to }, undefined);
        return this.readBonus(token, rider ?? says.conditionIn(next, third));
      case "dice":
        // `2D6 (bite)`.
        if (!this.subject && next?.kind === "aside" && next.inner.length === 1 && isWeaponName(next.text))
          return this.readDice(token, next.inner[0]);
        return this.readDice(token, isWords(next) && (rider || traitsIn(next.text) !== "") ? next : undefined);
      case "aside":
        this.readAside(token);
        break;
      case "words":
        // `Steam hose. Damage: 3D6`.
        this.readWords(
          token.from === 0 && next?.kind === "section" && next.key === "damage"
            ? { ...token, text: withoutStop(token.text) }
            : token,
        );
        break;
      case "break":
        this.isApart = true;
        if (/^[;.]$/.test(token.text)) this.bonuses.restOf = null;
        break;
      case "likeness":
        this.dropSubject();
        break;
      case "part":
        this.readPart(token);
        break;
      default:
        this.readLabel(token);
        // `Hand to Hand: Basic (4 attacks)`.
        if (token.kind === "text" && token.key === "training" && next?.kind === "aside") {
          this.readAll(next.inner);
          return true;
        }
    }
    return false;
  }

  private readLabel(token: TokenOf<"section" | "text" | "prose">): void {
    this.dropSubject();
    if (token.kind === "section") return this.readHeading(token);
    if (token.kind === "text") {
      const isElsewhere = token.key !== "training" && isUnderOther(this.place);
      if (isElsewhere && ["name", "alias", "nature"].includes(token.key))
        this.subject = { ...token, kind: "words", labelled: false, text: token.value };
      else this.texts.push({ ...token, line: this.line, standing: textStanding(token, isElsewhere) });
      return;
    }
    const topic = token.topic ?? this.topic;
    this.prose.read(token, this.line, this.context.text, topic);
    if (!says.hasNoWeapons(topic)) this.weapons.readProse(token, this.line, topic === "weapons" || topic === "gear");
    this.weapons.open = this.place.isHeaded ? this.weapons.open : null;
  }

  private readHeading(token: TokenOf<"section">): void {
    const { key, hint } = token;
    if (this.place.topic === "other" && (key === "gear" || (this.place.isHeaded && key !== "other"))) return;
    [this.topic, this.heading] = [key, token];
    if (key === "form")
      this.isSecondForm = this.stats.some(
        (stat) => stat.key === "hp" || (says.isScore(stat.key) && !/facade|human/i.test(token.text)),
      );
    if (key !== "bonuses" || this.bonuses.restOf === "condition") this.bonuses.restOf = null;
    if (key !== "damage" && key !== "locations") this.weapons.close();
    else this.weapons.open = null;
    this.piece = key === "armour" ? this.pieceOf(token, hint) : null;
    if (key !== "locations") this.lastPiece = this.piece;
    if ((key === "own" || /^combat/i.test(token.text)) && styleIn(hint))
      this.texts.push({ ...this.at(token), key: "training", value: hint, standing: STANDING.hinted });
    else if (hint === "" || says.totals(hint)) this.account.read(this.at(token));
    else if (!this.piece) this.account.note(this.at(token), "remark");
  }

  private readWords(token: TokenOf<"words">): void {
    if (this.weapons.open && !this.subject && isTrait(token.text)) {
      describe(this.weapons.open, token.text);
      return this.account.read(this.at(token));
    }
    this.dropSubject();
    if (IS_NOTHING.test(token.text)) this.piece = null;
    if (/(?:armou?r|plate)(?:\.|$)/i.test(token.text)) this.lastPiece = this.pieceOf(token, token.text.split(". ")[0]);
    if (says.limitsBonus(token.text) || says.isOfOthers(token.text)) this.bonuses.restOf = "condition";
    this.subject = token;
    this.isApart = isSentenceEnd(token.text);
    if (this.isApart) this.bonuses.restOf = null;
  }

  private readAside(token: TokenOf<"aside">): void {
    const isArmed = this.topic === "weapons" || this.topic === "damage";
    const isOfArmour = says.holdsArmour(token, this.subject?.text ?? this.piece?.name);
    const hasDice = token.inner.some(({ kind }) => kind === "dice");
    const isOfWeapon = this.subject
      ? hasDice &&
        (isArmed ||
          isWeaponName(this.subject.text) ||
          WIELDS.test(this.subject.text) ||
          (token.inner[0]?.kind === "dice" && mayBeWeapon(gearName(this.subject.text))))
      : this.weapons.open && !hasDice && token.inner.every((inner) => says.isOfWeapon(inner));
    if (!isOfArmour && !isOfWeapon && !says.isFact(token)) return this.account.note(this.at(token), "remark");
    const { topic, heading } = this;
    this.readAll(token.inner);
    this.takeSubject();
    [this.topic, this.heading] = [topic, heading];
  }

  private readDice(token: TokenOf<"dice">, rider: Token | undefined): boolean {
    const isListed = this.topic === "weapons" || this.topic === "damage";
    const heading = isListed ? (this.heading?.text ?? (this.place.isMega ? "mega" : this.topic)) : "";
    const isRead =
      ![this.place.topic, this.topic].some(says.hasNoWeapons) &&
      this.weapons.readDice(token, this.line, this.subject, rider, heading);
    if (isRead) this.bonuses.restOf = null;
    // What follows the dice of something else is not said of the weapon before.
    else if (this.subject) this.weapons.close();
    this.takeSubject();
    return rider !== undefined;
  }

  private readBonus(token: TokenOf<"bonus">, condition: Token | undefined): boolean {
    const subject = this.subject && !this.isApart ? this.takeSubject() : null;
    this.dropSubject();
    const { line, topic, heading } = this;
    const { open: weapon, isInStory } = this.weapons;
    const around = { line, subject, condition, topic, heading, weapon, isInStory };
    this.bonuses.read(token, {
      ...around,
      standing: this.standingOf("bonus"),
      isAfterPhrase: this.context.isAfterPhrase,
    });
    if (condition && isSentenceEnd(condition.text)) this.bonuses.restOf = null;
    return condition !== undefined && condition.from <= token.to + 1;
  }

  private readPart(token: TokenOf<"part">): void {
    const isNear = this.lastPiece !== null && this.line - this.lastPiece.line <= 6;
    const isWorn = this.place.topic === "armour" || this.topic === "armour" || isNear;
    addEntry(this.parts, { ...token, line: this.line }, isWorn ? (this.lastPiece ?? this.pieceOf(token, "")) : null);
  }

  /** Gives an A.R. or a capacity to the armour that was just named. */
  private findPiece({ key, text }: TokenOf<"stat">): void {
    // `Trail Armor, helmet 30, main body 55 M.D.C.`
    if (key === "mdc" && this.lastPiece?.line === this.line && /^main body/i.test(text)) {
      this.subject = null;
      this.piece = this.lastPiece;
      return;
    }
    const subject =
      namesPiece(key, this.subject?.text ?? "", this.topic === "armour", this.isApart) && this.takeSubject();
    if (subject) this.piece = this.pieceOf(subject);
    if (!pieceTakes(this.piece, key, this.stats)) this.piece = null;
  }

  private readStat(token: TokenOf<"stat">, next: Token | undefined, rider: Token | undefined): boolean {
    const { key } = token;
    if (key === "range") {
      this.dropSubject();
      const isEcho = next?.kind === "aside" && says.isEcho(key, next.text.slice(1, -1));
      this.weapons.readRange(isEcho ? { ...token, to: next.to } : token, this.line);
      return isEcho;
    }
    if (this.context.isAfterDetail && this.prose.readCost(token, this.line, this.place.topic)) return false;
    const meant = meaningUnder(token, this.place, this.topic);
    if (meant?.kind === "dice") return this.readDice(meant, rider);
    if (meant) return this.readBonus(meant, rider);
    this.weapons.open = null;
    this.findPiece(token);
    // `A.R. 13 studded leather (38 S.D.C.)`.
    const worn = key === "ar" && !this.piece && rider && ARMOUR_WORDS.test(rider.text) ? rider : undefined;
    if (worn) this.piece = this.pieceOf(worn);
    if (!OF_ARMOUR.test(key) && this.topic !== "other") this.topic = "own";
    const isClass = key === "level" && this.subject !== null && !rider && says.mayBeClass(this.subject.text);
    const subject = this.subject && (!this.isApart || isClass) ? this.takeSubject() : null;
    this.dropSubject();
    if (this.bonuses.restOf !== "condition") this.bonuses.restOf = says.isScore(key) ? "score" : null;

    // `A.R. 10 (leather, 20 S.D.C.)`, and `S.D.C. 35 (armour: A.R. 12, S.D.C. 40)`.
    const opens = says.opensArmour(key, next);
    const aside = next?.kind === "aside" && !opens ? next : undefined;
    const inner = next?.kind === "aside" && opens ? next.inner : [];
    const name = key === "ar" && !this.piece ? inner.find(({ kind }) => kind === "words") : undefined;
    if (key === "ar" && opens) this.piece ??= this.pieceOf(name ?? token, name?.text ?? "");
    const around = {
      subject,
      rider: worn ? undefined : rider,
      aside,
      piece: this.piece,
      standing: this.standingOf(key),
      topic: this.topic,
      context: this.context,
    };
    const { stat, texts = [] } = claimOf(token, this.line, around, this.account);
    if (stat) this.stats.push(stat);
    this.texts.push(...texts);
    this.readAll(inner.filter((one) => one !== name));
    return opens || (rider ?? aside) !== undefined;
  }
}
