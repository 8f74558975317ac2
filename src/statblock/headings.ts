// A heading's last word says what stands under it: `Secondary Skills` are skills, and `Combat Data` is the foe's own.
import { dotted, MDC, NUMBERED_WEAPON, SDC } from "./labels.ts";

const { raw } = String;

/**
 * What a stretch of a block is about. `partial` holds the bonuses from one source, and `form` one of two forms or a
 * recap. No value under `other` is the foe's: it is a minimum score, or a mount's.
 */
export type Topic =
  | "own"
  | "bonuses"
  | "partial"
  | "saves"
  | "weapons"
  | "damage"
  | "armour"
  | "gear"
  | "locations"
  | "skills"
  | "spells"
  | "psionics"
  | "abilities"
  | "immune"
  | "resistant"
  | "vulnerable"
  | "form"
  | "other"
  | "notes";

/** Words that can stand before any heading without changing what it is about. */
const PLAIN = raw`(?:the|game|eight|total|final|base|basic|main|primary|secondary|other|additional|general|natural|special|physical|personal|character|vital|combat|close|melee|ranged|hand[- ]to[- ]hand|hth|h2h|favou?rite|standard|carried|worn|known|body|attributes?|stats|skills|weapons|armou?r|equipment|and|&)`;
export const PLAIN_WORDS = `(?:${PLAIN}[ /]){0,3}`;
export const ANY_WORDS = raw`(?!no |w\.?p\b|(?:saves? )?vs\b)(?:(?:[a-z&][a-z'&-]{0,20}|[orp]\.c\.c\.?|misc\.|p\.[a-z]\.?)[ /]){0,3}`;
/** Words that can follow a heading, as in `Skills that matter`. */
export const OF_NOTE = raw`(?: of (?:note|choice|(?:his|her) own \w+)| known| granted| carried| worn| list|(?<=skills|spells|psionics) with [a-z.% ]{1,20}$|,? (?:with )?(?:(?:ppe |isp )?costs?(?: in ppe| in isp)?(?=:))|,? (?:that|which|are|s?he|they|i|sort|everything|all)\b[a-z' /]{0,25}(?<!to hand)(?=:|$| \())?`;

const OWNED = "(?:his|her|my|their|[a-z]{2,20}'s) ";
const KEPT = "(?:familiar|(?:war |riding )?mount|steed|pet|(?:animal )?companion)s?";

interface Heading {
  readonly topic: Topic;
  /** Its last words, which only plain words may stand before. `Living Armour` is a name. */
  readonly plain?: string;
  /** The same, where any words may. */
  readonly any?: string;
}

