// The source of a web page or a journal entry, as the text that it shows.
import { decodeHTMLStrict } from "entities/decode";

/** A text with none of these is not HTML, and its angle brackets are its own. */
const LAYOUT_TAG = /<(?:br ?\/?|\/(?:p|div|li|t[dh]|h[1-6]))>/i;

export function withoutHtml(text: string): string {
  if (!LAYOUT_TAG.test(text)) return text;
  const untagged = text
    .replace(/(?<=>)[\t ]*\r?\n\s*(?=<)/g, "")
    .replace(/(?<!\n|<br>)<[ou]l\b[^<>]*>/gi, "\n")
    .replace(/<h[1-6]\b[^<>]*>/gi, "\n# ")
    .replace(/<\/t[dh]>\s*(?=<t[dh]\b)/gi, "\t")
    .replace(/<(?:br ?\/?|hr ?\/?|\/(?:p|div|li|tr|table|dd|h[1-6]))>(?:\r?\n)?/gi, "\n")
    .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>/gi, "");
  return decodeHTMLStrict(untagged);
}
