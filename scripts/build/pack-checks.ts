// The pack compiler accepts anything. These are the faults that would show only when Foundry opens the pack.
import * as v from "valibot";
import { manifest } from "../project.ts";
import type { Fields } from "./pack-sources.ts";

const text = v.pipe(v.string(), v.nonEmpty());
const whole = v.pipe(v.number(), v.integer());

const SHAPES: Record<string, v.GenericSchema> = {
  actors: v.object({ name: text, type: v.picklist(Object.keys(manifest.documentTypes.Actor)) }),
  items: v.object({ name: text, type: v.picklist(Object.keys(manifest.documentTypes.Item)) }),
  // A table with no formula cannot be rolled in a locked pack.
  tables: v.object({ name: text, formula: text }),
  results: v.object({
    range: v.pipe(
      v.strictTuple([whole, whole]),
      v.check(([low, high]) => low <= high, "it runs backwards"),
    ),
  }),
};

export function checkDocument(collection: string, document: Fields): void {
  const [issue] = v.safeParse(SHAPES[collection] ?? v.object({ name: text }), document).issues ?? [];
  if (issue) throw new Error(`${collection}.${v.getDotPath(issue)}: ${issue.message}`);
}
