import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesUnder, manifest, write } from "./project.ts";

const ZIP_NAME = `${manifest.id}.zip`;

/** Where Foundry will look for the manifest and the zip, once both are published under one address. */
export function addressesUnder(base: string): { manifest: string; download: string } {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`--url must start with https:// or http://: ${base}`);
  if (url.search || url.hash || url.username || /\.(json|zip)$/.test(url.pathname)) {
    throw new Error("--url is the address of the folder that will hold the release, with no file, query or login.");
  }
  const folder = url.href.replace(/\/+$/, "");
  return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP_NAME}` };
}

/** Writes the zip, with system.json at its root, and the same system.json beside it. Returns both paths. */
export function writeRelease(built: string, into: string, addresses = {}): string[] {
  const files = Object.fromEntries(filesUnder(built).map((name) => [name, readFileSync(join(built, name))]));
  const released = Buffer.from(JSON.stringify({ ...manifest, ...addresses }, null, 2));
  const [zip, beside] = [join(into, ZIP_NAME), join(into, "system.json")];
  write(zip, zipSync({ ...files, "system.json": released }, { level: 9 }));
  write(beside, released);
  return [zip, beside];
}
