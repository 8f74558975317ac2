// Skills, spells and psionic powers: lists of names, each with a number or none. With a number, an entry is known by its
// form, wherever it stands. A name alone needs a heading.
import type { BlockPower, BlockSkill } from "./block.ts";
import { isLabel } from "./layout/cells.ts";
import { dotted, IS_NOTHING, OTHER_LABELS } from "./labels.ts";
import { isCapitalised, wordsIn } from "./sentences.ts";

const { raw } = String;

/** Something that was read, and where it stands in the text that was given. */
export interface Found<T> {
  readonly value: T;
  readonly from: number;
  readonly to: number;
}

/** Up to a comma, a cell's edge, a sentence's end, or the words after a percentage. Brackets stay whole. */
const ITEM =
  /(?:\([^()]{0,80}\)|(?!(?<=[a-z]{3}|[\d%)])\.(?: |$)|(?<=%\)?|% \(\+\d\)|\(\d{1,3}(?: ?(?:ISP|PPE|isp|ppe))?\))\.? [A-Z]|(?<=[A-Za-z]{3})(?<!and) [Ww]\.?[Pp]\.? [A-Za-z]| \/ (?=[Ww]\.?[Pp]\b)|(?<=%) (?:wp |\/ [^\d+]|[a-z][a-z ]{2,30} \d+%)|(?<=[A-Za-z]{3} \d\d) (?:[A-Za-z][A-Za-z ]{2,30} \d\d(?!\w)|and wp )| and wp )[^,;•\t]|\t(?=[\d(]|[IP]\.?[SP]\.?[PE]\b)|,(?=\d{3})|,(?= \d+ ?%(?! \w)| \d+ [IP]\.?[SP]\.?[PE]\b))+/g;
const NAME = raw`\p{L}(?:[\p{L}.'&/]|-(?! )| (?!- )){1,50}?`;
/** A name has none of these in it, and a sentence seldom does without. */
const OF_A_SENTENCE =
  /\b(?:all|any|are|as|them|do(?:es)?n'?t|lol|nope|others|too|at|can|cannot|chance|choose|does|each|has|have|he|his|her|if|is|it|its|knows?|may|no|none|nothing|not|needs?|only|per|plus|select|she|that|they|this|varies|when|which|will)\b/i;
const MOST_WORDS = 6;

/** Names that have an `and` of their own. */
const PAIRS =
  /(?:track|skin|demons?|arts|building|plants|read|gods|geomancy|flora|cattle|speak|search|light|traps|locks) and /i;

/** `isInline`: the list follows its heading, and so is seldom of one name. */
function itemsIn(text: string, isInline = false): Found<string>[] {
  const items = [...text.replaceAll("[", "(").replaceAll("]", ")").matchAll(ITEM)];
  return items.flatMap(({ 0: item, index }, at) => {
    const isLast =
      (at > 0 || isInline) &&
      !text.startsWith(",", index + item.length) &&
      !PAIRS.test(item) &&
      !/^[^()]*\(\d+\)$/.test(item);
    let from = index;
    return item.split(isLast ? /(?= and \p{Lu})/u : /(?<=%\)?|\))(?= and )/).flatMap((piece) => {
      const value = piece.replace(/^ ?(?:(?:and|or|&|plus|also|-|\/) )?/, "");
      const start = from + piece.length - value.length;
      from += piece.length;
      return value.length > 200 ? [] : [{ value: value.trimEnd(), from: start, to: start + value.trimEnd().length }];
    });
  });
}

/** An entry with a number can have any words in it, if it has capitals. */
function isName(name: string, hasNumber: boolean): boolean {
  const isPlain =
    !OF_A_SENTENCE.test(name) || (isCapitalised(name) && (hasNumber || /^\p{Lu}\p{Ll}+ .* \p{Lu}\p{Ll}+$/u.test(name)));
  return (
    wordsIn(name) <= MOST_WORDS && isPlain && !IS_NOTHING.test(name) && !/^name (?:and |& )?(?:cost|base|%)/i.test(name)
  );
}

const IS_PROFICIENCY = new RegExp(`^(?:${dotted("wp")}|weapon proficiency)(?:[: ]|(?<=\\.)[a-z]{3})`, "i");

/** Skills that never have a percentage. */
export const needsNoPercentage = (name: string): boolean =>
  IS_PROFICIENCY.test(name) ||
  /^(?:general )?(?:\w*boxing|wrestling|running|athletics|body ?building|gymnastics|acrobatics|fencing|forced march|physical labou?r|outdoorsmanship|sniper|hunting|paired weapons)\b/i.test(
    name,
  );

