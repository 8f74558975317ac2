import { chromium, type Browser } from "playwright-core";
import { findChromium } from "../../scripts/chromium.ts";

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let shared: Promise<Browser> | undefined;

/** One Chromium for each process, which under Vitest is one for each test file. */
export function sharedBrowser(): Promise<Browser> {
  return (shared ??= chromium.launch({
    executablePath: findChromium(),
    args: QUIET_FLAGS,
  }));
}

export async function closeBrowser(): Promise<void> {
  const closing = shared;
  shared = undefined;
  await (await closing)?.close();
}
