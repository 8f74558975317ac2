// Every rule that finds a token, in the order in which they are tried.
import { LABEL_FIRST_BONUS, NO_BONUS, VALUE_FIRST_BONUS } from "./bonus-rules.ts";
import { ANY_WORDS, HEADINGS, headingWords, OF_NOTE, PLAIN_WORDS, type Topic } from "./headings.ts";
import { ALIGNMENTS, END, LONGEST_VALUE, OTHER_LABELS, STYLES, TEXT_LABELS, type TextKey } from "./labels.ts";
import { STAT_RULE, VALUE_FIRST_RULE } from "./stat-rules.ts";
import { endOf, firstOf, type Match, matchAt, type Meaning, onlyAfter, rule, type Rule, sticky } from "./token.ts";
import { DICE } from "./values.ts";

const { raw } = String;

const HINT = raw`(?: ?[(\[]((?:[^()\[\]]|\[[^()\[\]]{1,30}\]){1,60})[)\]]|(?<=bonuses|saves)(?:,| as(?: an?| the)?) ([a-z]+(?: form)?)(?=:))?`;
const OF_VALUES = new Set(["own", "bonuses", "saves", "weapons", "damage", "armour", "gear"]);
/** What follows a heading: a colon; or else the end of the line or of the cell that it began. */
const AFTER_HEADING = sticky(
  raw`${OF_NOTE}${END}${HINT}(?:( ?[:=])| -(?= [a-z])|(?=\t| - |$)|(?= [+-]?\d| \S+ [+-]?\d)())`,
);

const PERCENT = sticky(
  raw`(?: [a-z]+)?[ :\t-]{0,3}\(?\d+ ?%|(?:(?<=systems)| systems)[ :\t]{1,2}\(?\d\d\)?$| \([2-9]\d\)$`,
);
const NAMED_PERCENT = sticky(raw`[a-z &:.\t-]{0,40}(?:[\d+ ]{3,30}= ?)?\(?\d+ ?%|: [a-z &]{1,40}\t\d\d$`);

function headingRule(topic: Topic, source: string): Rule {
  const pattern = sticky(
    `${source}${END}(?=${OF_NOTE}(?: ?[(\\[:=\\t]|(?:,| as) [a-z ]+:| - |$| [+-]?\\d| \\S+ [+-]?\\d))`,
  );
  return (line, at) => {
    const name = matchAt(pattern, line, at);
    const after = name && matchAt(AFTER_HEADING, line, endOf(name));
    // `Weapon Systems 70%` and `Lore: Demons 40%` are skills.
    if (!after || matchAt(topic === "notes" ? NAMED_PERCENT : PERCENT, line, endOf(name))) return null;
    const [, bracketed, hint = bracketed ?? "", colon, beforeValues] = after;
    const stands =
      beforeValues === undefined
        ? at === 0 || line[at - 1] === "\t"
        : (at === 0 || /\w\. $/.test(line.slice(at - 3, at))) && OF_VALUES.has(topic) && source.startsWith(PLAIN_WORDS);
    // `LP-6 Sidearm:` is a name, and `Weapons: W.P. Knife` are skills.
    const isOther =
      /^[a-z]+-?\d+ $/i.test(line.slice(0, at)) || /^ w\.?p\b/i.test(line.slice(endOf(after), endOf(after) + 5));
    // `Courier light armor (30 M.D.C.)` is a suit.
    const isSuit = topic === "armour" && /\d/.test(hint) && !source.startsWith(PLAIN_WORDS);
    if ((topic === "weapons" && isOther) || isSuit) return null;
    return colon || stands ? { meanings: [{ kind: "section", key: topic, hint }], to: endOf(after) } : null;
  };
}

const HEADING_RULE = firstOf(
  HEADINGS.flatMap((heading) => [
    headingRule(heading.topic, `${PLAIN_WORDS}(?:${headingWords(heading)})`),
    ...(heading.any ? [onlyAfter(["nothing"], headingRule(heading.topic, `${ANY_WORDS}(?:${heading.any})`))] : []),
  ]),
  raw`(?<=^|\t)[a-z]{2}|(?<=^|\t)[a-z]\.|[a-z][^:=\t,;]{3,100}[:=]|(?<=\. )(?:bonuses|saves) \+`,
);

