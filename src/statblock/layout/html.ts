// The source of a web page or a journal entry, as the text that it shows.
import { Parser } from "htmlparser2";

/** A text with none of these is not HTML, and its angle brackets are its own. */
const LAYOUT_TAG = /<(?:br ?\/?|\/(?:p|div|li|t[dh]|table|h[1-6]))>/i;
const HAS_LINES = /^(?:p|div|li|tr|table|dt|[ou]l|h[1-6])$/;
const UNSHOWN = /^(?:title|script|style)$/;

export function withoutHtml(source: string): string {
  if (!LAYOUT_TAG.test(source)) return source;
  const shown = ["\n"];
  let [isShown, isInRow] = [true, false];
  const endLine = (): void => {
    if (!shown.at(-1)?.endsWith("\n")) shown.push("\n");
  };
  const parser = new Parser({
    onopentagname(name) {
      isShown = !UNSHOWN.test(name);
      if (name === "br" || name === "hr") shown.push("\n");
      else if (HAS_LINES.test(name)) endLine();
      else if (name === "dd" ? !shown.at(-1)?.endsWith("\n") : /^t[dh]$/.test(name) && isInRow) shown.push("\t");
      if (/^t(?:able|[rdh])$/.test(name)) isInRow = /^t[dh]$/.test(name);
      if (/^h[1-6]$/.test(name)) shown.push("\n# ");
    },
    ontext(text) {
      if (isShown && text !== "") shown.push(text);
    },
    onclosetag(name) {
      isShown = true;
      if (HAS_LINES.test(name) && name !== "dt") endLine();
      if (name === "table") shown.push("\n");
    },
  });
  // In a Markdown table's row, a break parts the entries of one cell.
  const celled = source.replace(/^\|.*\|\r?$/gm, (row) => row.replace(/<br ?\/?>/gi, ", "));
  // A line break beside a tag is the source's, and not the page's.
  parser.end(celled.replace(/(?<=>)[\t ]*\r?\n\s*(?=<)|(?<=<br ?\/?>|<\/(?:p|div|li|h[1-6])>)\r?\n/gi, ""));
  return shown.join("").slice(1);
}
