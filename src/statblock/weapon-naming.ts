// What dice are the damage of. Each way in which a name can stand to its dice is tried in turn.
import type { Span } from "./account.ts";
import type { EntryName } from "./entry-names.ts";
import { isOtherLabel } from "./layout/cells.ts";
import { isCapitalised } from "./sentences.ts";
import type { Token } from "./token.ts";
import { isShort, mayBeWeapon, nameOf, type Telling, WIELDS } from "./weapon-names.ts";
import { endsInWeapon, gearName, isTrait, isWeaponName, traitsIn, weaponOf } from "./weapons.ts";

/** A name is `isFirm` where it has the form of one, and the words that describe it do not take its place. */
export type WeaponEntry = Span & { readonly name: string; readonly isLabel: boolean; readonly isFirm: boolean };

/** A weapon's name, and where it stood: before its dice, after them, or as a title or a label. */
export interface Naming {
  readonly name: string;
  readonly spans: readonly Span[];
  readonly by: "subject" | "rider" | "entry";
  /** Neither a heading nor its name says that it is a weapon. */
  readonly isGuess?: boolean;
}

interface AroundDice {
  readonly line: number;
  /** The words just before the dice, and those just after. */
  readonly subject: Token | null;
  readonly rider: Token | undefined;
  /** That of weapons or of damage, if they stand under one. */
  readonly heading: string;
  /** The name of the entry whose damage they are. */
  readonly title: EntryName | null;
  /** The name that opens their line, if it has had no damage yet. */
  readonly opening: EntryName | null;
  readonly telling: Telling | null;
  /** A weapon's label earlier on the line. */
  readonly label: WeaponEntry | null;
  /** Words that may name a weapon whose dice are still to come. */
  readonly waiting: WeaponEntry | null;
  /** How the last weapon was named, if what follows may still be about it. */
  readonly openBy: Naming["by"] | undefined;
  readonly isInStory: boolean;
}

interface Facts extends AroundDice {
  /** The name in the subject, and the traits in the rider. */
  readonly before: string;
  readonly traits: string;
  readonly own: readonly Span[];
  /** Words such as `does` are read, and a sentence is not. */
  readonly link: readonly Span[];
  /** They stand under a heading, or have a word such as `damage` straight after them. */
  readonly isListed: boolean;
}

/** Null where the dice are no weapon's, and undefined to try the next way. */
type Way = (facts: Facts) => Naming | null | undefined;

/** A name that is not a known weapon's counts only where the dice are listed. */
function isName(name: string, { heading, subject, before, isListed, label }: Facts): boolean {
  const isSentence = heading === "" && subject !== null && subject.text.replace(/[:-]$/, "") !== before;
  const fits = isListed && !isSentence && !label && (heading === "" ? mayBeWeapon(name) : isShort(name, 4));
  return /\p{L}/u.test(name) && isShort(name) && (isWeaponName(name) || fits);
}

/** `Undertow: a flood of air.`, and then `Damage: 2D6`. */
const ofEntry: Way = ({ title, before, link, waiting }) => {
  // A line between the two may name the weapon better.
  const isNearer =
    title?.isAlone &&
    waiting?.from === 0 &&
    waiting.line > title.line &&
    endsInWeapon(waiting.name) &&
    !isWeaponName(title.name);
  // `Harpoon Gun`, and then `Damage: the plain harpoon does 3D6`.
  const isOfTitle = !isWeaponName(before) || title?.name.toLowerCase().includes(before.split(" ").at(-1) ?? "");
  return title && (before === "" || (isWeaponName(title.name) && isOfTitle)) && !isNearer
    ? { name: title.name, spans: [title, ...link], by: "entry" }
    : undefined;
};

/** `Bite: mild 1D4`, or `Bite: its jaws do 2D6`. */
const afterLabel: Way = ({ label, subject, before, own, link, openBy }) => {
  if (!label || !subject || subject.text.endsWith(":")) return undefined;
  if (before === subject.text && isShort(before, 2))
    return { name: `${label.name} (${before})`, spans: [label, ...own], by: "entry" };
  return openBy ? null : { name: label.name, spans: [label, ...link], by: "entry" };
};

/** `Toll, a maul that does 4D6`, or `Toll - maul, 4D6`. */
const withOwnName: Way = ({ waiting, line, subject, heading, before, own }) => {
  if (waiting?.line !== line || !subject) return undefined;
  const isAfterDash = waiting.from === 0 && subject.from === waiting.to + 3 && endsInWeapon(before);
  const isBeside = isAfterDash || (subject.from === waiting.to + 2 && /^an? /.test(subject.text));
  return isBeside && heading !== "" && isShort(before, 4) && isCapitalised(waiting.name) && !isWeaponName(waiting.name)
    ? { name: `${waiting.name} (${before})`, spans: [waiting, ...own], by: "entry" }
    : undefined;
};

/** `Staff, iron shod, 2D6`. */
const described: Way = ({ waiting, line, subject, before, link, isListed }) => {
  if (waiting?.line !== line || !waiting.isFirm || isCapitalised(before)) return undefined;
  // Within a list, only the words in its bracket describe it.
  const isInBracket = subject?.from === waiting.to + 2 && isShort(subject.text, 2) && !isWeaponName(before);
  if (waiting.from > 0 && !(isInBracket && isWeaponName(waiting.name))) return undefined;
  const isAnother = endsInWeapon(before) && isShort(subject?.text ?? "", 5) && !waiting.name.startsWith('"');
  return !isAnother && (isListed || isWeaponName(waiting.name) || waiting.name.startsWith('"'))
    ? { name: waiting.name, spans: [waiting, ...link], by: "entry" }
    : undefined;
};

