import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { BuiltSystem } from "./system.ts";

const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const packageFolder = (name: string) => path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Stands in for every picture in Foundry's own `icons/` and `ui/` folders. */
const CORE_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path fill="#555" d="M0 0h10v10H0z"/><circle cx="5" cy="3.8" r="1.8" fill="#ddd"/><path d="M1.5 10a3.500 3.800 0 0 1 7 0z" fill="#ddd"/></svg>`;

let client: Promise<string> | undefined;

async function bundle(): Promise<string> {
  const { build } = await import("vite");
  const built = await build({
    configFile: false,
    logLevel: "error",
    root: CLIENT,
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: path.join(CLIENT, "main.ts"), formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const result = Array.isArray(built) ? built[0] : built;
  if (!result || !("output" in result)) throw new Error("The harness client did not build");
  return result.output[0].code;
}

/** The harness's browser half, built once for each process. */
export function clientScript(): Promise<string> {
  return (client ??= bundle());
}

function locate(pathname: string, system: BuiltSystem): string | undefined {
  if (pathname === "/game") return path.join(CLIENT, "screen/index.html");
  const folders: [string, string][] = [
    [`/systems/${system.manifest.id}/`, system.folder],
    ["/templates/", path.join(CLIENT, "templates")],
    ["/harness/screen/", path.join(CLIENT, "screen")],
    ["/harness/handlebars/", path.join(packageFolder("handlebars"), "dist")],
    ["/harness/fontawesome/", packageFolder("@fortawesome/fontawesome-free")],
  ];
  const match = folders.find(([prefix]) => pathname.startsWith(prefix));
  if (!match) return undefined;
  const file = path.join(match[1], decodeURIComponent(pathname.slice(match[0].length)));
  return file.startsWith(path.join(match[1], path.sep)) ? file : undefined;
}

export async function serveFile(pathname: string, system: BuiltSystem, response: ServerResponse): Promise<void> {
  const send = (extension: string, body: string | Buffer) => {
    response.writeHead(200, { "content-type": CONTENT_TYPES[extension] ?? "text/plain; charset=utf-8" }).end(body);
  };
  if (pathname === "/") return void response.writeHead(302, { location: "/game?user=GM" }).end();
  try {
    if (pathname === "/harness/client.js") return send(".js", await clientScript());
    if (/^\/(icons|ui)\//.test(pathname)) return send(".svg", CORE_ICON);
    const file = locate(pathname, system);
    if (file) return send(path.extname(file), await readFile(file));
  } catch {
    // A file that cannot be read is reported by the page that asked for it.
  }
  response.writeHead(404).end(`Not found: ${pathname}`);
}
