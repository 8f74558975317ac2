import { preview } from "../test/harness/preview.ts";
import { buildAll } from "./build/system.ts";
import { script } from "./project.ts";

await script(async () => {
  await buildAll();
  await preview(process.argv.slice(2));
});