/** `Espionage:` heads a part of the list. `Language:` is part of a name. */
const SKILL_GROUP =
  /^(?:[or]\.?c\.?c\.?|primary|secondary|elective|scholastic|related|physical|espionage|rogue|technical|domestic|medical|military|science|wilderness|communications?|cultural|program(?:s|ming)|weapons|weapon proficiencies)(?: ?\/ ?secondary)?(?: ?: ?(?!\d)|$)/i;
/** The words before the first of a list in a sentence, as in `Her best skills are Prowl 45%`. */
const SKILL_LEAD = /^(?:[^:%]{1,80} (?:\p{Ll}+:|[OR]\.?C\.?C\.?:|are|includes?|skills of|has|except)) (?=\p{L})/u;
const SKILL = new RegExp(
  raw`^(?<name>${NAME}(?:(?:: ?| - )${NAME})?(?: ?\([\p{L} ]{1,30}\))?)(?: ?\(\+\d+%?\))?(?:(?: ?[:=,-]+ ?| / |:? [\d+% ]{3,30}= ?| at |\.{2,} ?|[ \t])?\t?\(?(?<![+\d])(?<percent>\d{1,3})(?:(?: ?%)? ?/ ?\d{1,3})*(?: ?%|(?<!/\d+/\d+)(?<=\D[1-9]\d)(?=\)?$))\)?(?: ?\(\+\d+%?(?:/\w+| per \w+)?\))?|(?: +%)*$|(?= ?\(| ?[:-] [+\d]|\t))`,
  "u",
);
/** What an attribute gives as a percentage. */
export const NO_SKILL =
  /\b(?:coma|gold|credits|money|bonus|perception|saves?|vs|totals?|education|categories|skill name)\b| (?:by|of|to)$|^at$|^a\.r\b/i;

function skillIn(item: Found<string>, isHeaded: boolean): Found<BlockSkill>[] {
  const skipped = (SKILL_GROUP.exec(item.value) ?? SKILL_LEAD.exec(item.value))?.[0].length ?? 0;
  const value = item.value.slice(skipped);
  const found = SKILL.exec(value);
  if (!found) return [];
  const { name = "", percent } = found.groups ?? {};
  const rest = value.slice(found[0].length);
  const runsOn = /^ [a-z]/.test(rest);
  const isEntry =
    percent === undefined
      ? needsNoPercentage(name) || (isHeaded && !name.includes(" - ") && !/\d ?%/.test(rest.replace(/\+\d+/g, "")))
      : isHeaded
        ? !runsOn || found[0].endsWith(")")
        : value.includes("%") && !runsOn && !/ -\d+%/.test(value);
  if (!isEntry || !isName(name, percent !== undefined) || NO_SKILL.test(name)) return [];
  const skill = { name: name.replace(/[ -]+$/, ""), ...(percent !== undefined && { percent: Number(percent) }) };
  return [{ value: skill, from: item.from, to: item.from + skipped + found[0].length }];
}

const ALL_AT = /,? \(?all (?:at )?(\d{1,3})%\)?\.?/;

/** The skills of `Law, Art and Cook, all at 98%`. */
function sharingIn(names: string, { 0: words, 1: percent }: RegExpExecArray): Found<BlockSkill>[] {
  const skills = itemsIn(names).flatMap((item) => skillIn(item, true));
  return skills.map(({ value, from, to }) => ({
    value: needsNoPercentage(value.name) ? value : { percent: Number(percent), ...value },
    from,
    to: to === names.length ? to + words.length : to,
  }));
}

/** `Prowl 45%`, `Language: Elven (80%)`, `Boxing`. Of `Climb 60%/50%` the first counts. */
export function skillsIn(text: string, isHeaded: boolean, isBelowSkill: boolean): Found<BlockSkill>[] {
  const shared = isHeaded ? ALL_AT.exec(text) : null;
  const sharing = shared ? sharingIn(text.slice(0, shared.index), shared) : [];
  const rest = shared ? text.slice(shared.index + shared[0].length).padStart(text.length, ",") : text;
  const skills = [...sharing, ...itemsIn(rest).flatMap((item) => skillIn(item, isHeaded))];
  return isHeaded ||
    (isBelowSkill && isCapitalised(text)) ||
    IS_PROFICIENCY.test(text) ||
    skills.some(({ value }) => value.percent !== undefined)
    ? skills
    : [];
}