/** In the order in which they are tried. */
export const HEADINGS: readonly Heading[] = [
  {
    topic: "locations",
    any: `(?:${MDC}|${SDC}|damage(?: capacity)?|armou?r) (?:by|per) (?:location|section|area|part)s?|damage capacity|(?:hit )?locations`,
  },
  {
    topic: "saves",
    any: "sav(?:ings? throws|es|ings(?=: \\+))(?: bonus(?:es)?)?|sav(?:ing throw|e) bonus(?:es)?|saves? (?:vs\\.?|versus)",
    plain: "(?:save|svs?)(?= ?:? (?:[a-z]{2,10} ?)?[+-])(?! v)",
  },
  {
    topic: "bonuses",
    plain:
      "bon(?:\\.|us(?:s?es|'s)?)(?: ?(?:and|&|/) ?penalties|,? incl(?:\\.|uding) [a-z. &,]{2,30}(?=:)| (?:with|w/) (?:everything|it all) [a-z ]{2,20}(?=:))?",
  },
  { topic: "damage", plain: raw`(?:damage|dmg) ?#?\d(?=:| \()|(?:mega[- ]?)?damages?|dmg\.?|dam\.?` },
  {
    topic: "weapons",
    plain: `${NUMBERED_WEAPON}|weapon|wpns?|attack|combat (?:skills|moves|techniques)|moves|armaments?|arsenal|sidearms?|firearms|guns|strikes|arms$|arms (?:&|and) \\w+`,
    any: "weapons|weapons? systems?|attacks",
  },
  {
    topic: "armour",
    plain: "armou?r(?: type)?|protection|wearing|(?:wears|worn)(?=:)",
    any: "(?<=-on | on |personal |heavy |light )armou?r",
  },
  {
    topic: "form",
    plain: "facade|morphus|summary|in short|tl;dr|recap|at a glance|quick (?:stats|reference)|transformed",
    any: "form|mode|shape",
  },
  {
    topic: "other",
    plain: `min(?:imum|\\.)?s?|${OWNED}(?:(?:war ?)?horse|mule|pony|dog|hound|cat|ride)|(?:${OWNED})?${KEPT}(?:(?: ?[/&] ?| and )(?:${KEPT}|animals?|hirelings?)){0,3}|hirelings? ?[/&] ?animals?`,
    any: "requirements?|req(?:uired|s?\\.?)|prerequisites?|(?:minimum|min\\.?|required) (?:scores|attributes|stats)|attribute minimums",
  },
  {
    topic: "own",
    plain:
      "combat (?:abilities|notes)|overview|dimensions|durability|handling|melee|on foot|unarmou?red|combat|fighting|in a fight|numbers|attribs?|totals|(?:total|unarmed|all ?together)(?=: [+-]\\d|: \\d+ attacks)|stats|statistics|vitals|data|info(?:rmation)?|details|profile|scores|pools|offen[cs]e|defen[cs]es",
    any: "attributes|statistical data|character sheet",
  },
  {
    topic: "partial",
    plain: raw`(?:other|from [a-z. -]{2,30})(?=: [+-]\d)`,
    any: "(?<!damage |strike |parry |dodge )bonus(?:es)?(?: from [a-z. -]{1,30}[a-z.]| for an? (?:\\w+ )?pilot)?",
  },
  {
    topic: "gear",
    plain:
      "vehicles?|items|loot|loadout|treasure|(?<!natural |special )(?:stuff|junk|things)|kit|(?:back)?pack|belongings|what (?:s?he|i)'?[sm] (?:carrying|packing)|carr(?:ied|ies|ying)(?:/worn)?",
    any: "equipment|gear|possessions|inventory|magic items",
  },
  {
    topic: "skills",
    plain: `(?:stuff|things|what) (?:s?he|i) knows?|languages|${dotted("wp")}s|weapons(?=:)`,
    any: "skills(?:(?:/| and | & )training)?|skill programs?|proficiencies",
  },
  {
    topic: "spells",
    plain: "magic(?:al)?(?: powers| abilities)?",
    any: "spells|prayers|spell ?book|grimoire|(?:spell|magic(?:al)?) knowledge|invocations",
  },
  { topic: "psionics", plain: "psi", any: "psionics|(?:psionic|psychic|psi)[- ](?:powers|abilities)" },
  { topic: "immune", any: "imm(?=:)|immunit(?:y|ies)|immune(?: to)?|impervious(?: to)?" },
  { topic: "resistant", plain: "half damage(?: from)?|(?:damage )?resistances?|resistant(?: to)?|resists" },
  {
    topic: "vulnerable",
    plain: "double damage(?: from)?|weak to|vulns?",
    any: "vulnerabilit(?:y|ies)|vulnerable(?: to)?|weakness(?:es)?",
  },
  { topic: "abilities", plain: "special", any: "abilities|powers|traits|qualities|talents|cybernetics|bionics" },
  {
    topic: "notes",
    plain:
      "description|appearance|bio(?:graphy)?|personality|tactics|habitat|ecology|life ?cycle|behaviou?r|development|lore|story|origins?|contacts|relationships|trivia|quotes?|to do",
    any: "notes?|background(?: story)?|backstory|history|log",
  },
];

/** All the words that can end a heading, as the source of a pattern. */
export const headingWords = ({ plain, any }: Heading): string => [plain, any].filter(Boolean).join("|");

const NAMED = HEADINGS.map((heading) => [heading.topic, new RegExp(`^(?:${headingWords(heading)})$`, "i")] as const);

/** The topic that these words alone are the heading of. */
export const topicNamed = (words: string): Topic | undefined => NAMED.find(([, name]) => name.test(words))?.[0];

/** Topics whose text is a list or prose, in which a label and a number are seldom the foe's own. */
const IN_WORDS = new Set<Topic>([
  "skills",
  "spells",
  "psionics",
  "abilities",
  "immune",
  "resistant",
  "vulnerable",
  "notes",
]);

/** What the powers under a heading draw on. */
export function poolUnder(topic: Topic | null): "ppe" | "isp" | null {
  return topic === "spells" ? "ppe" : topic === "psionics" ? "isp" : null;
}

export function isProse(topic: Topic): boolean {
  return IN_WORDS.has(topic);
}
