import { buildAll } from "./build/system.ts";
import { script } from "./project.ts";

await script(buildAll);
