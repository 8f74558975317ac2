import * as v from "valibot";
import { parse } from "yaml";

function readStrings(text: string): Record<string, unknown> {
  try {
    // JSON.parse keeps the last of two equal keys without a word; the YAML parser refuses them.
    parse(text);
    return v.parse(v.record(v.string(), v.unknown()), JSON.parse(text));
  } catch (error) {
    throw new Error(`lang/en.json: ${String(error)}`, { cause: error });
  }
}

/** Reads the language file's flat dotted keys, refusing what Foundry would silently lose. */
export function readLanguage(text: string): Record<string, string> {
  const read = readStrings(text);
  const strings: Record<string, string> = {};
  for (const [key, value] of Object.entries(read)) {
    if (typeof value !== "string") throw new Error(`lang/en.json: ${key} is not a string. Write flat dotted keys.`);
    for (let dot = key.indexOf("."); dot !== -1; dot = key.indexOf(".", dot + 1)) {
      const parent = key.slice(0, dot);
      if (Object.hasOwn(read, parent)) throw new Error(`lang/en.json: ${parent} is a string and the parent of ${key}.`);
    }
    strings[key] = value;
  }
  return strings;
}
