// Immunities, resistances, weaknesses and regeneration, as a sentence gives them.
import { TRAIT_LISTS, type TraitList } from "./block.ts";
import type { Topic } from "./headings.ts";
import { dotted, MDC, SDC } from "./labels.ts";
import type { Found } from "./lists.ts";
import { COUNT } from "./values.ts";

const { raw } = String;

/** The damage types that are known by name. */
const TYPES: Readonly<Record<string, string>> = {
  fire: "fires?|flames?",
  heat: "heat",
  cold: "cold(?! iron)|frost|ice",
  poison: "poisons?|toxins?|venoms?",
  electricity: "electricity|electrical|electric|lightning",
  acid: "acids?",
  silver: "silver",
  iron: "(?:cold )?iron",
  wood: "wood(?:en)?",
  water: "(?:holy |running )?water",
  sunlight: "sunlight",
  radiation: "radiation",
  disease: "diseases?",
  magic: "magic(?:al)?",
  psionics: "psionics?",
  energy: "energy",
  edged: "edged",
  blunt: "blunt",
};
export const A_TYPE = `\\b(?:${Object.values(TYPES).join("|")})(?:[- ]based)?(?: (?:attacks?|weapons?))?\\b`;
const JOIN = "(?:,? (?:and|or|&|\\+) (?:to |from |by )?|, ?| ?/ ?)(?:weapons of )?";
/** Anything else after a list, such as `while in water`, narrows it. */
const STOP = raw`(?=$|[,;.!\t)\]]| :| (?:no matter|and|or by|but|like|as|thanks|because|since|due|owing|which|too|though|so|being) | in (?:either|both|any) (?:form|shape)| \((?!\d+\)|[^)]*(?:only|while|when|if|except|half)))`;
const LIST = `(?:all )?${A_TYPE}(?:${JOIN}${A_TYPE}){0,12}(?: damage)?`;
const NOT_DENIED = raw`(?<!(?:not|never|n't|nearly|partially|partly|almost|become|becomes|victims? (?:is|are)) )\b`;

function sentences(adjective: string, amount: string): RegExp[] {
  return [
    `${NOT_DENIED}(?:(?:${adjective}) (?:to|by|for|against)|(?:(?:takes?|suffers?) (?:only )?)?(?:${amount})(?: damage| dmg| dam\\.?)? from) ${LIST}(?: \\((?:takes )?(?:${amount})(?: damage)?\\))?(?! and ${A_TYPE} (?:do|inflict))${STOP}`,
    `(?<=^ ?|\t|[,;:.(] ?|but |(?<!from ${A_TYPE}(?:, ${A_TYPE}){0,8} )and |so )(?:weapons (?:made )?of )?${LIST} (?:both |all |also |only )?(?:do|does|inflicts?|deals?|makes?|causes?) (?:only )?(?:${amount})(?: damages?)?(?: to (?:him|her|it|them))?(?:,? (?:as|and so) do(?:es)? (?:weapons of )?${LIST})?${STOP}`,
  ].map((source) => new RegExp(source, "gi"));
}

const SENTENCES: Readonly<Record<TraitList, readonly RegExp[]>> = {
  immune: [
    ...sentences(
      "immune|immunity|impervious|invulnerable|unaffected|not affected|unharmed|not (?:harmed|hurt)",
      "no|nothing",
    ),
    new RegExp(`(?<=^|[,;\t] ?)(?:vs\\.? )?${LIST}(?::| -|\t) ?(?:immune|impervious)${STOP}`, "gi"),
  ],
  resistant: [
    ...sentences("resistant|resistance", "half|1/2"),
    new RegExp(`(?<=^|[,;:.] ?)${LIST}[- ]resistant${STOP}`, "gi"),
    new RegExp(`(?<=^ ?|[,;] ?)(?:and )?${LIST} \\((?:half|1/2)(?: damage)?\\)${STOP}`, "gi"),
  ],
  vulnerable: sentences("vulnerable|vulnerability|weak", "double|twice the|x2|2x"),
};
/** Under its own heading, a type needs no sentence. */
const BARE = new RegExp(`(?<=^ ?|[,;[] ?|\t)(?:and )?${LIST}${STOP}`, "gi");
const NAMES = Object.entries(TYPES).map(([type, words]) => [type, new RegExp(`\\b(?:${words})\\b`, "i")] as const);

/** In the order in which they are named. */
export const typesIn = (words: string): string[] =>
  NAMES.filter(([, name]) => name.test(words))
    .sort(([, a], [, b]) => words.search(a) - words.search(b))
    .map(([type]) => type);

export interface Trait {
  readonly list: TraitList;
  readonly types: readonly string[];
  /** Its sentence has a condition, or a subject that may not be the foe. */
  readonly isUnsure: boolean;
}

const CONDITIONAL = /\b(?:when|while|if|unless|during|once)\b[^.;]*$/i;
const OF_ANOTHER =
  /(?<!\b(?:s?he|it|they|and|but|who|also))(?<=\p{L}) (?:is|are|makes? \w+|grants?|gives? \w+) $|\b(?:His|Her|Its) [^.;,]{3,30}, [^.;,]{3,40}, are $/iu;
/** In `all but fire, silver and magic`, the list is of what is left out. */
const EXCEPT = /\b(?:except|all but|everything but|other than)\b[^.;]*$/i;

export function traitsOf(text: string, topic: Topic | null): Found<Trait>[] {
  const found: Found<Trait>[] = [];
  const headed = TRAIT_LISTS.filter((list) => list === topic).map((list) => [list, BARE] as const);
  const all = TRAIT_LISTS.flatMap((list) => SENTENCES[list].map((pattern) => [list, pattern] as const));
  // What one pattern has read is blanked for the next, so that `immune to fire, cold does half damage` is two things.
  let left = text;
  for (const [list, pattern] of [...all, ...headed])
    left = left.replace(pattern, (whole: string, from: number) => {
      const before = text.slice(Math.max(0, from - 120), from);
      if (pattern === BARE && EXCEPT.test(before)) return whole;
      const isUnsure = CONDITIONAL.test(before) || OF_ANOTHER.test(before);
      found.push({ value: { list, types: typesIn(whole), isUnsure }, from, to: from + whole.length });
      return ";".repeat(whole.length);
    });
  return found;
}

export const HEALED_POINTS = `(?:${SDC}|${MDC}|${dotted("md")}|${dotted("hp")}|hit points?|points?(?: of damage)?|damage)`;
const REGENERATION = new RegExp(
  raw`${NOT_DENIED}(?:bio-? ?)?(?:repairs itself|regen(?:erates?|eration|s|\.)?|heal(?:s|ing)?|regains|recovers|regrows|(?:gets|knits|grows) back)(?: rate)?:?(?: (?:at|of|a|the|rate))*[ \t]\(?(${COUNT})(?: ?${HEALED_POINTS}(?:(?: and | or | ?/ ?)${HEALED_POINTS})?)?(?: (?:at the (?:start|end) of |in )?(?:per|each|every|a) | ?/ ?)(?:mell?ee round|mell?ee|round)\)?(?:${STOP}|(?= by | to (?:the|its) main body| in (?:either|both|any) ))`,
  "gi",
);

/** Only what is healed each round is read. */
export function regenerationIn(text: string): Found<string>[] {
  return [...text.matchAll(REGENERATION)].map(({ 0: whole, 1: value = "", index }) => ({
    value,
    from: index,
    to: index + whole.length,
  }));
}
