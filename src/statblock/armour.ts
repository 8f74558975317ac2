// Which A.R. is a hide's, and which S.D.C. is an armour's.
import type { Account, Span } from "./account.ts";
import { type BlockArmour, RANGES, STATBLOCK_LIMITS } from "./block.ts";
import { type Claim, STANDING } from "./claims.ts";
import { ARMOUR_WORDS, HIDE_WORDS, namesGarment, type StatKey } from "./labels.ts";
import { readValue } from "./values.ts";

/** Armour that the text names. The values that follow it belong to it. */
export interface Piece extends Span {
  readonly name: string;
  /** It stands under a heading for armour. */
  readonly isListed: boolean;
}

/** A label with its value. */
export interface Stat extends Claim {
  readonly key: StatKey;
  readonly value: string;
  /** What brackets say of it. */
  readonly hint: string;
  readonly piece: Piece | null;
}

export interface Sorted {
  readonly armour: BlockArmour[];
  /** The stats that are the foe's own. */
  readonly own: Stat[];
}

/** `(armour)` and `(chain mail)` say whose a value is, and `(without armour)` does not. */
export function namesArmour(hint: string): boolean {
  return ARMOUR_WORDS.test(hint) && !/\d|\b(?:plus|no|not|with|without|inc\w*|exc\w*|under|besides)\b/i.test(hint);
}

const isCapacity = ({ key }: Stat): boolean => /[sm]dc$/i.test(key);
const saysArmour = ({ key, hint }: Stat): boolean => key.startsWith("armour") || namesArmour(hint);

const VEHICLE = /\b(?:car|truck|van|sedan|pickup|wagon|jeep)\b(?! (?:door|hood|tire|tyre|part|seat))/i;
/** More than a suit has, unless it is called one. */
const LEAST_OF_STRUCTURE = 200;

/** Armour that a spell or a ring makes is not worn all the time, and an amulet or a field is no armour. */
function isNotWorn({ piece }: Stat): boolean {
  const name = piece?.name ?? "";
  return (
    (/\b(?:amulet|talisman|implant|field|screen)s?\b/i.test(name) && !ARMOUR_WORDS.test(name)) ||
    VEHICLE.test(name) ||
    /\b(?:creates?|casts|summons?|conjures?|generates?|gives|grants|repairs?|patch kit|spell)\b/i.test(name)
  );
}

/** A hide is the foe's own, unless it has an S.D.C. to itself, under a heading for armour or besides the foe's. */
function isHide({ hint, piece }: Stat, stats: readonly Stat[]): boolean {
  if (HIDE_WORDS.test(hint) || /^natural/i.test(hint) || /^natural/i.test(piece?.name ?? "")) return true;
  if (!piece || !/^(?:\w+ )?(?:natural|hide|skin|scales|shell|fur)$/i.test(piece.name)) return false;
  const hasCapacity = (owner: Piece | null): boolean => stats.some((stat) => stat.piece === owner && isCapacity(stat));
  return !hasCapacity(piece) || !(piece.isListed || hasCapacity(null));
}

function slotOf(name: string): BlockArmour["slot"] {
  return /shield|buckler/i.test(name) ? "shield" : /helm/i.test(name) ? "helm" : "body";
}

/** The S.D.C. that goes with an A.R.: its piece's, one that is called armour's, or a second one that stands beside it. */
function capacityFor(rating: Stat, left: readonly Stat[], stats: readonly Stat[], account: Account): Stat | undefined {
  const capacities = left.filter(isCapacity);
  const hasOther = (stat: Stat): boolean =>
    capacities.some(
      (other) =>
        other !== stat &&
        !other.piece &&
        !saysArmour(other) &&
        (stat.piece !== null || other.standing <= stat.standing),
    );
  const own = capacities.find(({ piece }) => piece !== null && piece === rating.piece);
  if (own && (own.line === rating.line || saysArmour(own) || hasOther(own))) return own;
  if (own) {
    // One S.D.C., on a line of its own: it is the armour's only in a list of one value to a line.
    const isListed = rating.line !== rating.piece?.line;
    account.note(own, isListed ? "armourSdc" : "ownSdc");
    return isListed ? own : undefined;
  }
  const at = stats.indexOf(rating);
  const beside = [stats[at + 1], stats[at - 1]].find(
    (stat) => stat && capacities.includes(stat) && !stat.piece && hasOther(stat),
  );
  return capacities.find((stat) => saysArmour(stat) && !stat.piece) ?? beside;
}

