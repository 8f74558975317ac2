import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as v from "valibot";
import type { SourceFile } from "../project.ts";

export const ICON_CREDIT = `The pictures in \`icons/\` are from [game-icons.net](https://game-icons.net), by Lorc, Delapouite and the site's
[other authors](https://game-icons.net/about.html#authors), under [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/).
They have been recoloured and set on a tile.`;

/** After the system's id, after a `${…}` that stands for it, or relative to the style sheet. */
const ICON_PATH = /(?:strike-and-parry|\}|\.\.)\/icons\/([^\s"'`/]+?)\.svg/g;

const ICON_SET = v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) });

/** A pale glyph on a dark tile with a rim, which reads the same on either theme and on any map. */
const tile = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-48 -48 608 608" color="#f4ecd8">` +
  `<rect x="-42" y="-42" width="596" height="596" rx="72" fill="#2a2622" stroke="#8c7f6b" stroke-width="12"/>` +
  `${body}</svg>`;

/** Draws each icon that the given files name, keyed by its name. */
export function drawIcons(files: SourceFile[]): Map<string, string> {
  const setPath = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons } = v.parse(ICON_SET, JSON.parse(readFileSync(setPath, "utf8")));
  const drawn = new Map<string, string>();
  const faults = new Set<string>();
  for (const { path, text } of files) {
    for (const [, name = ""] of text.matchAll(ICON_PATH)) {
      const icon = Object.hasOwn(icons, name) ? icons[name] : undefined;
      if (icon) drawn.set(name, tile(icon.body));
      else faults.add(`${path}: ${unknownIcon(name, Object.keys(icons))}`);
    }
  }
  if (faults.size > 0) throw new Error([...faults].join("\n"));
  return drawn;
}

function unknownIcon(name: string, known: string[]): string {
  if (name.includes("{")) return `write the name in icons/${name}.svg out in full, or the build cannot ship it.`;
  const words = name.split("-");
  const shared = (other: string): number => words.filter((word) => other.includes(word)).length;
  const near = known.filter(shared).toSorted((a, b) => shared(b) - shared(a) || a.length - b.length);
  return `game-icons has no "${name}".${near.length > 0 ? ` It has ${near.slice(0, 6).join(", ")}.` : ""}`;
}
