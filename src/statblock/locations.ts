// A list by location is known by its entries, whatever its heading: a run of names and numbers with a main body among them.
import { ANY_STAT, MDC, ROLL, SDC } from "./labels.ts";
import type { Line, Token } from "./token.ts";
import { COUNT } from "./values.ts";
import { isWeaponName } from "./weapons.ts";

const { raw } = String;

const POOL = `(?:${MDC}|${SDC})`;
const BRACKET = raw`(?: ?\([^()]{1,80}\)| \[[^\]]{3,40}\])?`;
/** A footnote's number, where it was raised, stands against the word before it. */
const FOOTNOTE = raw`(?:[*†‡¹²³]*| ?\[\d\]|(?<=[a-z)])\d(?= \d))`;
const ENTRY = new RegExp(
  raw`[ ,;\t*]*(?<whole>(?:\((?<before>\d+)\) ?)?(?<name>(?:[lr]\. ?)?[a-z][a-z'&/ -]{0,40}?(?:-\d+[a-z]? [a-z ]{1,30}?)?)${FOOTNOTE}(?: ${POOL})?(?<bracket>${BRACKET}| x\d)${FOOTNOTE}(?: ?[:=] ?\t?| ?-+ ?|\t(?:-\t)?|\.{2,} ?| |(?<=[a-z]{3}|\))(?=[\d,]+(?: each)?$))\(?(?<value>(?<=: )\d+/\d+$|\d{1,3}(?: \d{3})+|${COUNT})(?: ?${POOL})?(?:(?<=\(\d+)\))?(?: ?\(?(?:each|ea\.?|per \w+|apiece)\)?)?\**)(?: / (?:\d+(?: each)?|[a-z ]{3,15}(?=$| \())|\t\d+$)?${BRACKET}\.?(?=$|[,;\t]| [a-z*])`,
  "iy",
);
const MAIN = /\b(?:main ?(?:body|hull|torso|fuselage|chassis)|body,? main)\b|^main$/i;
const BODY = /^(?:body|hull|torso|fuselage|chassis|chest)$/i;
const LIMB = /\b(?:head|helmet|arms?|legs?|wings?|tail|turret|wheels?|treads?|engines?)\b/i;
const NO_PART = new RegExp(
  `^(?:(?!body$)${ROLL}|${ANY_STAT}|weight|length|width|crew$|cargo$|cost|age|running|flying|payload|total|all ?together|sum$)| (?:at|of|to|another)$|(?:^| )${ANY_STAT}$`,
  "i",
);
const [IS_MDC, IS_SDC] = [MDC, SDC].map((label) => new RegExp(`(?<![a-z])(?:${label})`, "i"));
const POOL_LABEL = new RegExp(`^(?:${POOL}|[^:]{1,40}\\(${POOL}\\)) ?:|^(?:${POOL})(?=[ \\t]main )`, "i");
/** What can follow a line's one entry, and what can follow several. */
const [REMARK, SENTENCE] = [/^., (?:and|but|which) [^\d]{10,}$/, /^\. \p{Lu}\p{Ll}+ \p{Ll}[^\d.]{20}/u];
const LONGEST_LINE = 1000;

type Part = Token & { readonly kind: "part" };