function wear(rating: Stat | undefined, capacity: Stat, armour: BlockArmour[], account: Account): void {
  const name = (rating?.piece ?? capacity.piece)?.name || (rating?.hint ?? "").replace(/^armou?r$/i, "");
  const [ar, sdc] = [rating ? readValue("ar", rating.value) : { value: 0 }, readValue("sdc", capacity.value)];
  const spans = rating ? [rating, capacity] : [capacity];
  const fault =
    armour.length >= STATBLOCK_LIMITS.gear
      ? "tooMany"
      : (ar.value ?? 0) > RANGES.naturalAr[1] || (sdc.value ?? 0) > 1e9 || (sdc.value === 0 && !rating)
        ? "outOfRange"
        : undefined;
  const piece = rating?.piece ?? capacity.piece;
  // A door has an A.R. and S.D.C. too.
  const isUnknown = piece?.name && !piece.isListed && !namesGarment(name);
  if (isUnknown && rating && (sdc.value ?? 0) >= LEAST_OF_STRUCTURE) {
    for (const span of spans) account.note(span, "notOwn");
    return;
  }
  const reason = fault ?? ar.doubt ?? sdc.doubt;
  if (piece) account.read(piece);
  if (reason) for (const span of spans) account.note(span, reason);
  if (fault || ar.value === undefined || sdc.value === undefined) return;
  const isSecond = slotOf(name) === "body" && armour.some(({ slot }) => slot === "body");
  for (const span of spans) account.read(span, span.standing === STANDING.form ? "elsewhere" : span.doubt);
  if (isSecond) account.note(piece ?? capacity, "secondSuit");
  if (isUnknown) for (const span of spans) account.note(span, "unlabelled");
  const tier = /mdc$/i.test(capacity.key) ? { tier: "mdc" } : {};
  armour.push({ name, slot: slotOf(name), ar: Math.max(0, ar.value), sdc: Math.max(0, sdc.value), ...tier });
}

/** Half of an armour is listed, with its name. */
function noteHalf({ piece, line, from, to }: Stat, account: Account): void {
  const spans =
    piece?.line === line
      ? [{ line, from: Math.min(piece.from, from), to: Math.max(piece.to, to) }]
      : [piece, { line, from, to }];
  for (const span of spans) if (span) account.note(span, "halfArmour");
}

export function sortArmour(all: readonly Stat[], account: Account): Sorted {
  const armour: BlockArmour[] = [];
  const own = all.filter((stat) => stat.key !== "ar" && !isCapacity(stat));
  const rated = all.filter((stat) => stat.key === "ar" || isCapacity(stat));
  for (const stat of rated.filter(isNotWorn)) account.note(stat, "notOwn");
  const stats = rated.filter((stat) => !isNotWorn(stat));
  for (const stat of stats.splice(4 * STATBLOCK_LIMITS.gear)) account.note(stat, "tooMany");
  let left = stats.filter(isCapacity);
  for (const rating of stats.filter(({ key }) => key === "ar")) {
    const isOwn = isHide(rating, stats);
    const capacity = isOwn ? undefined : capacityFor(rating, left, all, account);
    left = left.filter((stat) => stat !== capacity);
    if (capacity) wear(rating, capacity, armour, account);
    else if (!isOwn && (rating.piece || saysArmour(rating))) noteHalf(rating, account);
    else {
      own.push({ ...rating, key: "naturalAr", doubt: isOwn || rating.value === "0" ? rating.doubt : "naturalAr" });
      if (rating.piece) account.read(rating.piece);
    }
  }
  const hasOwnPool = all.some(({ key, piece }) => key === "hp" || (key === "mdc" && !piece));
  for (const stat of left) {
    const isPieces = stat.piece !== null && (stat.piece.line === stat.line || (stat.key === "mdc" && hasOwnPool));
    // A shield needs no rating, and nor does armour of mega-damage.
    if (!saysArmour(stat) && (!isPieces || isHide(stat, stats))) own.push(stat);
    else if (slotOf(stat.piece?.name ?? "") === "shield" || /mdc$/i.test(stat.key))
      wear(undefined, stat, armour, account);
    else noteHalf(stat, account);
  }
  return { armour, own };
}