const POOL = `(?:${dotted("ppe")}|${dotted("isp")})`;
const POWER = new RegExp(
  raw`^(?<name>${NAME}(?:: (?:minor|major|lesser|greater|superior))?)(?: ?[([](?:${POOL}:? ?)?(?<bracketed>\d{1,4})(?: ?${POOL})?(?:[)\]]|(?=[,;] ))|(?: ?[:,=-] ?|[ \t])(?:${POOL}:? ?(?<after>\d{1,4})|(?<before>\d{1,4}) ?${POOL})|(?: -)?[ \t-](?<bare>\d{1,3})(?=$| \(\D| \(\dd)|(?= ?[(:]| - |\.?$))`,
  "iu",
);
const NAMED_POOL = new RegExp(`\\d ?(${POOL})`, "i");
export function poolNamed(text: string): BlockPower["pool"] | undefined {
  const named = NAMED_POOL.exec(text)?.[1];
  return named === undefined ? undefined : /^i/i.test(named) ? "isp" : "ppe";
}

const PSIONIC_GROUP = /^(?:healing|physical|sensitive|super)\b|\bpsi/i;
/** `Level 2:` and `Healing:` head a part of the list. */
const GROUP =
  /^(?:(?:spell )?(?:levels?|lvls?) [\w+-]+|lv?l?\d\d?(?=:)|\w+ level|\d+(?:st|nd|rd|th)|healing|physical|sensitive|super|known)(?: spells| powers)?(?: ?[:-] ?|$)/i;
/** The words before the first of a list in a sentence, as in `All of them know Glow (2)`. */
const LEAD =
  /^(?:[^()]{0,80}(?:\b(?:[Kk]nows?|[Cc]asts?|[Hh]as|have|are|include)(?: only| just)?|\p{L}{3}:)|(?:\S+ ){1,12}?\p{Ll}+ \p{Ll}{4,}) (?=\p{Lu}[^():]{1,50}\(\d)/u;
const NO_POWER = new RegExp(
  `^(?:${OTHER_LABELS}|categories|tags|range|damage|(?:minor|major|master|latent)(?: psi\\w+| psychic)?|yes|never|page|re|recovers|regains|new|approved|standard|spells?|powers?|${POOL})$`,
  "i",
);

/**
 * `Fire Bolt (7)`, `Sixth Sense`. What a colon or a dash says of one is left. With no heading to give their pool, they
 * need costs: several, one that names its pool, or one that is below a power, whose pool is `above`.
 */
export function powersIn(
  text: string,
  headed: BlockPower["pool"] | null,
  isInline: boolean,
  above?: BlockPower["pool"],
): Found<BlockPower>[] {
  const powers: Found<BlockPower>[] = [];
  const named = poolNamed(text);
  const pool = headed ?? named ?? above ?? (PSIONIC_GROUP.test(text) ? "isp" : "ppe");
  let isPastDescription = false;
  for (const item of itemsIn(text, isInline)) {
    const skipped = (GROUP.exec(item.value) ?? LEAD.exec(item.value))?.[0].length ?? 0;
    const found = POWER.exec(item.value.slice(skipped));
    if (!found && wordsIn(item.value) > 2 * MOST_WORDS) break;
    if (!found) continue;
    const { name = "", bracketed, after, before, bare } = found.groups ?? {};
    const cost =
      bracketed ??
      after ??
      before ??
      (headed && (isCapitalised(name) || !/\p{Lu}/u.test(text) || text === item.value) ? bare : undefined);
    const hasCost = cost !== undefined;
    const to = item.from + skipped + found[0].length;
    const isSure = bracketed !== undefined && isCapitalised(name);
    const isEntry = isPastDescription
      ? isSure
      : headed
        ? hasCost || bare === undefined
        : hasCost && isCapitalised(name);
    const isSave = !hasCost && text.startsWith(":", to) && isLabel(`vs ${name}`);
    if (
      isEntry &&
      !isSave &&
      isName(name, hasCost) &&
      !NO_POWER.test(name) &&
      !IS_PROFICIENCY.test(name) &&
      !/\b(?:levels?|lvl)\b/i.test(name)
    )
      powers.push({
        value: { name, pool: poolNamed(found[0]) ?? pool, ...(hasCost && { cost: Number(cost) }) },
        from: item.from,
        to,
      });
    // The commas of a description part no names, but for those with a cost.
    const isDescribed = /^(?::| - | \p{Ll})/u.test(text.slice(to, to + 3)) && !text.startsWith(" and ", to);
    const isOnlyPower = before !== undefined && powers.length === 1 && !isInline;
    isPastDescription ||= isDescribed || (isOnlyPower && /^, \p{Ll}/u.test(text.slice(to)));
  }
  return headed || named || above || powers.length > 1 ? powers : [];
}
