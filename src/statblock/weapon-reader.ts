import type { Account, Span } from "./account.ts";
import { type BlockWeapon, STATBLOCK_LIMITS } from "./block.ts";
import { type EntryName, entryNameAt } from "./entry-names.ts";
import { isLabel } from "./layout/cells.ts";
import { isCapitalised, isSentenceEnd, isStory, wordsIn } from "./sentences.ts";
import type { Line, Token, TokenOf } from "./token.ts";
import { isNoAttack, isShort, isTitleOfEntry, nameOf, tellingAt } from "./weapon-names.ts";
import { type Naming, namingOf, SETTING, type WeaponEntry } from "./weapon-naming.ts";
import { readValue } from "./values.ts";
import {
  describe,
  endsInWeapon,
  gearName,
  giveRange,
  isTrait,
  isWeaponName,
  mayBeCheck,
  MOST_FEET,
  traitsIn,
  weaponOf,
} from "./weapons.ts";

export type ReadWeapon = Span & { readonly weapon: BlockWeapon; readonly nameLine?: number | undefined };
const DAMAGE_LABEL = /^damage:?$/i;

/** Puts a weapon together from its name, its dice and its range, which can each be on a line of their own. */
export class WeaponReader {
  readonly all: ReadWeapon[] = [];
  /** The weapon that what comes next may be about. */
  open: BlockWeapon | null = null;
  /** The line is prose, in which only a known weapon counts, and as a guess. */
  isInStory = false;
  /** The name of the entry that the line is part of, until it has had its damage. Undefined after a blank line. */
  private title: EntryName | null | undefined;
  /** Words that may name a weapon whose dice are still to come. */
  private entry: WeaponEntry | null = null;
  private text = "";
  private namedBy: Naming["by"] = "subject";
  private range: (Span & { readonly feet: number }) | null = null;
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  startLine(line: Line, index: number, isUnderWeapons: boolean): void {
    [this.text, this.isInStory] = [line.text, !isUnderWeapons && isStory(line)];
    const title = entryNameAt(line, index, this.title);
    if (title && title !== this.title && title.line === index && !title.isAlone) this.close();
    this.title = title;
  }

  close(): void {
    this.open = this.entry = this.range = null;
  }

  /**
   * Words that nothing else has used. A label holds to the end of its line, as in `Bite: nip 1D4, maul 2D8`, and a name
   * that opens an entry holds through its description.
   */
  offer(words: Token, line: number): void {
    const name = nameOf(words);
    const { entry } = this;
    const isSameLine = entry?.line === line;
    if (!isShort(name) || !/\p{L}/u.test(name) || /(?:[a-z]{3}|\d)\.$/.test(name) || (entry?.isLabel && isSameLine))
      return;
    const isOfOpening =
      entry?.from === 0 &&
      isSameLine &&
      (isWeaponName(entry.name) || entry.name.startsWith('"')) &&
      isCapitalised(entry.name);
    const isBelowName =
      entry?.from === 0 &&
      entry.line === line - 1 &&
      !isCapitalised(name) &&
      (isWeaponName(entry.name) ? !isWeaponName(name) : isCapitalised(entry.name) && words.text.endsWith("."));
    if (isLabel(name) || isTrait(name) || isOfOpening || isBelowName) return;
    const hasColon = words.text.endsWith(":");
    const isWeapon = isShort(name, entry?.isFirm && isSameLine ? 2 : 4) && endsInWeapon(name);
    const isFirm = hasColon || isWeapon || (words.from === 0 && isTitleOfEntry(name));
    const isHeld = entry?.isFirm && line - entry.line <= 3 && (words.from > 0 || wordsIn(name) > 3 || /\d/.test(name));
    const isOfOpen = this.open !== null && this.namedBy === "entry" && words.from > 0;
    if ((isHeld || isOfOpen) && !isFirm) return;
    const range = this.title && this.title.line <= (this.range?.line ?? -1) ? this.range : null;
    this.close();
    this.range = range;
    this.entry = { line, from: words.from, to: words.to, name, isLabel: hasColon, isFirm };
  }

