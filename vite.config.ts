import { defineConfig } from "vite";

// Foundry revives a stored Roll by its class name, so minifying must not change names.
const output = { keepNames: true, chunkFileNames: "chunks/[name]-[hash].js" };

/** The browser bundle. `scripts/build.ts` adds the rest of the system around it. */
export default defineConfig({
  // Relative addresses keep lazy chunks and workers working under a route prefix.
  base: "./",
  publicDir: false,
  cacheDir: ".cache/vite",
  logLevel: "warn",
  worker: { format: "es", rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } } },
  build: {
    outDir: "dist/strike-and-parry",
    emptyOutDir: false,
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "src/strike-and-parry.ts",
      // No chunk imports the entry, which would run it again had it been loaded with a query string.
      preserveEntrySignatures: "strict",
      output: { ...output, entryFileNames: "strike-and-parry.js" },
    },
  },
});
