// A list by location gives a vehicle's main body and its sections, or else the capacity of someone's armour.
import type { Account, Span } from "./account.ts";
import type { Piece, Stat } from "./armour.ts";
import { type BlockSection, type StatBlock, STATBLOCK_LIMITS } from "./block.ts";
import { STANDING } from "./claims.ts";
import type { TokenOf } from "./token.ts";
import { readValue } from "./values.ts";

const MOST_ALIKE = 12;
const MOST_CAPACITY = 1e9;
const OTHER_POOL = /(?:armou?r|plate|plating|mail|suit|field|screen)$/i;

/** `owner` is the armour that its list is about, if it is about any. */
export type LocationEntry = Span & TokenOf<"part"> & { readonly list: number; readonly owner: Piece | null };

/** An entry is of the list above it, unless that is some lines away or has its main body already. */
export function addEntry(entries: LocationEntry[], entry: Span & TokenOf<"part">, owner: Piece | null): void {
  const last = entries.at(-1);
  const isSecond =
    entry.isMain && entries.slice(-STATBLOCK_LIMITS.gear).some(({ list, isMain }) => isMain && list === last?.list);
  const goesOn = last !== undefined && entry.line - last.line <= 2 && !isSecond;
  entries.push({ ...entry, list: goesOn ? last.list : entries.length, owner: goesOn ? last.owner : owner });
}

/** `Arms (2)` are a right arm and a left one. */
function sectionsOf({ name, count }: LocationEntry, capacity: number): BlockSection[] {
  if (count === 1) return [{ name, capacity }];
  const one = name.replace(/feet$/i, (feet) => `${feet.charAt(0)}oot`).replace(/(?<!s)s$/i, "");
  const hasSides = count === 2 && /\b(?:arm|forearm|hand|leg|foot|wing|shoulder|tread)$/i.test(one);
  const names = hasSides
    ? [`Right ${one}`, `Left ${one}`]
    : Array.from({ length: count }, (_, at) => `${one} ${at + 1}`);
  return names.map((own) => ({ name: own, capacity }));
}

function capacityOf(part: LocationEntry, account: Account): number | undefined {
  const { value = -1, doubt } = readValue("sdc", part.value);
  const fits = value > 0 && value <= MOST_CAPACITY && part.count > 0 && part.count <= MOST_ALIKE;
  if (!fits) account.note(part, "outOfRange");
  else if (doubt) account.note(part, doubt);
  return fits ? value : undefined;
}

const NEAREST_RATING = 8;

/** A list by location just below an A.R. is that armour's, for a foe that has hit points. Its main body is the S.D.C. */
export function wornCapacities(parts: readonly LocationEntry[], stats: readonly Stat[]): Stat[] {
  const ratings = stats.some(({ key }) => key === "hp") ? stats.filter(({ key }) => /^(?:ar|[sm]dc)$/.test(key)) : [];
  return parts.slice(0, STATBLOCK_LIMITS.listed).flatMap((part) => {
    const rating = part.isMain && part.pool !== "mdc" ? ratings.findLast(({ line }) => line < part.line) : undefined;
    const isWorn = rating?.key === "ar" && part.line - rating.line <= NEAREST_RATING && (part.owner ?? rating.piece);
    return isWorn
      ? { ...part, key: "armourSdc", hint: "", standing: STANDING.plain, piece: rating.piece, doubt: "wornPool" }
      : [];
  });
}

/** Gives the main body's pool, if it is the foe's own. */
export function readSections(
  block: StatBlock,
  parts: readonly LocationEntry[],
  stats: readonly Stat[],
  account: Account,
): Stat[] {
  const pools = stats.filter(({ key, standing }) => ["hp", "sdc", "mdc"].includes(key) && standing === STANDING.plain);
  const first = parts.find(({ isMain }) => isMain) ?? parts[0];
  // Hit points go with S.D.C. by location, where that is all the S.D.C. that there is.
  const isOnlySdc = first?.pool === "sdc" && pools.every(({ key }) => key === "hp");
  const hasOtherPool = pools.some(({ key, value }) =>
    key === "hp" ? !isOnlySdc : key === "mdc" && value !== first?.value,
  );
  const isOwn = first && !hasOtherPool && !(first.owner && pools.length > 0);
  // Beside a body with no limbs, a suit and a field are other pools, and no sections.
  const isGear = ({ name, isMain }: LocationEntry): boolean => !isMain && OTHER_POOL.test(name);
  const hasLimbs = parts.some((part) => part.list === first?.list && !part.isMain && !isGear(part));
  // A helmet in the list shows that it is a suit's, and no vehicle's.
  const helmeted = new Set(parts.flatMap(({ name, list }) => (/^helmet$/i.test(name) ? list : [])));
  const unnamedSuit = (part: LocationEntry): Piece | null =>
    helmeted.has(part.list) && block.armour.length === 0 ? { ...part, name: "", isListed: false } : null;
  const own: Stat[] = [];
  for (const part of parts.filter((one) => !account.isRead(one))) {
    const isMine = isOwn && part.list === first.list && (hasLimbs || !isGear(part));
    const suit =
      isGear(part) && !hasLimbs && !/field$|screen$/i.test(part.name)
        ? part
        : part.isMain
          ? (part.owner ?? unnamedSuit(part))
          : null;
    const key = part.pool || "mdc";
    if (isMine && part.isMain)
      own.push({
        ...part,
        key,
        hint: "",
        standing: STANDING.hinted,
        piece: null,
        doubt: part.pool ? undefined : "noTier",
      });
    else if (isMine) {
      const capacity = capacityOf(part, account);
      if (capacity === undefined) continue;
      if (block.sections.length + part.count > STATBLOCK_LIMITS.gear) account.note(part, "tooMany");
      else {
        block.sections.push(...sectionsOf(part, capacity));
        // Armour that is worn over the body can follow the list.
        const isWorn = part.line > first.line && isGear(part);
        account.read(part, isWorn ? "unlabelled" : undefined);
      }
    } else if (suit && key === "mdc" && block.armour.length < STATBLOCK_LIMITS.gear) {
      const sdc = capacityOf(part, account);
      if (sdc === undefined) continue;
      block.armour.push({ name: suit.name, slot: "body", ar: 0, sdc, tier: key });
      account.read(suit);
      account.read(part, "wornPool");
    } else account.note(part, "notOwn");
  }
  return own;
}
