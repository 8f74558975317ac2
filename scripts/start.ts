import { Command } from "commander";
import { findDataFolder, namedDataFolder, usualPlaces } from "../src/cli/data-folder.ts";
import { installAndReport } from "../src/cli/install.ts";
import { buildAll } from "./build/system.ts";
import { ROOT, script } from "./project.ts";

const command = new Command("npm start --")
  .description("Build the system and install it into Foundry. With no Foundry, open the development preview.")
  .option("--data <dir>", "Foundry's user data folder; by default, found in the usual places")
  .argument("[dir]", "the same as --data")
  .parse();

await script(async () => {
  // Typed without the double dash, npm keeps `--data=DIR` for itself and passes on only the DIR of `--data DIR`.
  const kept = process.env.npm_config_data === "true" ? undefined : process.env.npm_config_data;
  const named = command.opts<{ data?: string }>().data ?? command.args[0] ?? kept;
  const data = named === undefined ? findDataFolder() : namedDataFolder(named);
  await buildAll();
  if (data !== undefined) return installAndReport(data);
  console.log(`Found no Foundry data folder in ${usualPlaces().join(", ")}.`);
  console.log("To install into another, run: npm start -- --data DIR");
  console.log("Opening the development preview instead.\n");
  process.chdir(ROOT);
  await (await import("../test/harness/preview.ts")).preview([]);
});