/** The line's entries, if it has nothing else after any heading. */
function partsOf({ text, tokens: [first] }: Line, footnotes: ReadonlySet<string>): Part[] {
  const opens = first?.kind === "section" ? ["locations", "armour"].includes(first.key) : false;
  const label = POOL_LABEL.exec(text)?.[0];
  const parts: Part[] = [];
  ENTRY.lastIndex = opens && first ? first.to : (label?.length ?? 0);
  while (text.length < LONGEST_LINE && ENTRY.lastIndex < text.length) {
    if (parts.length > 0 && (parts.length > 2 ? SENTENCE : REMARK).test(text.slice(ENTRY.lastIndex - 1))) break;
    const found = ENTRY.exec(text);
    const { whole = "", name = "", before, bracket = "", value = "" } = found?.groups ?? {};
    const isDamage = /d\d+(?:\+\d+)?$/i.test(whole) && isWeaponName(name);
    if (!found || NO_PART.test(name) || isDamage) return [];
    const from = found.index + found[0].indexOf(whole);
    const isFootnote = footnotes.has(bracket.trim()) && !/s$/i.test(name);
    const count = Number(
      (isFootnote ? undefined : /^ ?(?:\(x?|x)(\d+)\b/i.exec(bracket)?.[1]) ??
        (/s$/i.test(name) ? (before ?? /^ ?\((\d+)\)/.exec(text.slice(from + whole.length))?.[1]) : undefined) ??
        (/s$/i.test(name) && /\b(?:each|ea|apiece)\b/i.test(whole) ? 2 : 1),
    );
    parts.push({
      kind: "part",
      name: name.trim(),
      value,
      count,
      isMain: false,
      pool: "",
      from,
      to: from + whole.length,
      text: whole,
    });
  }
  return parts;
}

function poolIn(text: string): Part["pool"] {
  return IS_MDC?.test(text) ? "mdc" : IS_SDC?.test(text) ? "sdc" : "";
}

/** Gives the lines of each list its entries for tokens, and makes a heading of the line above it if that names the pool. */
export function withLocations(lines: readonly Line[]): Line[] {
  const footnotes = new Set(lines.flatMap(({ text }) => /^\(\d\)(?= \p{Lu}\S* \p{Ll})/u.exec(text) ?? []));
  const parts = lines.map((line) => partsOf(line, footnotes));
  const listed = [...lines];
  for (let start = 0; start < lines.length; start++) {
    if (!parts[start]?.length) continue;
    let end = start + 1;
    // One blank line, or one entry that cannot be read, does not end the list.
    const isGap = (at: number): boolean =>
      !lines[at]?.text || (/^[^:]*[-:\t] ?\d/.test(lines[at]?.text ?? "") && lines[at]?.tokens[0]?.kind !== "stat");
    while (
      parts[end]?.length ||
      (parts[end + 1]?.length && isGap(end) && (lines[end]?.text || lines[start + 1]?.text === ""))
    )
      end++;
    const all = parts.slice(start, end).flat();
    const above = lines[start - 1]?.text === "" ? start - 2 : start - 1;
    const heading = lines[above];
    const isHeaded = heading !== undefined && !/\d/.test(heading.text) && poolIn(heading.text) !== "";
    const isBody = ({ name }: Part): boolean =>
      BODY.test(name) && (isHeaded || all.some((part) => LIMB.test(part.name)));
    const main = all.find(({ name, text }) => MAIN.test(name) || /\(main body\)/i.test(text)) ?? all.find(isBody);
    const own = lines.slice(start, end).map(({ text }) => text);
    const pool = poolIn(own.join("\n")) || (isHeaded ? poolIn(heading.text) : "");
    const section = (to: number, text: string): Token => ({
      kind: "section",
      key: "locations",
      hint: "",
      from: 0,
      to,
      text,
    });
    if (main || (isHeaded && all.some(({ name }) => LIMB.test(name)))) {
      if (isHeaded && /^\W*(?:[ms]\.? ?d|mega|struct|damage|hit loc)/i.test(heading.text))
        listed[above] = { ...heading, tokens: [section(heading.text.length, heading.text)] };
      for (const [offset, line] of lines.slice(start, end).entries()) {
        const tokens = (parts[start + offset] ?? []).map((part): Token => ({ ...part, pool, isMain: part === main }));
        const label = line.text.slice(0, tokens[0]?.from);
        const opening = line.tokens[0]?.kind === "section" ? line.tokens[0] : section(label.length, label);
        if (tokens.length > 0)
          listed[start + offset] = { ...line, tokens: label.includes(":") ? [opening, ...tokens] : tokens };
      }
    }
    start = end - 1;
  }
  return listed;
}

/**
 * Of lines that begin in a list by location, those that give its owner's weapons: in the rest of its paragraph, or under
 * `Weapon Systems`, or under `Weapons` after its speed. Body armour has none.
 */
export function armsAfterList(lines: readonly Line[]): number[] {
  const arms: number[] = [];
  let [isApart, isSystems, moves] = [false, false, false];
  for (const [at, { text, tokens }] of lines.entries()) {
    const [first] = tokens;
    moves ||= /^speed\b.*(?:mph|mach|km)/i.test(text);
    if (/^(?:weapons? systems?|armaments?)\b/i.test(text) || (moves && /^weapons:?$/i.test(text))) isSystems = true;
    else if (first?.kind === "section" && !["damage", "locations", "bonuses", "notes"].includes(first.key))
      [isApart, isSystems, moves] = [true, false, false];
    isApart ||= text === "";
    if ((isSystems || !isApart) && /\dd\d/i.test(text)) arms.push(at);
  }
  return arms;
}
