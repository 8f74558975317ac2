// The words that stat blocks use, as the sources of regular expressions that ignore case.
import type { AttributeKey, BonusKey } from "../rules/model/bonuses.ts";
import type { BlockPool, NumberKey } from "./block.ts";

const { raw } = String;

/** `SDC`, `S.D.C.` and `S. D. C`. */
export const dotted = (letters: string): string => `${letters.split("").join(raw`(?:\. ?)?`)}\\.?`;

export const END = "(?![a-z])";
/** Finds a label anywhere but within a longer word. */
export const wholeLabel = (label: string): RegExp => new RegExp(`(?<![a-z])(?:${label})${END}`, "i");
const ARMOUR = "armou?r";
export const SDC = `${dotted("sdc")}|structural damage(?: capacity)?`;
export const MDC = `${dotted("mdc")}|mega[- ]?damage capacity`;
const AR = `${dotted("ar")}|${ARMOUR} rating`;
export const NUMBERED_WEAPON = raw`(?:weapon|attack) ?#?\d(?= ?(?:[:\t,;]|$))`;
export const ROUND = "(?:mell?ee round|combat round|mell?ee|round|rnd|turn)";
const HAND_TO_HAND = `hand[- ]?(?:to|2)[- ]?hand|h2h|${dotted("hth")}|h-t-h|h[- ]?to[- ]?h`;
const EXPERIENCE = raw`exp[a-z]r[a-z]{1,2}nce|exp\.?|e\.p\.|ep(?=:)|${dotted("xp")}`;

export const ATTRIBUTE_LABELS: Readonly<Record<AttributeKey, string>> = {
  iq: `${dotted("iq")}|intelligence(?: quotient)?`,
  me: `${dotted("me")}|mental endurance`,
  ma: `${dotted("ma")}|mental affinity`,
  ps: `${dotted("ps")}|(?:physical )?(?<!spell |ritual )strength`,
  pp: `${dotted("pp")}|(?:physical )?prowess`,
  pe: `${dotted("pe")}|(?:physical )?endurance`,
  pb: `${dotted("pb")}|(?:physical )?beauty`,
  spd: `${dotted("spd")}|sp\\.?(?= ?[:=]? ?\\d)|(?:running )?speed`,
};

export type StatKey = AttributeKey | BlockPool | NumberKey | "mdc" | "ar" | "armourSdc" | "armourMdc" | "range";

