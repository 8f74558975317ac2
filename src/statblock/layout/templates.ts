// A template that many players fill in has hints of its own, and its own way with headings.

/** `<copy as needed>`, `(( pick one ))` and `{Human unless approved}`. */
const HINT =
  /<(?=[\p{L}%])([^<>="]{1,100} [^<>="]{1,40})>|\(\( ?([^()]{1,100}?) ?\)\)|(?<=^|[\t ])\{(\p{L}[^{}:"]{1,60} [^{}:"]{1,40})\}$/gu;
const EXAMPLE = /^(?:\(+ ?example\b|[(/ ]{0,5}e\.g\.).*/i;
const BOXED_HEADING = /^[-=]{1,9}\[ ?(\p{L}[\p{L} &/]{1,40}?) ?\][-=]{2,80}(?: (.{1,100}?) [-=]{2,80})?$/u;
const NUMBERED_HEADING = /^(?:SECTION|Section|PART|Part) (?:[IVX]{1,4}|\d{1,2}|[A-H])[:.] (?=\p{Lu}[^\d]*(?:$|\())/u;

/** Its hints are put in brackets, and its headings get the mark that Markdown has for one. */
export function withTemplateMarks(line: string): string {
  return line
    .replace(HINT, "($1$2$3)")
    .replace(
      BOXED_HEADING,
      (_, words: string, hint: string = "") => `# ${words}${hint && ` (${hint.replace(/[()]/g, "")})`}`,
    )
    .replace(EXAMPLE, (example) => `(${example.replace(/[()]|^\/+/g, "").trim()})`)
    .replace(NUMBERED_HEADING, "# ");
}