const OTHER_RULE = rule(raw`(?:${OTHER_LABELS})(?: ?:|(?=\t))`, () => ({ kind: "words", labelled: true }));
/** In `Alignment: Animal; treat as anarchist`, the second counts. */
const TREATED_AS = raw`(?<=alignment): [a-z ]{3,20}[;,] (?:but )?(?:treat(?:ed)?|counts?) as (?=[a-z]+\.?(?: |$))`;
const TEXT_GAP = raw`${TREATED_AS}| ?[:=] ?\t?|\t| - |(?<=alignment)(?: is | (?=(?:${ALIGNMENTS})${END}))`;
/** A form's hint, as in `Name (Last, First):`, unless it says that the value is another's. */
const TEXT_HINT = raw` \((?![^()]*\b(?:player|pilot|mount|familiar|pet|real|true|secret|former|original|old)\b)[^()]{1,60}\)(?=[:\t])`;
const TEXT_LABEL = sticky(`(?:${Object.values(TEXT_LABELS).join("|")})(?:${TEXT_HINT})?(?:${TEXT_GAP})`);
const LONGEST_TEXT = 200;

/** Whether a known label begins at an offset. */
function isLabelAt(line: string, at: number): boolean {
  const match = NUMBER_RULE(line, at, "value") ?? HEADING_RULE(line, at, "value") ?? OTHER_RULE(line, at, "value");
  const [first] = match?.meanings ?? [];
  const isBlank = first?.kind === "stat" && first.value === "" && first.form !== "colon";
  return (first !== undefined && !isBlank) || matchAt(TEXT_LABEL, line, at) !== null;
}

/** Words run to the end of the cell or the sentence, or to the next label. Where that is not a known one, its length is a guess. */
function textAt(line: string, start: number): { to: number; doubt?: "nameEnd" } {
  const cell =
    /^(?:(?!(?<=\p{Ll}{4}\.) \p{Lu}\S* \p{Ll})[^\t;·•])*/u.exec(line.slice(start, start + LONGEST_TEXT))?.[0] ?? "";
  for (const { 0: word, index } of cell.matchAll(/\S+/g)) {
    const isApart = /(?:,|[a-z]{4}\.|[\d)]\.) $/.test(cell.slice(0, index));
    const to = start + cell.slice(0, index).replace(/,? $/, "").length;
    const begins = isApart && /^(?:[a-z. ]{1,30}:|[+-]?\d+ (?!level))/i.test(cell.slice(index));
    if (
      begins ||
      ((!/^[+-]/.test(word) || index > 0) && isLabelAt(line, start + index) && (index > 0 || /^[^\d]*:/.test(cell)))
    )
      return { to };
    if (/:$|:\D/.test(word)) return { to, ...(cell.slice(0, index).trim().includes(" ") && { doubt: "nameEnd" }) };
  }
  return { to: start + cell.trimEnd().length };
}

/** `NPC: ally, clergy` may give a page's tags, and no name. */
const TAGS = /^(?:NPC|Monster|Creature)\W{1,3}[a-z]/;

