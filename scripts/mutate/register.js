// Loaded into each of Stryker's workers: it reads TypeScript, and hands the tests on-mocha.ts for "vitest".
import { register } from "node:module";
import { register as readTypeScript } from "tsx/esm/api";

readTypeScript();
register("./redirect.js", import.meta.url);
