// What a weapon's name and the words beside its dice say of it.
import { parseFormula } from "../rules/dice/formula.ts";
import { isRefusal } from "../rules/facts.ts";
import { PENETRATION_VALUES } from "../rules/model/tiers.ts";
import type { BlockWeapon } from "./block.ts";
import { typedFormula } from "./values.ts";

/** Whole words, so that an elbow is no bow and a hornbow no horn. */
const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words})(?:e?s|ing)?\\b`, "i");

const BLOWS =
  "tail|hoof|hooves|tentacle|slam|punch|kick|fist|stomp|stamp|trample|(?:head ?)?butt|elbow|knee|forearm|backhand|slap|swat|chop|jab|uppercut|haymaker|roundhouse|throw(?!ing)|flip|tackle|body block|ram|crush|squeeze|constrict(?:ion)?|bear ?hug|wing|pseudopod|unarmed|pounce|trunk|^strike$|(?:knife|palm|hand) (?:hand|strike)";
const BODY_BLOWS = anyWord(BLOWS);
const NATURAL = anyWord(
  `${BLOWS}|bite|biting|claw|fang|teeth|incisor|jaw|maw|talon|horn|antler|tusk|sting|stinger|beak|peck|gore|mandible|pincer|rake|breath|swipe|tongue|quill|spit|spur`,
);
const BLUNT = anyWord(
  String.raw`blunt|club|cudgel|mace|maul|flail|morning ?star|ball[ -](?:and|&)[ -]chain|sling|rock|boulder|\w*hammer|\w*staff|stave|baton|rod|bat|nunchaku|blackjack|knuck(?:le)?|crowbar|(?:lead|iron|steel) pipe|shovel|wrench|truncheon|bolas?|belaying pin|bash|tonfa|cane|sap|(?:tire|tyre) iron`,
);
const EDGED = anyWord(
  String.raw`edged|\w*sword|\w*axe|ax|\w*blade|\w*knife|knives|dagger|dirk|spear|lance|pike|halberd|glaive|scimitar|sab(?:re|er)|cutlass|falchion|rapier|katana|claymore|pole ?arm|trident|scythe|sickle|hatchet|machete|cleaver|scalpel|harpoon|pitchfork|\w*saw|stiletto|shiv|cutter|bayonet|garrott?e|shear|(?:boat|meat|bill) ?hook|whip|claw|spike|barb|talon`,
);
const ENERGY = anyWord(
  "energy|pulse|laser|plasma|ion|particle|beam|ray|breath|blaster|lightning|flame ?thrower|(?:fire|flame|frost|force|mind|power) ?(?:bolt|ball)",
);
const GUNS = anyWord(
  String.raw`pistol|magnum|(?<=\d )auto(?:matic)?|derringer|sidearm|rifle|revolver|musket|carbine|\w*cannon|blaster|laser|\w*gun|smg|launcher|missile|rocket|turret|flame ?thrower`,
);
const BOWS = anyWord("(?:long|short|cross|great|horn)?bow|sling|slingshot");
const THROWN = anyWord("thrown|throwing|javelin|dart|shuriken|grenade");
const ATTACK = /\S (?:attack|strike|blast)s?:?$/i;

export function isWeaponName(text: string): boolean {
  return (
    !/^w\.?p\b/i.test(text) &&
    [NATURAL, BLUNT, EDGED, GUNS, BOWS, THROWN, ENERGY, ATTACK].some((names) => names.test(text))
  );
}

/** By its last word, so that a Rock Golem is no rock. */
export function endsInWeapon(text: string): boolean {
  return isWeaponName(text.split(" ").at(-1) ?? "") || ATTACK.test(text);
}

/** What may be said of a weapon's dice, besides their number. */
const TRAITS =
  /^(?:[ .]*(?:(?:points of )?(?:mega[- ]?)?(?:damage|dmg|dam)|s\.?d\.?c|m\.?d(?:\.?c)?|edged|blunt|energy|thrown|melee|each|[\d,]+(?: \d{3})? ?(?:ft|feet|foot|')(?: range)?|p\.?v\.?:? ?[a-g]|(?:\+|plus) ?(?:p\.?s\.?|strength|damage)(?: damage)?(?: bonus)?)(?![a-z])\.?)*/i;

/** The start of the text, as far as it is traits. */
export function traitsIn(text: string): string {
  return TRAITS.exec(text)?.[0] ?? "";
}

export function isTrait(text: string): boolean {
  return text !== "" && traitsIn(text) === text;
}

const LEADING =
  /^(?:wears?|wields?|carries|carry|keeps|also|that's|each|swings?|has|have|uses?|they|their|can|armed|fights|with|by|from|on|for|per|an?|the|its|his|her|he|she|it)$/i;
const TRAILING =
  /^(?:that|which|is|do|does|doing|deals?|inflicts?|for|with|an?|has|both|each|(?:mega-)?damage|dmg\.?|dam\.?|x\d+|[=-]*)$/i;

/** `A long sword that does` is a `long sword`. */
export function gearName(text: string): string {
  const words = text
    .replace(/^.* wears /, "")
    .replace(/[*:]/g, " ")
    .trim()
    .split(/\s+/);
  const end = words.findLastIndex((word) => !TRAILING.test(word)) + 1;
  const start = words.findIndex((word, at) => !LEADING.test(word) || at === end - 1);
  return words.slice(Math.max(0, start), end).join(" ").replace(/[=-]$/, "");
}

/** Nothing is held in the hand and reaches further. */
const LONGEST_REACH = 30;
/** The longest range that is read. */
export const MOST_FEET = 1e9;

export function giveRange(weapon: BlockWeapon, feet: number): void {
  weapon.range = Math.round(feet);
  if (weapon.delivery !== "melee" || weapon.range <= LONGEST_REACH) return;
  const isThrown = isWeaponName(weapon.name) && weapon.kind !== "energy" && !/blast/i.test(weapon.name);
  weapon.delivery = isThrown ? "thrown" : "gun";
}

/** Takes in what the words say of a weapon's kind, delivery and P.V. */
export function describe(weapon: BlockWeapon, text: string): void {
  if (ENERGY.test(text)) weapon.kind = "energy";
  else if (BLUNT.test(text) || /knife hand|kick$/i.test(text)) weapon.kind = "blunt";
  else if (EDGED.test(text)) weapon.kind = "edged";
  else if (BODY_BLOWS.test(text)) weapon.kind = "blunt";
  if (GUNS.test(text) && !EDGED.test(text) && !/butt/i.test(text)) weapon.delivery = "gun";
  else if (BOWS.test(text)) weapon.delivery = "bow";
  else if (THROWN.test(text)) weapon.delivery = "thrown";
  const feet = /(?<![\w,])(\d[\d,]{0,8}(?: \d{3})?) ?(?:ft|feet|foot|')/i.exec(text)?.[1];
  if (feet && (weapon.delivery !== "melee" || isTrait(text))) giveRange(weapon, Number(feet.replace(/[, ]/g, "")));
  // Mega-damage is what harms the tier of that name.
  const isMega = /(?<![a-z])m\.?d(?:\.?c)?\b|mega[- ]?damage/i.test(text);
  const letter = /\bp\.?v\.?:? ?([a-g])\b/i.exec(text)?.[1]?.toUpperCase() ?? (isMega ? (weapon.pv ?? "D") : "");
  const pv = PENETRATION_VALUES.find((value) => value === letter);
  if (pv) weapon.pv = pv;
}

/** With a d20 or a d100, dice that nothing calls a weapon's are likelier to be a roll to hit, or on a table. */
export const mayBeCheck = ({ damage }: BlockWeapon): boolean => /d(?:20|100)/.test(damage);

/** Null for dice that cannot be rolled. */
export function weaponOf(name: string, dice: string): BlockWeapon | null {
  const formula = parseFormula(dice.replace(/,? plus/gi, "+"));
  // `Strike: D20+3` is the roll to hit.
  if (isRefusal(formula) || (/^(?:strike|attack|)$/i.test(name) && /^1?d20\b/i.test(dice))) return null;
  const weapon: BlockWeapon = { name, damage: typedFormula(formula), kind: "edged", delivery: "melee" };
  describe(weapon, name);
  // A bear claw dagger is a dagger.
  const last = name.split(" ").at(-1) ?? "";
  const isMade =
    weapon.delivery !== "melee" ||
    (!NATURAL.test(last) && (BLUNT.test(last) || /sword|axe|blade|knife|dagger|spear/i.test(last)));
  return NATURAL.test(name) && (!isMade || /tail/i.test(name)) ? { ...weapon, natural: true } : weapon;
}