/** In `Human, or so he says` the value ends at the comma. */
const REMARK = /(?<=^\p{Lu}[^(,]*), (?!(?:the|of) \p{Lu}|level|lvl)\p{Ll}.*/u;

function textRule([key, label]: [TextKey, string]): Rule {
  const pattern = sticky(
    `(?:${label})(?:${TEXT_HINT})?(?:${TEXT_GAP}${key === "name" ? "|(?<=^name) (?![a-z ]{1,20}:|[/(&]|the |and |of |(?:damage|dmg|range|cost) )" : ""})`,
  );
  return (line, at): Match | null => {
    const found = matchAt(pattern, line, at);
    if (!found) return null;
    // `Hand to hand: punch 2D6` gives attacks.
    if (key === "training" && /^[a-z ]{1,30} \d+d\d/i.test(line.slice(endOf(found), endOf(found) + 40))) return null;
    const { to: end, ...doubt } = textAt(line, endOf(found));
    // In `Thug x4` the count is no part of the name, and nor is a bracket that other values cut short, or a long remark.
    const isLong = end - endOf(found) > LONGEST_VALUE;
    const rest = isLong ? /(?: \(|, ).*/ : key === "name" ? / \(?x ?\d+\)?$| \([^()]*$/ : / \([^()]*$/;
    const typed = line.slice(endOf(found), end);
    const to =
      end - ((isLong || key === "alignment" ? null : REMARK.exec(typed)) ?? rest.exec(typed) ?? [""])[0].length;
    return {
      meanings: [
        {
          kind: "text",
          key,
          value: line
            .slice(endOf(found), to)
            .trim()
            .replace(/^"([^"]*)"$/, "$1"),
          ...(TAGS.test(line.slice(at, at + 20)) && { doubt: "title" }),
          ...doubt,
        },
      ],
      to,
    };
  };
}

const NUMBER_RULE = firstOf([STAT_RULE, VALUE_FIRST_BONUS, LABEL_FIRST_BONUS]);
const mean = (meaning: Meaning) => (): Meaning => meaning;

/** `She knows the spells`, or `Her spells include`. */
function listInSentence(key: Topic, things: string): Rule {
  const knows = `(?:(?:s?he|it|they) )?(?:knows?|casts?|can cast|ha(?:s|ve)(?= the)) (?:the |these )?(?:following )?(?:${things})(?: of)?`;
  const include = `(?:(?:his|her|its|their) )?(?:${things})(?: known| of note)? includes?`;
  return rule(`(?:${knows}|${include}):?(?= )`, mean({ kind: "section", key, hint: "" }));
}

const NAME_IS = sticky("(?:his|her|its) name is ");
const CAPITALISED = /(?:\p{Lu}\p{Ll}{1,2}\. )?\p{Lu}[\p{L}'-]{0,30}(?: (?:the |of )?\p{Lu}[\p{L}'-]{0,30}){0,4}/uy;

const nameInSentence: Rule = (line, at) => {
  const opening = matchAt(NAME_IS, line, at);
  const name = opening && matchAt(CAPITALISED, line, endOf(opening));
  return name && { meanings: [{ kind: "text", key: "name", value: name[0], doubt: "title" }], to: endOf(name) };
};

const ANOTHER = raw`(?:an? |the )?(?:(?:normal|regular|standard|ordinary) )?(?!(?:it|them|this|these|him|her) )([a-z][a-z' -]{1,40}?)(?:'s?)?(?: above)?`;
const BUT = raw`,? (?:(?:except|but)(?: with| for| that| as follows)?|with (?:these|the following) \w+)${END}:?`;
const likenessRule = rule(
  raw`(?:(?<=^|(?:[.:;,)-]|'s| is| are) )(?:(?:stats (?:are )?|otherwise )?(?:the )?same(?: stats)? as|identical to|stats as) ${ANOTHER}(?:${BUT}|(?=[.:,]|$))|(?<=^|[.:;,)-] )(?:as(?: per)?|use|treat as|like) ${ANOTHER}(?:(?: stats| statistics| numbers)?${BUT}| stats${END}))`,
  ([, same, like]) => ({ kind: "likeness", of: same ?? like ?? "" }),
);

const RUN_ON_HEADING = /(?:Weapons|Armou?r|Skills|Spells|Psionics|Equipment|Bonuses):/y;

/** Where line breaks were lost, a heading can follow the last words of a list. */
const runOnHeading: Rule = (line, at) =>
  matchAt(RUN_ON_HEADING, line, at) && line.slice(Math.max(0, at - 300), at).split(":").length > 2
    ? HEADING_RULE(line, at, "value")
    : null;

export const TOKEN_RULE = firstOf(
  [
    // What is struck out says nothing.
    rule(raw`~~[^~\s][^~]{0,200}~~`, mean({ kind: "aside", inner: [] })),
    rule(raw`\t`, mean({ kind: "break", cell: true })),
    rule(raw`[,;/&•·:]|\.(?!\d)|-+(?= |$)|--+|(?:and|or)(?= )`, mean({ kind: "break", cell: false })),
    onlyAfter(["nothing", "value"], OTHER_RULE),
    NUMBER_RULE,
    likenessRule,
    // `Old pistol. Damage 2D6`.
    rule(
      raw`(?<=[a-z]{3}\. |(?:feet|ft\.?), |[\w)] --? )(?:dmg|damage)(?= ${DICE})`,
      mean({ kind: "section", key: "damage", hint: "" }),
    ),
    rule(
      raw`(?:hand[- ]to[- ]hand|hth|h2h|h[- ]?to?[- ]?h|combat skills?(?=: (?:${STYLES})\.?$))(?: combat)?(?: ?[:-] ?| )\(?(${STYLES}|exp|ma(?! ?:? ?\d))${END}(?![^()]{1,60}\):)\)?`,
      ([, value = ""]) => ({
        kind: "text",
        key: "training",
        value: value.replace(/^exp$/i, "expert").replace(/^ma$/i, "martial arts"),
      }),
    ),
    onlyAfter(
      ["nothing", "value"],
      firstOf([
        firstOf((Object.entries(TEXT_LABELS) as [TextKey, string][]).map(textRule), `${TEXT_LABEL.source}|name `),
        HEADING_RULE,
      ]),
    ),
    runOnHeading,
    // A paragraph can begin with the name, as in `Moss Troll Alignment: Anarchist`.
    textRule(["alignment", "alignment"]),
    nameInSentence,
    listInSentence("spells", "spells"),
    listInSentence("psionics", "psionics|psionic (?:powers|abilities)"),
    listInSentence("skills", "skills"),
    NO_BONUS,
    VALUE_FIRST_RULE,
    // `P.V.: B` is a weapon's trait, and no unknown label.
    rule(raw`p\.?v\.?: ?[a-g]\b`, mean({ kind: "words", labelled: false })),
    rule(`${DICE}(?:(?![a-z])|(?=[ms]\\.?d))`, ([value]) => ({ kind: "dice", value })),
  ],
  raw`[\w\t,;/&•·:.#+~-]`,
);
