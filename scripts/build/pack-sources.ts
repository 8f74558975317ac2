import * as v from "valibot";
import { parse } from "yaml";
import type { SourceFile } from "../project.ts";

export type Fields = Record<string, unknown>;

export interface PackEntry {
  /** The file that it was written in. */
  path: string;
  pack: string;
  slug: string;
  fields: Fields;
}

const fields = v.record(v.string(), v.unknown());
const packFile = v.union([v.array(fields), v.object({ defaults: v.optional(fields, {}), documents: v.array(fields) })]);

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects merge at any depth and everything else is replaced, as in a Foundry update. */
export function overlay(base: Fields, changes: Fields): Fields {
  const merged = { ...base };
  for (const [key, change] of Object.entries(changes)) {
    const old = merged[key];
    merged[key] = isFields(old) && isFields(change) ? overlay(old, change) : change;
  }
  return merged;
}

/** The documents of one YAML file under `packs/<pack>/`, with the file's defaults filled in. */
export function readPackFile({ path, text }: SourceFile): PackEntry[] {
  let content: unknown;
  try {
    content = parse(text, { merge: true, maxAliasCount: -1 });
  } catch (error) {
    throw new Error(`${path}: ${String(error)}`, { cause: error });
  }
  const file = v.safeParse(packFile, content);
  if (!file.success) throw new Error(`${path}: expected a list of documents, or "defaults" and "documents".`);
  const { defaults, documents } = Array.isArray(file.output) ? { defaults: {}, documents: file.output } : file.output;
  return documents.map(({ slug, ...own }, index) => {
    if (typeof slug !== "string" || !/^[a-z0-9]+(-[a-z0-9]+)*$/i.test(slug)) {
      throw new Error(`${path}: document ${index + 1} needs a slug of letters, digits and hyphens.`);
    }
    return { path, pack: path.split("/")[1] ?? "", slug, fields: overlay(defaults, own) };
  });
}
