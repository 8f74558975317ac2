// Writes that are late, unanswered or overtaken, and what else could lose a blow or stop the table.
import { afterEach, describe, expect, test } from "vitest";
import { atWrite, type Seat, sharedTable } from "../harness/vitest.ts";
import {
  armourLeft,
  attack,
  figures,
  foe,
  hero,
  item,
  lastCard,
  LEATHER,
  NO_TABLES,
  order,
  perform,
  place,
  sheetOf,
  strikeButton,
  textOf,
} from "./fight-helpers.ts";
import { lastNotice } from "./sheet-helpers.ts";

const SETTINGS = { ...NO_TABLES, facing: false, confirm: "never" };
const mace = (damage: number) => item("weapon", "Mace", { damage: String(damage) });
const TAKES = { standing: "take" };
const current = (seat: Seat) => seat.run(() => game.combat.combatant.name);

async function blow(seat: Seat, by, on) {
  await seat.dice({ d20: [10] });
  return perform(seat, attack(by, on, { aim: "mainBody", modifier: 30 }));
}

/** Holds back a tab's next write to this kind of document until `window.release()`, or else loses its answer. */
function intercept(seat: Seat, documentName: string, losesAnswer = false) {
  return seat.run(
    ([name, loses]) => {
      const send = Reflect.get(WebSocket.prototype, "send");
      window.release = null;
      WebSocket.prototype.send = function (text) {
        const request = JSON.parse(text);
        if (request.write?.documentName !== name) return send.call(this, text);
        WebSocket.prototype.send = send;
        window.release = send.bind(this, text);
        if (loses) send.call(this, JSON.stringify({ ...request, id: -1 }));
      };
    },
    [documentName, losesAnswer],
  );
}
const untilHeld = (seat: Seat) => seat.page.waitForFunction(() => window.release);

