import { isProse, poolUnder, type Topic } from "./headings.ts";
import { isSentenceEnd } from "./sentences.ts";
import { TOKEN_RULE } from "./token-rules.ts";
import { type Line, type Match, matchAt, sticky, type Token } from "./token.ts";
import { withUnlabelled } from "./unlabelled.ts";
import { mayBeWeapon } from "./weapon-names.ts";
import { endsInWeapon, gearName, isWeaponName, traitsIn } from "./weapons.ts";

const { raw } = String;

/** A word ends before a sign, so that `punch+1 to roll` is two things. `Ball and chain` is one. */
const WORD = sticky(
  raw`(?:ball (?:and|&) chain|bow (?:and|&) arrows?)(?: ?:)?|\+?(?:[^ \t,;:()\[\]+]|(?<=\d),(?=\d{3}\b))+(?: ?:)?|[^]`,
);
const DEEPEST = 3;
const LONGEST_ASIDE = 500;

/** For each bracket that is closed, the offset just past the one that closes it. */
function bracketsOf(line: string): Map<number, number> {
  const closes = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of line.matchAll(/[()[\]]/g)) {
    if ("([".includes(bracket)) open.push(index);
    else {
      const from = open.pop();
      if (from !== undefined && index - from < LONGEST_ASIDE) closes.set(from, index + 1);
    }
  }
  return closes;
}

/** In `Age 30 HP 20` the 30 is not hit points, though it is in `Orc 30 HP 20 SDC`. */
const HAS_VALUE = sticky(raw` ?\d[^,;\t(]{0,80}?(?<=\d)\.? ?(?:$|[,;\t(])| ?\d\.? ?(?:$|[,;\t(])`);

