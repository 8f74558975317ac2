// A printed or online form: blanks that were filled in, boxes that were ticked, and questions with their answers.
import { isLabel, LABEL } from "./cells.ts";

const { raw } = String;

const TICKED = raw`[☒☑✓✔]|\[[xX]\]`;
const UNTICKED = raw`☐|\[ \]`;
const OPTION = new RegExp(raw` {0,40}(?:(${TICKED})|${UNTICKED}) (\p{L}(?:[^ ☐☒☑[]| (?![ ☐☒☑[])){0,60})`, "gu");

/** Of several options on a line, only those that are ticked say anything. */
function withTicked(line: string): string {
  const options = [...line.matchAll(OPTION)];
  if (options.length < 2 || options.every(([, tick]) => tick)) return line;
  const label = line.slice(0, options[0]?.index).trim().replace(/:$/, "");
  const ticked = line
    .slice(options[0]?.index)
    .replace(OPTION, (_, tick?: string, words = "") => (tick ? ` ${words},` : ""));
  return `${label}${label && ":"}${ticked}`.replace(/,$/, "");
}

/** `Hit Points __31__  Strike +__2__  Damage +____`. */
function withBlanksFilled(line: string): string {
  return line
    .replace(/(?<=\p{L}\.?) (?:\+_{3,80}(?= {2}|$)|_{3,80}(?= {2,80}\p{L}))/gu, ":\t")
    .replace(/(?<=\p{L}\.?) (\+?)_{2,80}([^_\s](?:[^_]{0,80}[^_\s])?)_{2,80}(?= {2}|$)/gu, ": $1$2\t");
}

/** A bar or a row of boxes to cross off, beside the number that it stands for. */
const TRACK = /\[[#=|]{4,40}[-. ]{0,40}\]|(?:\[ ?\] ?){3,}|(?:[○●□■] ?){3,}/g;

/** The star of a question that must be answered. */
const REQUIRED = /(?<=[\p{L}?)]) \*$/u;

export const withoutForm = (line: string): string =>
  withBlanksFilled(withTicked(line.replace(TRACK, "").replace(REQUIRED, "")));

const ASKING = raw`(?:(?:what|which|how|many|much|is|are|do|did|does|list|pick|any|an?|the|your|their|his|her|character(?:'s)?|total|three|five|best)(?:'s)? ){0,6}`;
const TOLD = raw`(?:,? (?:how|much|take|are|is|do|did|does|they|you|s?he|it|have|has|pick|choose|use|wear|know|starting|at|if|any|all|told|added|up|and|what|cast|spells|cost)\b){0,8}`;
const QUESTION = new RegExp(raw`^${ASKING}(${LABEL}|called)${TOLD}(?: \([^()]{1,40}\))?\??(?: \([^()]{1,40}\))?$`, "i");
const LEAST_QUESTIONS = 3;

/** In a questionnaire, `How many hit points?` is the label of the line below. */
export function withAnswers(lines: readonly string[]): readonly string[] {
  if (lines.filter((line) => line.endsWith("?")).length < LEAST_QUESTIONS) return lines;
  const labels = lines.map((line) =>
    (isLabel(line) && !line.endsWith("?")) || /^your name/i.test(line) ? undefined : QUESTION.exec(line)?.[1],
  );
  return lines.flatMap((line, at) => {
    const [label, answer] = [labels[at], lines[at + 1]];
    if (label && answer && !labels[at + 1]) return `${/^called$/i.test(label) ? "Name" : label}: ${answer}`;
    return labels[at - 1] && line && !label ? [] : line;
  });
}
