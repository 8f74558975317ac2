import { afterAll, expect, test } from "vitest";
import { closeBrowser } from "../harness/browser.ts";
import { soakInBrowser } from "../soak/in-browser.ts";

afterAll(closeBrowser);

test("a short soak of the built system loses, doubles and strands nothing", async () => {
  const score = await soakInBrowser("ci", 15);
  expect(score).toMatchObject({ lost: 0, doubled: 0, stuck: 0 });
  expect(score.faults).toBeGreaterThan(0);
});