/** In the order in which they are tried: `P.P.E.` before `P.P.`, and `Natural A.R.` before `A.R.`. */
export const STAT_LABELS: Readonly<Record<StatKey, string>> = {
  ppe: `${dotted("ppe")}|potential psychic energy`,
  isp: `${dotted("isp")}|inner strength(?: points)?`,
  hp: `${dotted("hp")}s?|(?:hit|health)[- ]?(?:points?|pts\\.?)|health|(?<=^)hits(?= ?:? \\d+(?:$|[.,;]))`,
  armourSdc: `${ARMOUR}(?:'s)? (?:${SDC})|(?:${SDC}) of (?:the )?${ARMOUR}`,
  armourMdc: `${ARMOUR}(?:'s)? (?:${MDC}|\\((?:${MDC})\\)(?=: \\d+(?:$|\t)))`,
  sdc: SDC,
  mdc: MDC,
  naturalAr: `nat(?:ural|\\.)? ?(?:${AR}|(?:body )?${ARMOUR}(?::? ${dotted("ar")})?)`,
  ar: AR,
  ...ATTRIBUTE_LABELS,
  level: `(?<!size )(?:(?:${EXPERIENCE}|equivalent|character|current|class|${dotted("occ")}) )?(?:level|lvl\\.?|le?v\\.?)(?: of (?:${EXPERIENCE}))?|experience(?=: \\d+[a-z]{2} level(?! [a-z]))`,
  xp: `(?:current )?(?:${EXPERIENCE})(?: points| pts\\.?| total)?`,
  attacks: `(?!${NUMBERED_WEAPON} ?:)(?:(?:num(?:ber)? |no(?:\\. ?| )|# ?)(?:of )?)?(?:(?:melee|${HAND_TO_HAND}) )?(?:at+ac?ks?|actions|att?ks?\\.?|atts?\\.?|(?<=#)at)(?: ?/ ?(?:actions|attacks))?(?:(?: per | by | in | an? | each | ?/ ?)${ROUND})?|a/m|${dotted("apm")}|${dotted("apr")}`,
  critOn: "crit(?:ical)?s?\\.?(?: strikes?| hits?| range)?(?: on(?=:| \\())?",
  knockoutOn: `(?:knocks?[- ]?out|${dotted("ko")})(?: ?/ ?stun)?(?: on(?=:| \\())?`,
  horrorFactor: `(?:horror|awe)(?: ?/ ?(?:horror|awe))? ?fact[eo]r|${dotted("hf")}|(?<=^)horror(?=[:-] ?\\d\\d$)`,
  balance: "(?:sense of )?balance",
  height: "(?:h[ei]{1,2}g[ht]{2}|hg?t\\.?)(?: ?(?:/|&|and) ?(?:weight|wt\\.?))?|size",
  magicResistance: "magic res(?:istance|ist|\\.)?",
  poisonResistance: "poison res(?:istance|ist|\\.)?",
  defence: "defen[cs]e",
  range: "(?:max(?:imum|\\.)? )?(?:(?:effective|eff\\.) )?(?:range|rng\\.?)",
};
/** Words before a label that change nothing. */
export const PREFIX = raw`(?:(?:base|total|max(?:imum|\.)?|average|typical|avg\.?|personal|physical|(?:main )?body|natural(?! a)) )?`;
export const ANY_STAT = `(?:${Object.values(STAT_LABELS).join("|")})${END}`;

/** Labels whose value is words. An `alias` names a foe that has no other name, and a `job` stands for a class. */
export const TEXT_LABELS = {
  name: "(?:(?:character|char\\.?|pc|npc|monster|creature|vehicle|unit|agent|survivor|full)(?:'s)? |(?:call ?sign|alias|handle) ?/ ?)?name|character|npc|monster|creature",
  alias:
    "designation|(?:common|model|real|true|birth|hero|villain|super|code|street) ?name|alias(?:es)?|a\\.?k\\.?a\\.?|call ?sign|handle",
  training: `(?:${HAND_TO_HAND})(?: combat)?(?: type| style| skill)?|(?:(?:fighting|combat) )?(?:style|training)|martial arts?(?: form| style)?(?= ?[:=\t]|$)`,
  nature: "nature|(?:creature )?type",
  alignment: "al+i[gn]{2}e?ments?|align\\.?|al\\.?",
  occupation: `experience(?=: [a-z0-9]+ level [a-z])|(?:(?:occupational )?character )?class|(?:${dotted("occ")}|${dotted("rcc")}|${dotted("pcc")})(?: ?/ ?(?:${dotted("occ")}|${dotted("rcc")}))?|occupation ?/ ?class|power cat(?:egory|\\.)|category(?=: )`,
  race: "race|species|animal(?: type)?",
  job: "occupation|profession",
} as const;
export const LONGEST_VALUE = 80;
export type TextKey = keyof typeof TEXT_LABELS;

export const ALIGNMENTS = raw`(?:un)?princ(?:ipled|ipaled|(?=\.))|scrup(?:ulous|(?=\.))|anarchist|miscreant|abb?err?[ae]nt|diabolic`;

export const STYLES =
  "basic|expert|martial arts?|ass?ass?in|commando|karate|judo|jujitsu|aikido|kendo|kung[- ]fu|ninj[iu]tsu|gladiator";

/** What is said of a weapon or a power, on the lines below its name. */
export const DETAILS = raw`rate of fire|${dotted("rof")}|payload|cartridge|feed|ammo|ammunition|(?:primary |secondary )?purpose|(?:black market )?cost|weight|wt\.?|length|width|duration|effect|saving throw|blast radius|(?:special )?features|modifiers|penalties|desc(?:ription)?|notes?|(?:weapon|damage|missile) types?`;