describe("with one GM and a player", () => {
  const shared = sharedTable({ users: ["GM", "Ann"], settings: SETTINGS });
  afterEach(async () => {
    shared.table.faults.onWrite = undefined;
    await shared.table.gm.run(() => game.combat?.delete().then(() => {}));
  });

  async function duel(damage = 5, gear = [], system = {}) {
    const { table } = shared;
    const brenna = await place(table, hero("Brenna", [mace(damage)]), "Ann");
    const orc = await place(table, foe("Orc", gear, { ...TAKES, ...system }));
    return { table, gm: table.gm, ann: table.seat("Ann"), brenna, orc };
  }

  async function begin(table, ...tokens) {
    await table.addCombat(tokens);
    await table.gm.dice(20, 10, 5);
    await table.gm.run(() => game.combat.startCombat().then(() => {}));
    await table.settle();
  }

  test("Undo shows what will change and can be cancelled, and the revived are back in the order", async () => {
    const { table, gm, ann, brenna, orc } = await duel(28, [], { body: { baseHp: 20 }, pools: { sdc: 30 } });
    await begin(table, brenna, orc);
    const { card } = await blow(ann, brenna, orc);
    await gm.run(() => game.combat.nextRound().then(() => {}));
    await perform(gm, { kind: "hazard", cause: "other", damage: "10", on: [{ id: orc.actorUuid }] });
    const killing = gm.page.locator(`#chat .snp-card[data-card="${card}"]`);
    const dialog = gm.page.locator(".snp-correction");

    await order(table, "undo", killing);
    await expect.poll(() => textOf(dialog)).toMatch(/Orc.*No longer dead\./i);
    await dialog.locator("[data-action=no]").click();
    expect((await figures(gm, orc)).conditions).toContain("dead");

    await order(table, "undo", killing);
    await dialog.locator("[data-action=yes]").click();
    await expect.poll(() => figures(gm, orc)).toMatchObject({ hp: 20, sdc: 20, actions: 4, conditions: [] });
    await expect.poll(() => textOf(lastCard(gm))).toContain("because an earlier card was undone");
    const tracker = await gm.showTab("combat");
    await expect
      .poll(() => textOf(tracker.locator("li[data-combatant-id]", { hasText: "Orc" })))
      .toContain("4 actions");
    expect(table.save().documents.ChatMessage.at(-2).content).toMatch(
      /^<p>Mace by Brenna on .*Hit: 28 to the main body\. Undone/,
    );
  });

  test("an edit to armour that overtakes a blow's write is kept, and so is wear from a macro", async () => {
    const { table, gm, ann, brenna } = await duel();
    const tam = await place(table, hero("Tam", [LEATHER], TAKES), "Ann");
    await intercept(gm, "Item");
    const struck = blow(ann, brenna, tam);
    await untilHeld(gm);
    await ann.page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.getName("Leather")
          .update({ "system.state.sdcLost": 10 })
          .then(() => {}),
      tam.actorUuid,
    );
    await gm.page.evaluate(() => window.release());
    await struck;
    expect(await armourLeft(gm, tam)).toBe(23);
    await ann.run(
      (uuid) => Promise.all([1, 2, 3].map((points) => fromUuidSync(uuid).items.getName("Leather").wear(points))),
      tam.actorUuid,
    );
    expect(await armourLeft(gm, tam)).toBe(17);
  });

  test("a double click steps once, and Enter held on Strike makes one card", async () => {
    const { table, gm, ann, brenna, orc } = await duel();
    await begin(table, brenna, orc);
    const next = (await gm.showTab("combat")).locator("[data-action=nextTurn]");
    await next.hover();
    for (const clickCount of [1, 2]) {
      await gm.page.mouse.down({ clickCount });
      await gm.page.mouse.up({ clickCount });
      await table.settle();
    }
    expect(await current(gm)).toBe("Orc");
    await next.click();
    await table.settle();

    const cards = await gm.run(() => game.messages.size);
    await ann.target(orc);
    const sheet = await sheetOf(ann, brenna);
    await table.settle();
    await strikeButton(sheet).focus();
    for (const _ of [1, 2, 3]) {
      await ann.page.keyboard.down("Enter");
      await expect.poll(() => gm.run(() => game.messages.size)).toBeGreaterThan(cards);
      await table.settle();
    }
    await ann.page.keyboard.up("Enter");
    expect(await gm.run(() => game.messages.size)).toBe(cards + 1);
  });

  test("a hold ends when either fighter is deleted, and a copy is in none", async () => {
    const { table, gm, ann, brenna, orc } = await duel();
    const conditions = async (token) => (await figures(gm, token)).conditions;
    await ann.dice({ d20: [15] });
    await perform(ann, attack(brenna, orc, { move: "hold" }));
    const copy = await gm.run(async (uuid) => {
      const token = fromUuidSync(uuid);
      const [made] = await token.parent.createEmbeddedDocuments("Token", [token.toObject()]);
      return { actorUuid: made.actor.uuid };
    }, orc.uuid);
    await expect.poll(() => conditions(copy)).toEqual([]);
    expect([await conditions(brenna), await conditions(orc)]).toEqual([["holding"], ["held"]]);
    await gm.remove(orc);
    await expect.poll(() => conditions(brenna)).toEqual([]);
    await table.settle();
  });

  test("a player cannot spend the actions of a pilot who is not theirs", async () => {
    const { table, ann, orc } = await duel();
    const vehicle = await place(table, { type: "vehicle", name: "Cart", system: { pilot: orc.actorUuid } }, "Ann");
    expect((await perform(ann, { kind: "busy", by: vehicle.actorUuid })).refusal).toEqual({ reason: "notYourPilot" });
  });

  test("the most dice that a formula may have are rolled, and a long text is refused or cut short", async () => {
    const { table, gm, orc } = await duel();
    const long = "x".repeat(100_000);
    const giant = await place(table, foe(long, [], { ...TAKES, partNames: { head: long } }));
    const { refusal } = await perform(gm, {
      kind: "hazard",
      cause: "other",
      damage: "1000d1",
      on: [{ id: giant.actorUuid }],
    });
    expect([refusal, (await figures(gm, giant)).hp]).toEqual([null, -800]);
    const stored = await gm.run(() => JSON.stringify(game.system.api.card(game.messages.contents.at(-1).id)));
    expect(stored).not.toContain("x".repeat(1000));
    await gm.update(orc.actorUuid, { "system.partNames.head": long });
    expect(await lastNotice(gm)).toContain("100000 characters, and the limit is 500");
  });

  test("neither a card with no author nor a malformed one is obeyed, or stops the next blow", async () => {
    const { table, gm, ann, brenna, orc } = await duel();
    const { card } = await blow(ann, brenna, orc);
    await gm.run(async (id) => {
      const real = game.system.api.card(id);
      const writes = real.runs[0].patches;
      for (const [author, commit] of [
        [null, { id: "forged", effects: null, writes }],
        [game.user.id, { writes: 7 }],
      ]) {
        const _id = foundry.utils.randomID();
        const system = { live: true, card: JSON.stringify({ ...real, id: _id, commit }) };
        await ChatMessage.create({ _id, author, type: "exchange", system, content: "<p>Forged</p>" }, { keepId: true });
      }
    }, card);
    expect((await blow(ann, brenna, orc)).refusal).toBeNull();
    await table.settle();
    expect((await figures(gm, orc)).sdc).toBe(90);
  });

  test("a write that lands after a second tab has struck again is taken back", async () => {
    const { table, gm: first, ann, brenna, orc } = await duel();
    await intercept(first, "Actor");
    const struck = blow(ann, brenna, orc);
    await untilHeld(first);
    const second = await first.page.context().newPage();
    second.on("console", (said) => said.type() === "error" && table.errors.push(said.text()));
    await second.goto(table.server.addressFor("GM"));
    await second.waitForFunction(() => window.game?.ready);
    const wound = { kind: "adjust", by: orc.actorUuid, pool: "sdc", part: "mainBody", points: -5 };
    await second.evaluate((one) => game.system.api.perform(one), wound);
    await first.page.evaluate(() => window.release());
    await struck;
    await table.settle();
    await expect.poll(async () => (await figures(ann, orc)).sdc).toBe(90);
    await second.waitForFunction(() => game.messages.contents.every(({ system }) => !system.live || system.at === 0));
    await second.close();
  });

  test("a tab whose write is never answered says so, reloads, and finishes the blow", async () => {
    const { table, gm, ann, brenna, orc } = await duel();
    await blow(gm, brenna, orc);
    // Long waits run ten times as fast.
    await gm.run(() => {
      const wait = window.setTimeout;
      window.setTimeout = (job, time, ...more) => wait(job, time >= 3000 ? time / 10 : time, ...more);
    });
    await intercept(gm, "Actor", true);
    const reloaded = gm.page.waitForEvent("load");
    const struck = blow(ann, brenna, orc);
    await reloaded;
    expect((await struck).refusal).toBeNull();
    await table.settle();
    expect([(await figures(gm, orc)).sdc, await lastCard(ann).getAttribute("data-status")]).toEqual([90, "done"]);
    expect((await gm.notifications()).map(({ message }) => message).join()).toContain("This tab reloaded");
  });

  test("the turn passes though the GM's tab died first, and with no GM overlapping edits all count", async () => {
    const { table, ann, brenna, orc } = await duel();
    await begin(table, brenna, orc);
    table.faults.onWrite = atWrite(1, "close-before", ({ documentName }) => documentName === "Combat");
    const struck = blow(ann, brenna, orc);
    await ann.page.waitForFunction(() => !game.users.activeGM);
    await ann.page.evaluate(
      (uuid) =>
        Promise.all([1, 2, 3].map(() => fromUuidSync(uuid).modifyTokenAttribute("hp", -10, true))).then(() => {}),
      brenna.actorUuid,
    );
    expect([(await figures(ann, brenna)).hp, await current(ann)]).toEqual([70, "Brenna"]);
    await table.join("GM");
    await struck;
    await expect.poll(() => current(ann)).toBe("Orc");
  });
});