function matchOf(line: string, at: number, tokens: readonly Token[]): Match {
  const [before, last] = [tokens.at(-2), tokens.at(-1)];
  const isAfterWords = last?.kind === "words";
  // Words after a label are its value, and the next label can follow them. Other words begin a label themselves.
  const isValue = (before?.kind === "words" && before.labelled) || (before?.kind === "section" && isProse(before.key));
  const isPhrase =
    isAfterWords &&
    !last.labelled &&
    !isValue &&
    !/(?:[a-z]{3}\.|\.d\.(?:c\.)?|[\d%"]|\d')$/i.test(last.text.slice(-5));
  const isInValue = isAfterWords ? !/^[a-z]{4}\. [A-Z]/.test(line.slice(at - 6, at + 1)) : last?.kind === "section";
  const match = TOKEN_RULE(line, at, isPhrase ? "phrase" : isInValue ? "value" : "nothing");
  const [first] = match?.meanings ?? [];
  const isBackwards = first?.kind === "stat" && first.form === "valueFirst";
  if (match && !(isBackwards && isAfterWords && matchAt(HAS_VALUE, line, match.to))) return match;
  const word = matchAt(WORD, line, at)?.[0] ?? " ";
  return { meanings: [{ kind: "words", labelled: word.endsWith(":") }], to: at + word.length };
}

function scan(line: string, start: number, depth: number, closes: ReadonlyMap<number, number>): Token[] {
  const tokens: Token[] = [];
  for (let at = start; at < line.length;) {
    if (line[at] === " ") {
      at++;
      continue;
    }
    const close = depth < DEEPEST ? closes.get(at) : undefined;
    const { meanings, to }: Match = close
      ? { meanings: [{ kind: "aside", inner: scan(line.slice(0, close - 1), at + 1, depth + 1, closes) }], to: close }
      : matchOf(line, at, tokens);
    const last = tokens.at(-1);
    const goesOn =
      meanings[0]?.kind === "words" && last?.kind === "words" && !last.labelled && !isSentenceEnd(last.text);
    const from = goesOn ? (tokens.pop()?.from ?? at) : at;
    const text = line.slice(from, to).trim();
    for (const meaning of meanings) tokens.push(Object.assign({ from, to, text }, meaning));
    at = to;
  }
  return tokens;
}

/** `1D4, 1D6 or 2D4 M.D.` */
function sharesMega(tokens: readonly Token[], at: number): boolean {
  const after = tokens.slice(at + 1, at + 10);
  const end = after.findIndex(({ kind, text }) => kind !== "dice" && !/^(?:,|or|\/)$/.test(text));
  return after[end - 1]?.kind === "dice" && /^m\.?d\b/i.test(after[end]?.text ?? "");
}

const opensWithDice = (token: Token | undefined): boolean =>
  (token?.kind === "aside" ? token.inner[0] : token)?.kind === "dice";

/** In `Sword: 2D6 S.D.C.` the dice are damage, though `2D6 S.D.C.` by itself is a pool. */
function withDamage(tokens: readonly Token[], isOfWeapon = false): Token[] {
  let isUnderHeading = isOfWeapon;
  let taken: Token | undefined;
  return tokens.flatMap((token, at): Token | Token[] => {
    if (token === taken) return [];
    const before = tokens[at - 1]?.kind === "break" ? tokens[at - 2] : tokens[at - 1];
    const name = before?.kind === "words" && ["aside", "stat"].includes(token.kind) ? before.text.slice(-80) : "";
    const isAlone =
      before === tokens[0] && !tokens.slice(at + 1, at + 9).some((one) => one.kind === "stat" && one.key !== "range");
    const isNamedAsWeapon = / [^\p{Lu}]+$/u.test(name) || (name.includes(" ") && tokens[at - 1]?.text === "");
    const isArmed =
      isUnderHeading ||
      (isAlone && token.kind === "stat" && isNamedAsWeapon && mayBeWeapon(name)) ||
      /\b(?:does|do|deals|inflicts?)$/i.test(name) ||
      endsInWeapon(gearName(name));
    // In `2D6 M.D. Kick 1D6`, the first words are said of the dice before them.
    const traits =
      token.kind === "words" &&
      before?.kind === "dice" &&
      (opensWithDice(tokens[at + 1]) || /^m\.?d\.? .+:$/i.test(token.text))
        ? traitsIn(token.text)
        : "";
    if (token.kind === "words" && traits !== "" && traits !== token.text) {
      const rest = token.text.slice(traits.length).trim();
      return [
        { ...token, labelled: false, to: token.from + traits.length, text: traits },
        { ...token, from: token.to - rest.length, text: rest },
      ];
    }
    if (token.kind === "dice" && sharesMega(tokens, at)) return { ...token, isMega: true };
    if (token.kind === "aside") return { ...token, inner: withDamage(token.inner, isArmed) };
    if (token.kind === "section") isUnderHeading = token.key === "weapons" || token.key === "damage";
    if (token.kind !== "stat" || token.form !== "valueFirst" || !isArmed) return token;
    const { key, value, from, to, text } = token;
    if ((key !== "sdc" && key !== "mdc") || !/d/i.test(value)) return token;
    const trait = text.slice(value.length).trim();
    // In `4D6 S.D.C. restrained, 2D6 M.D.`, the last word before the comma names nothing.
    const next = tokens[at + 1];
    taken = next?.kind === "words" && /^\p{Ll}/u.test(next.text) && tokens[at + 2]?.text === "," ? next : undefined;
    const said = taken ? `${trait} ${taken.text}` : trait;
    return [
      { kind: "dice", value, from, to: from + value.length, text: value },
      { kind: "words", labelled: false, from: to - trait.length, to: taken?.to ?? to, text: said },
    ];
  });
}

/** Whether a token stands by itself after a label, and is no part of what that says. */
function endsProse(tokens: readonly Token[], at: number, topic: Topic | null): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const follows = before?.kind === "break" || before?.kind === "section";
  if (token?.kind === "break") return token.cell && !topic && before?.kind !== "words";
  if (token?.kind === "text") return true;
  // A list of spells can have a heading for each level, and a skill can give a bonus.
  if (token?.kind === "section") return !topic || token.key !== "partial";
  if (before?.kind === "break" && before.cell && at > 2 && !topic) return true;
  // Intelligence is a skill too.
  if (topic === "skills" && /^intelligence/i.test(token?.text ?? "")) return false;
  if (token?.kind === "bonus") return token.form === "colon";
  if (
    token?.kind !== "stat" ||
    (topic && token.key === "level" && after && (after.kind !== "break" || after.text === ":"))
  )
    return false;
  if (token.form === "colon") return token.key !== "range" || !topic;
  const isAlone = after?.kind !== "words" || after.labelled;
  const opensValues = !topic && token.key === "hp" && before?.kind === "words" && isSentenceEnd(before.text);
  if (token.form === "bare")
    return isAlone && (follows || opensValues || (before?.kind === "words" && /[\d%]$/.test(before.text)));
  return isAlone && follows && token.key === poolUnder(topic);
}

export function proseOf(line: string, inner: readonly Token[], topic: Topic | null): Token {
  const from = inner[0]?.from ?? 0;
  const to = inner.findLast(({ kind }) => kind !== "break")?.to ?? from;
  return { kind: "prose", topic, inner, from, to, text: line.slice(from, to) };
}

/** Whether a full stop here closes a list of names with costs, and a sentence follows. */
function opensSentence(tokens: readonly Token[], at: number): boolean {
  return (
    tokens[at]?.text === "." &&
    tokens[at - 1]?.kind === "aside" &&
    /^\p{Lu}\S* \p{Ll}+ \p{Ll}/u.test(tokens[at + 1]?.text ?? "")
  );
}

function opensProse(token: Token, next: Token | undefined): boolean {
  if (token.kind === "section") return isProse(token.key) && next !== undefined;
  if (token.kind !== "words" || !token.labelled || !next) return false;
  // A label can name the armour, the weapon or the foe whose values follow.
  return !["stat", "dice", "likeness"].includes(next.kind) && !isWeaponName(token.text);
}

/** What one line says. In `Rage: +2 to strike`, nothing after the unknown label is the foe's own. */
export function tokensOf(line: string): Token[] {
  const scanned = withDamage(scan(line, 0, 0, bracketsOf(line)));
  const tokens: Token[] = [];
  let topic: Topic | null = null;
  for (let at = 0; at < scanned.length; at++) {
    const [start, token, before] = [at, scanned[at], scanned[at - 2]];
    if (!token) continue;
    // A list of powers goes on after the pool that they draw on.
    const isPool = before?.kind === "stat" && before.key === poolUnder(topic);
    // A list of skills goes on after the style among them.
    const isStyle = topic === "skills" && before?.kind === "text" && before.key === "training";
    const goesOn =
      (isPool || isStyle) &&
      (token.kind === "words" ? !token.labelled : /^(?:powers|spells|abilities):/i.test(token.text));
    if (!goesOn && !opensProse(token, scanned[at + 1])) {
      tokens.push(token);
      continue;
    }
    if (!goesOn) topic = token.kind === "section" ? token.key : null;
    // A list that a sentence opens ends with that sentence.
    const isSentence = token.kind === "section" && /\b(?:knows?|casts?|has|have|includes?)\b/i.test(token.text);
    const hasEnded = (): boolean =>
      at > start &&
      (isSentence
        ? /(?:^|[a-z]{3})\.$/.test(scanned[at]?.text ?? "")
        : poolUnder(topic) !== null && opensSentence(scanned, at));
    while (at + 1 < scanned.length && !endsProse(scanned, at + 1, topic) && !hasEnded()) at++;
    const prose = proseOf(line, scanned.slice(start, at + 1), topic);
    tokens.push(prose, { kind: "break", cell: false, from: prose.to, to: prose.to, text: ";" });
  }
  return withUnlabelled(tokens);
}

export const lineOf = (text: string): Line => ({ text, tokens: tokensOf(text), isHeading: false });