/** Labels that are not read. They are known so that no part of one is taken for a value, or for a shorter label. */
export const OTHER_LABELS = raw`${DETAILS}|age|sex|gender|player(?:'s)?(?: name)?|pilot(?:'s)? name|played by|(?:secret|legal|public) (?:identity|id|status)|identity|disposition|(?:hair|eyes?|skin)(?: colou?r)?|(?:place|date|land) of (?:birth|origin)|(?:group )?affiliation|base of operations|birth order|(?:average )?life ?span|number appearing|(?:spell|ritual|ward|circle) strength|size level|(?:(?:${EXPERIENCE}) )?(?:(?:needed )?(?:for|to) )?next level(?: (?:at|@))?(?: (?:${EXPERIENCE}))?|(?:power|threat|education(?:al)?|tech|skill|spell) level|(?:model|vehicle|body|blood) type|social class|crew`;

const IMPACT = "(?:an? )?(?:punch(?:es)?|impacts?|falls?|blows?)";

/** A save is `save:` and its key, or `lesser:` where it counts only if no other gives it. `other` is not in these rules. */
export type RollName = BonusKey | `save:${string}` | `lesser:${string}` | "allSaves" | "other";
type RollLabels = readonly (readonly [RollName, string])[];

const TOXINS = "(?:poisons?|tox(?:ins?)?)";
export const SAVE_LABELS: RollLabels = [
  ["lesser:magic", "ritual(?:s| magic)?|magic(?:,? |: )rituals?"],
  ["save:magic", "(?:spell |all |basic )?magic(?:al)?(?: spells?)?(?! attack| res)|spells?"],
  ["lesser:poison", `non-? ?lethal(?: ${TOXINS})?|(?:harmful )?drugs?`],
  ["save:poison", `(?:lethal )?${TOXINS}(?! res)`],
  ["save:horror", `horror(?: ?fact[eo]r)?|${dotted("hf")}|fear`],
  ["lesser:mind", "insanity|mind control"],
  ["save:mind", "(?:psionics?|psychic|mental|psi|mind)(?: attacks?)?"],
  ["save:body", "body|pain"],
  ["other", "diseases?|possession|illusions?|coma(?: ?(?:/|and|&) ?death)?|curses?|gas(?:es)?|wards?|circles?"],
];
export const VERSUS = raw`(?:(?:(?:saves?|sv\.?|saving(?: throws?)?) )?(?:vs?\.|vs|(?<=\d )v(?= )|versus|against):? ?(?:both )?|saves? (?:v )?|save/|sv\.? )`;

export const ROLL_LABELS: RollLabels = [
  ["initiative", "in[aeit]{3,6}ve|init?\\.?|i(?=[+-]\\d+ s[+-])"],
  [
    "strike",
    "strike|strik(?:es|ing)(?= at [+-])|str?k|st(?=:\\+)|(?<=\\+\\d{1,2} )str|str\\.?(?= \\+\\d)|str(?=[ :+\\d]{0,6}[,/ ] ?[+\\d ]{0,4}par)|hit(?![- ]?p(?:oin)?t)|s(?=/p(?![a-z])|:? ?[+-]\\d+[ ,/]{1,3}[pd]:? ?[+-])",
  ],
  [
    "parry",
    "parr(?:y(?:ing)?|ies)|pa(?=:\\+)|(?:par|pry)\\.?|(?<=s/)p|p(?=/d(?![a-z])|:? ?[+-]\\d+[ ,/]{1,3}d:? ?[+-])",
  ],
  [
    "dodge",
    "dod?ge|dodg(?:es|ing)(?= at| and|[,.]|$)|dod|ddg|dge?|do(?=:\\+)|(?<=p/|\\b[sp]:? ?[+-]\\d{1,2}[ ,/]{1,3})d",
  ],
  [
    "roll",
    `roll(?:(?: ?(?:with|w/|w\\.|/|vs\\.?))? ?${IMPACT}(?:(?: ?/ ?|,? or |,? and |, )${IMPACT})*)?|rwp|rll|ro(?=:\\+)|r/p/f`,
  ],
  ["pull", "pull(?:ed)?(?: (?:an? |his |her |its )?punch(?:es)?)?|pk"],
  ["entangle", "entangle"],
  ["hold", "holds?"],
  [
    "damage",
    `(?:(?:${dotted("sdc")}|${dotted("ps")}|${HAND_TO_HAND}) )?(?:damage|dmg\\.?|dam\\.?)(?! ?#?\\d(?: \\(.{2,9}\\))?:)`,
  ],
  ["handToHand", `hand[- ]to[- ]hand(?: attack)?(?!:? ?\\(?(?:${STYLES}))`],
  ["ranged", "ranged(?: attack)?"],
  ["allSaves", "all (?:saves|saving throws)"],
  ["magic", "magic(?: attack)?"],
  ["other", "disarm|perception|auto(?:matic)?[- ]?(?:dodge|parry)|body flip(?:/throw)?|maintain balance"],
];

