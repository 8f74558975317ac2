// A text with all its marks taken for plain gaps, for a notation that the reader does not know.

/** `{ hit_points => "20" }`, `(hp 20)` and `--hp|20` all come to a label and its value. */
export function withoutMarks(text: string): string {
  return text
    .replace(/(?<![\w'"])(["'])((?:(?!\1).){1,200})\1(?!\w)/g, "$2")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|_|(?<=\p{L})\.(?=\p{L}{2})/gu, " ")
    .replace(/(?<=[\p{L}.]) {0,40}[\])]? ?(?:=>|:=|<-|->|::|[=|>]) {0,40}/gu, ": ")
    .replace(/(?<=: )[{[(] ?(?=\S)/g, "")
    .replace(/[{}[\]()<>#@$]|(?<= )--(?=\p{L})/gu, ",")
    .replace(/ ?,[, ]{1,80}|,(?=\p{L})/gu, ", ")
    .replace(/^[ ,]{1,80}|[ ,;]{1,80}$/gm, "");
}
