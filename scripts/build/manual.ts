import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { ROOT } from "../project.ts";

// A journal page has a title of its own, and nothing for a link or a picture to point at.
const markdown = new Marked({
  renderer: {
    link({ tokens }): string {
      return this.parser.parseInline(tokens);
    },
    image: () => "",
    heading: ({ depth }) => (depth === 1 ? "" : false),
  },
});

/** A page of `docs/` as a journal page's HTML, so that the rules are written once. */
export function manualPage(name: string): string {
  return markdown.parse(readFileSync(join(ROOT, "docs", name), "utf8"), { async: false });
}
