import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { runTool } from "./tools.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const HOW_TO_INSTALL = `The browser tests need Chromium, Chrome or Edge. None was found, and none could be downloaded.
Install one, then run the tests again:
  Debian:     sudo apt-get install chromium
  macOS:      brew install --cask google-chrome
  elsewhere:  npx playwright-core install chromium
If it is somewhere unusual, set SNP_CHROMIUM to its path.`;

function candidates(env: NodeJS.ProcessEnv): string[] {
  const under = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  return [
    chromium.executablePath(),
    ...under((env.PATH ?? "").split(delimiter), COMMANDS),
    ...under(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
}

/** The browser named by SNP_CHROMIUM, or else one that is installed. */
export function findChromium(env = process.env): string | undefined {
  if (!env.SNP_CHROMIUM) return candidates(env).find((path) => existsSync(path));
  if (!existsSync(env.SNP_CHROMIUM)) throw new Error(`SNP_CHROMIUM names ${env.SNP_CHROMIUM}, which does not exist.`);
  return env.SNP_CHROMIUM;
}

/** Finds a browser, or has Playwright download its own into the user's cache. */
export function needChromium(): string {
  const installed = findChromium();
  if (installed) return installed;
  console.error("No Chromium was found. Downloading Playwright's…");
  runTool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
  const downloaded = findChromium();
  if (!downloaded) throw new Error(HOW_TO_INSTALL);
  return downloaded;
}