export const anyOf = (labels: RollLabels): string => `(?:${labels.map(([, label]) => label).join("|")})${END}`;
export const ROLL = `(?:${VERSUS}${anyOf(SAVE_LABELS)}|${anyOf(ROLL_LABELS)})`;
/** The first word of most rolls and of the commonest labels, for a pattern that only has to look ahead. */
export const A_ROLL = raw`(?:in[aeit]{3,6}ve|init|strike|hit(?![- ]?p)|parry|dodge|roll|pull|entangle|damage|dam|dmg|disarm|perception|saves?|vs|s/p/d)${END}\.?`;
export const A_STAT = `(?:${["hp", "sdc", "mdc", "ppe", "isp", "ar", "apm"].map(dotted).join("|")}|hit p[a-z]*|attacks?|[imp]\\.?[qeaspb]\\.?|spd|speed|level)${END}`;

export const NOTHING = "n/?\\.?a\\.?|none|nil|not applicable|-+(?! ?[\\d+-])";
export const IS_NOTHING = new RegExp(`^(?:${NOTHING})\\.?$`, "i");

export const ARMOUR_WORDS =
  /armou?r|mail\b|chain|leather|plat(?:e|ing)|scale\b|splint|padd|quilt|brigandine|cuirass|hauberk|jerkin|gambeson|vest\b|helm|shield|buckler|suit\b|\beba\b/i;
export const CLOTHING = /coat\b|hide|costume|vests|jacket|robe|harness|uniform|coveralls|duster|apron|mantle|cassock/i;
export const namesGarment = (words: string): boolean => ARMOUR_WORDS.test(words) || CLOTHING.test(words);
export const HIDE_WORDS = /\b(?:nat(?:ural)?|hide|skin|scales|shell|fur|carapace|chitin|bone plates)\b(?! armou?r)/i;
/** What has a pool of its own, which is not the foe's. */
export const NOT_THE_BODY =
  /\b(?:amulet|talisman|ring|cloak|robe|field|barrier|aura|ward|spell|vehicle|mount|horse|familiar|pet|weapon|pilot|cost|regen\w*|recover\w*|heal(?:s|ing)?|bonus|requir\w+|must have|min(?:imum)?)s?\b/i;
/** What a foe may ride, drive or keep. It is in lower case, as in a sentence, or else opens the line. */
export const COMPANION =
  /\b(?:familiar|mount|steed|pet|(?:[Rr]ides|[Dd]rives)(?! the )|\w*horse|mare|stallion|pony|mule|donkey|car|truck|van|bike|\w+cycle)\b|\b(?:[Ss]he|[Hh]e) (?:also )?(?:has|keeps) an? [a-z -]{3,30} (?:called|named) |^(?:Horse|HORSE|Vehicle|Car)(?:[:\t]|$)/;
/** A line that gives a vehicle's crew. */
export const CREW = /^crew ?:/im;
export const THE_BODY = /\b(?:body|own|natural|personal|physical|innate|hide|skin|implants?|bionics?|hull)\b/i;
