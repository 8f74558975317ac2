import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { buildAll } from "./build/system.ts";
import { needChromium } from "./chromium.ts";
import { manifest, ROOT, script, write } from "./project.ts";

const PLAY = new URL("../test/fixtures/play-world.ts", import.meta.url);

await script(async () => {
  const path = `test/fixtures/worlds/${manifest.version}.json`;
  if (existsSync(join(ROOT, path))) throw new Error(`${path} exists. A released version's world is never saved again.`);
  needChromium();
  await buildAll();
  const { playWorld } = v.parse(v.object({ playWorld: v.function() }), await import(PLAY.href));
  write(join(ROOT, path), `${JSON.stringify(await playWorld())}\n`);
  console.log(`Saved ${path}`);
});