  /** Says whether they were a weapon's. `heading` is that of weapons or of damage, if they stand under one. */
  readDice(
    dice: TokenOf<"dice">,
    line: number,
    subject: Token | null,
    rider: Token | undefined,
    heading: string,
  ): boolean {
    // In `Damage: a burst does 4D6, and one round 1D6`, the second is only another setting.
    const isSetting = this.namedBy === "entry" && /dam|dmg/i.test(heading) && !isWeaponName(subject?.text ?? "");
    const isBelowWeapon = !this.entry && this.all.at(-1)?.line === line - 1;
    // `Shock chain. Does 2D4`.
    const isTold =
      this.title?.line === line && /^(?:it )?(?:does|deals|inflicts)$/i.test(subject?.text ?? "") && heading !== "";
    const title = /dam|dmg/i.test(heading) || isTold ? (this.title ?? null) : null;
    if (this.open && isSetting && !title) return true;
    if (!this.entry && this.all.length > 0 && SETTING.test(subject?.text ?? "")) return true;
    // `(Wide) 2D6`, on the line below.
    if (isBelowWeapon && !subject && dice.from > 0 && heading === "weapons") return true;
    const last = this.open ? { waiting: null, openBy: this.namedBy } : { waiting: this.entry, openBy: undefined };
    const around = {
      ...last,
      title,
      opening: this.title?.line === line ? this.title : null,
      telling: tellingAt(this.text, dice.from),
      line,
      subject,
      rider,
      heading,
      label: this.labelOn(line),
      isInStory: this.isInStory,
    };
    const naming = isNoAttack(rider?.text ?? "") ? null : namingOf(around);
    const weapon = naming && weaponOf(naming.name, dice.value);
    if (!weapon || (naming.isGuess && mayBeCheck(weapon))) return false;
    const own = naming.spans.filter((span) => span.line === line).map(({ from }) => from);
    const span = { line, from: Math.min(dice.from, ...own), to: dice.to };
    if (this.all.length >= STATBLOCK_LIMITS.gear) {
      this.account.note(span, "tooMany");
      return true;
    }
    const traits = traitsIn(rider?.text ?? "");
    const isMega =
      dice.isMega ??
      ((/mega|\(m\.?d/i.test(heading) || /^m\.?d\.?:?$|\bmega[- ]?damage(?: is| of)?$/i.test(subject?.text ?? "")) &&
        !/\bs\.?d\.?c/i.test(traits));
    describe(weapon, isMega ? `${traits} M.D.` : traits);
    for (const read of [...naming.spans, { ...dice, line }]) this.account.read(read);
    if (rider) this.account.read({ line, from: rider.from, to: rider.from + traits.length });
    if (naming.isGuess || this.isInStory) this.account.note(span, "unlabelled");
    this.all.push({ ...span, weapon, nameLine: naming.spans[0]?.line });
    if (naming.by !== "entry") this.range = null;
    this.title &&= null;
    if (!this.labelOn(line)) this.entry = null;
    [this.open, this.namedBy] = [weapon, naming.by];
    this.takeRange();
    return true;
  }

  /** A weapon's label earlier on this line. */
  private labelOn(line: number): WeaponEntry | null {
    return this.entry?.isLabel && this.entry.line === line && isWeaponName(this.entry.name) ? this.entry : null;
  }

  readRange(token: TokenOf<"stat">, line: number): void {
    const feet = readValue("range", token.value).value;
    if (token.value === "") this.account.read({ ...token, line });
    else if (feet !== undefined && feet <= MOST_FEET) this.range = { ...token, line, feet };
    this.takeRange();
  }

  /** Weapons among the words after a label, as in `Other: kick 2D4`. Under weapons, the label can be the name. */
  readProse({ inner }: TokenOf<"prose">, line: number, isUnderWeapons: boolean): void {
    const [label] = inner;
    // A power with a range and damage is a weapon too.
    const range = inner.find((token): token is TokenOf<"stat"> => token.kind === "stat" && token.key === "range");
    const isRanged = range !== undefined && inner.some((token) => DAMAGE_LABEL.test(token.text));
    const isListed = isUnderWeapons || isRanged;
    const diceAt = inner.findIndex(({ kind }) => kind === "dice");
    const [first, said] = [inner[diceAt], inner[diceAt + 1]];
    // `Cinder Toss (minor) - 3D6 damage, range 200 ft`.
    const isPower =
      label?.kind === "words" &&
      inner.slice(1, diceAt).every(({ kind, text }) => kind !== "words" || isSentenceEnd(text));
    const isAttack =
      range !== undefined || inner.some((token) => token.kind === "bonus" && token.rolls.join() === "strike");
    if (
      isAttack &&
      !isUnderWeapons &&
      isPower &&
      first?.kind === "dice" &&
      said?.kind === "words" &&
      isTrait(said.text)
    ) {
      if (this.readDice(first, line, label, said, "") && range) this.readRange(range, line);
      return;
    }
    if (label?.kind === "words" && label.labelled && !isShort(gearName(label.text))) {
      if (/^(?!other|note|special)/i.test(label.text)) return;
    } else if (
      label?.kind === "words" &&
      (label.labelled || inner[1]?.text === "-" ? isListed : inner.slice(1).every(({ kind }) => kind === "aside"))
    )
      this.offer(label, line);
    for (const [at, token] of inner.entries()) {
      const [dice, rider] = token.kind === "aside" ? token.inner : [token, inner[at + 1]];
      const before = inner[at - 1]?.text === "-" ? inner[at - 2] : inner[at - 1];
      // `Powers: digging, 2D6 claws`.
      const isBefore = before?.kind !== "words" && rider?.kind === "words" && isShort(rider.text, 2);
      if (dice?.kind === "dice" && isBefore && !isListed && endsInWeapon(rider.text))
        this.readDice(dice, line, null, rider, "");
      if (dice?.kind === "dice" && isRanged && DAMAGE_LABEL.test(before?.text ?? "")) {
        if (this.readDice(dice, line, before ?? null, rider?.kind === "words" ? rider : undefined, "damage"))
          this.readRange(range, line);
        continue;
      }
      if (dice?.kind !== "dice" || before?.kind !== "words") continue;
      const name = gearName(before.text);
      const words = rider?.kind === "words" ? rider : undefined;
      const isEntry = isListed && !this.open && traitsIn(words?.text ?? "") !== "";
      const isTold =
        tellingAt(this.text, dice.from) !== null &&
        (isUnderWeapons || (label?.kind === "words" && traitsIn(words?.text ?? "") !== ""));
      if (isEntry || isTold || (endsInWeapon(name) && isShort(name, 4))) this.readDice(dice, line, before, words, "");
      else this.open = null;
    }
  }

  private takeRange(): void {
    const { open, range } = this;
    if (!open || !range || open.range !== undefined) return;
    giveRange(open, range.feet);
    this.account.read(range);
    this.range = null;
  }
}
