import { spawn } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHOICES } from "../../src/rulesets/settings.ts";
import { sharedBrowser } from "../harness/browser.ts";
import { sampleWorld } from "../harness/sample-world.ts";
import { BUILT_SYSTEM, readSystem } from "../harness/server/system.ts";
import "../harness/vitest.ts";

test("the preview prints its address, and serves a sample fight to a GM and a player", async () => {
  // Not through `npm start`, whose build would replace the files that other tests are reading.
  const script = 'await (await import("./test/harness/preview.ts")).preview(["--port", "0"])';
  const server = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (printed += chunk));
  onTestFinished(() => void server.kill());
  await expect.poll(() => printed, { timeout: 60_000 }).toContain("Ctrl+C");
  const [root, , player] = printed.match(/http:\/\/127\.0\.0\.1:\S+/g)!;

  const context = await (await sharedBrowser()).newContext();
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error()));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const [gm, own] = [await context.newPage(), await context.newPage()];
  await Promise.all([gm.goto(root), own.goto(player)]);
  for (const page of [gm, own]) await page.locator('#sidebar-tabs [data-tab="combat"]').click();
  await gm.getByRole("button", { name: "Begin Combat" }).click();
  await expect.poll(() => own.locator("#combat .encounter-title").textContent()).toBe("Round 1");
  expect(await own.evaluate(() => [game.user.character.name, game.combat.turns.length])).toEqual(["Brenna Holt", 5]);
  expect(await own.locator("#banner").textContent()).toContain("this is not Foundry");
  expect(errors).toEqual([]);
});

describe.each(CHOICES.ruleset)("the sample fight for %s", (ruleset) => {
  test("finds its fighters in the packs, and gives each player a character", async () => {
    const { documents } = sampleWorld(await readSystem(BUILT_SYSTEM), ruleset, ["One", "Two"]);
    expect(new Set(documents.Combat[0].combatants.map(({ _id }) => _id)).size).toBe(5);
    expect(new Set(documents.User.map(({ character }) => character)).size).toBe(2);
  });
});