const FRAGMENT = /^(?:which|that|if|in|as|swung|dealing|inflicting|prefers|\p{Ll}+ed (?:as|with|from|in))\b/u;

/** `Bite 2D6`. */
const justBefore: Way = (facts) => {
  const { waiting, heading, before, own } = facts;
  const isOfEntry =
    waiting !== null &&
    /dam|dmg/i.test(heading) &&
    (!isWeaponName(before) || /\b(?:burst|volley|single)\b/i.test(before));
  const isGuess = heading === "" && !isWeaponName(before) && own[0]?.from !== 0;
  // `…which she throws for` names nothing.
  const isFragment = facts.telling?.thing && FRAGMENT.test(before);
  return isName(before, facts) && !isOfEntry && !isFragment
    ? { name: before, spans: own, by: "subject", isGuess }
    : undefined;
};

/** `The Auger: a spear of ice. It does 2D6`. */
const toldOfEntry: Way = ({ telling, opening, traits, heading, before }) => {
  const hasOwnName = /^\p{Lu}\S+ \p{Lu}/u.test(telling?.thing?.name ?? "");
  const isOfIt = telling?.isFirst && telling.isDone && !hasOwnName && opening && (traits !== "" || heading !== "");
  return isOfIt && !isWeaponName(before)
    ? { name: opening.name, spans: [opening], by: "entry", isGuess: true }
    : undefined;
};

/** `She also carries a pearl-handled derringer (2D6)`. Where no heading says that it is a weapon, its name or a verb must. */
const inSentence: Way = ({ telling, line, heading, subject, waiting }) => {
  // Under `Damage:`, a sentence tells of the shots of the weapon above.
  const thing = waiting?.from === 0 && /dam|dmg/i.test(heading) && waiting.line < line ? undefined : telling?.thing;
  return thing && (heading !== "" || endsInWeapon(thing.name) || WIELDS.test(subject?.text ?? ""))
    ? { name: thing.name, spans: [{ ...thing, line }], by: "subject", isGuess: true }
    : undefined;
};

/** `Damage: 2D6`, below the name. */
const belowName: Way = ({ waiting, before, heading, link, isListed }) => {
  if (!waiting || (before !== "" && !isListed) || (heading === "" && !isWeaponName(waiting.name))) return undefined;
  const isLoose = !waiting.isFirm && waiting.from > 0 && !/^\p{Lu}/u.test(waiting.name);
  return {
    name: waiting.name,
    spans: [waiting, ...link],
    by: "entry",
    isGuess: (before !== "" && heading === "") || isLoose,
  };
};

/** `Fence post 2D6`. */
const byFormAlone: Way = ({ before, rider, traits, own, isInStory }) => {
  if (before === "") return undefined;
  const isWhole = !rider || traits === rider.text || /^(?:m\.?d|damage)/i.test(traits);
  return isWhole && mayBeWeapon(before) && !isInStory
    ? { name: before, spans: own, by: "subject", isGuess: true }
    : null;
};

/** `2D6 on a bite`. After `Bite 2D6`, such dice are that weapon's on some occasion. */
const justAfter: Way = (facts) => {
  const { rider, traits, line, link, openBy } = facts;
  if (!rider) return undefined;
  const name = gearName(rider.text.slice(traits.length).replace(/\.$/, ""));
  if (/\b(?:burst|volley)$/i.test(name)) return null;
  // `1D4 daggers` are that many.
  if (name === rider.text.replace(/\.$/, "") && /[^s]s$/.test(name) && !weaponOf(name, "1d4")?.natural) return null;
  return isName(name, facts) && (!openBy || (openBy === "rider" && isWeaponName(name)))
    ? { name, spans: [{ ...rider, line }, ...link], by: "rider" }
    : undefined;
};

/** `Damage: 2D6`, by itself. */
const nameless: Way = ({ openBy, heading, traits, link }) =>
  !openBy && (heading !== "" || /damage|dmg/i.test(traits))
    ? { name: /^sidearm/i.exec(heading)?.[0] ?? "", spans: link, by: "subject" }
    : null;

const WAYS = [
  ofEntry,
  afterLabel,
  toldOfEntry,
  withOwnName,
  described,
  justBefore,
  inSentence,
  belowName,
  byFormAlone,
  justAfter,
  nameless,
];
export const SETTING =
  /^(?:setting \w+(?: ".*")?|(?:has )?\w+ settings|(?:low|high) (?:setting|power)|(?:single|burst)(?=:)):?$/i;

export function namingOf(around: AroundDice): Naming | null {
  const { line, subject, rider, heading } = around;
  const words = subject?.text.replace(/:$/, "") ?? "";
  if (isOtherLabel(words) || /\b(?:heal(?:s|ing)|restores?)\b/i.test(words)) return null;
  const isNoName = SETTING.test(subject?.text ?? "") || isTrait(words);
  const before = isNoName ? "" : nameOf(subject);
  const traits = traitsIn(rider?.text ?? "");
  const own = subject ? [{ ...subject, line }] : [];
  const isListed = heading !== "" || /damage|dmg|m\.?d/i.test(traits);
  const facts = { ...around, before, traits, own, link: before === "" ? own : [], isListed };
  for (const way of WAYS) {
    const naming = way(facts);
    if (naming !== undefined) return naming;
  }
  return null;
}
