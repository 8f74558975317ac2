import { dirname, relative } from "node:path";
import { Command } from "commander";
import { buildAll } from "./build/system.ts";
import { BUILT_SYSTEM, ROOT, script } from "./project.ts";
import { addressesUnder, writeRelease } from "./release.ts";

const command = new Command("npm run package --")
  .description("Build the system and zip it for release.")
  .option("--url <base>", "the address under which system.json and the zip will be published")
  .argument("[base]", "the same as --url")
  .parse();

await script(async () => {
  // Typed without the double dash, npm keeps `--url=BASE` for itself and passes on only the BASE of `--url BASE`.
  const kept = process.env.npm_config_url === "true" ? undefined : process.env.npm_config_url;
  const base = command.opts<{ url?: string }>().url ?? command.args[0] ?? kept;
  const addresses = base === undefined ? undefined : addressesUnder(base);
  await buildAll();
  for (const path of writeRelease(BUILT_SYSTEM, dirname(BUILT_SYSTEM), addresses)) {
    console.log(`Wrote ${relative(ROOT, path)}`);
  }
  if (addresses) console.log(`Publish both, then install in Foundry from ${addresses.manifest}`);
  else console.log("The manifest has no addresses. To add them, run: npm run package -- --url BASE");
});
