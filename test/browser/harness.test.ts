// The harness is only worth trusting if it is as strict as Foundry where Foundry is strict.
import { expect, test } from "vitest";
import { sharedTable } from "../harness/vitest.ts";

const shared = sharedTable({ users: ["GM", "Ann"] });
const orc = { name: "Orc", type: "npc", prototypeToken: { actorLink: false } };

test("a player may not change an actor of the GM's", async () => {
  const { table } = shared;
  const actor = await table.addActor(orc);
  await expect(table.seat("Ann").update(actor, { name: "Mine" })).rejects.toThrow("lacks permission");
  expect(await table.gm.read(actor, "name")).toBe("Orc");
});

test("an unlinked token keeps its changes to itself, on every client", async () => {
  const { table } = shared;
  const actor = await table.addActor(orc);
  const [first, second] = [await table.addToken(actor), await table.addToken(actor)];
  await table.gm.update(first.actorUuid, { name: "Chief" });
  const names = [first.actorUuid, second.actorUuid, actor].map((uuid) => table.seat("Ann").read(uuid, "name"));
  expect(await Promise.all(names)).toEqual(["Chief", "Orc", "Orc"]);
});

test("an update changes a document's source in place", async () => {
  const { table } = shared;
  const actor = await table.addActor(orc);
  const kept = await table.gm.run(async (uuid) => {
    const { attributes } = fromUuidSync(uuid)._source.system;
    await fromUuidSync(uuid).update({ "system.attributes.ps": 19 });
    return attributes.ps;
  }, actor);
  expect(kept).toBe(19);
});

test("the socket names its sender and does not echo", async () => {
  const { table } = shared;
  for (const seat of table.seats) {
    await seat.run(() => {
      window.heard = [];
      game.socket.on("system.strike-and-parry", (...message) => window.heard.push(message));
    });
  }
  await table.seat("Ann").run(() => game.socket.emit("system.strike-and-parry", { hello: 1 }));
  await table.settle();
  expect(await table.gm.run(() => window.heard)).toContainEqual([{ hello: 1 }, table.userId("Ann")]);
  expect(await table.seat("Ann").run(() => window.heard)).not.toContainEqual([{ hello: 1 }, table.userId("Ann")]);
});

test("a roll's total reaches the other users' chat, and a blind one does not", async () => {
  const { table } = shared;
  const ann = table.seat("Ann");
  await ann.dice(15, 7);
  await ann.run(async () => {
    await new Roll("1d20 + 3").toMessage();
    await new Roll("1d20").toMessage({}, { rollMode: "blindroll" });
  });
  await table.settle();
  expect(await table.gm.messages.locator(".dice-total").allTextContents()).toEqual(["18", "7"]);
  expect(await ann.messages.locator(".dice-total").allTextContents()).toEqual(["18", "?"]);
});

test("what it does not implement throws, and secure-context APIs are absent", async () => {
  const { gm } = shared.table;
  await expect(gm.run(() => foundry.utils.noSuchThing)).rejects.toThrow("does not implement");
  expect(await gm.run(() => [typeof crypto.randomUUID, typeof navigator.locks, typeof mergeObject])).toEqual([
    "undefined",
    "undefined",
    "undefined",
  ]);
});

test("a dialog gives its button's result", async () => {
  const { gm } = shared.table;
  const answer = gm.run(() => foundry.applications.api.DialogV2.input({ content: '<input type="number" name="n">' }));
  await gm.page.locator("dialog input").fill("4");
  await gm.page.getByRole("button", { name: "Confirm" }).click();
  expect(await answer).toEqual({ n: 4 });
});
