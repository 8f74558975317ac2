// The source of a web page or a journal entry, as the text that it shows.
import { Parser } from "htmlparser2";

/** A text with none of these is not HTML, and its angle brackets are its own. */
const LAYOUT_TAG = /<(?:br ?\/?|\/(?:p|div|li|t[dh]|table|h[1-6]))>/i;
const HAS_LINES = /^(?:p|div|li|tr|table|dt|[ou]l|h[1-6])$/;
const UNSHOWN = /^(?:title|script|style)$/;

export function withoutHtml(source: string): string {
  if (!LAYOUT_TAG.test(source)) return source;
  const shown = ["\n"];
  let isShown = true;
  const endLine = (): void => {
    if (!shown.at(-1)?.endsWith("\n")) shown.push("\n");
  };
  const parser = new Parser({
    onopentagname(name) {
      isShown = !UNSHOWN.test(name);
      if (name === "br" || name === "hr") shown.push("\n");
      else if (HAS_LINES.test(name)) endLine();
      else if (/^(?:t[dh]|dd)$/.test(name) && shown.at(-1) !== "\n") shown.push("\t");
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
  // A line break beside a tag is the source's, and not the page's.
  parser.end(source.replace(/(?<=>)[\t ]*\r?\n\s*(?=<)|(?<=<br ?\/?>|<\/(?:p|div|li|h[1-6])>)\r?\n/gi, ""));
  return shown.join("").slice(1);
}
