const STAND_IN = new URL("on-mocha.ts", import.meta.url).href;

/** @type {import("node:module").ResolveHook} */
export const resolve = (specifier, context, next) =>
  next(specifier === "vitest" && context.parentURL !== STAND_IN ? STAND_IN : specifier, context);
