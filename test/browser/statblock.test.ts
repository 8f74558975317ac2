import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { atWrite, sharedTable } from "../harness/vitest.ts";

const WARBAND = readFileSync(new URL("../statblock/samples/warband.txt", import.meta.url), "utf8");

describe.each([13, 14] as const)("v%i", (generation) => {
  const shared = sharedTable({ users: ["GM", "Ann"], generation }, async () => {});

  async function paste(text: string) {
    const { gm } = shared.table;
    await (await gm.showTab("actors")).getByRole("button", { name: "Paste Stat Blocks" }).click();
    const window = gm.page.locator("#snp-statblocks");
    await window.getByLabel("One stat block or many").fill(text);
    return window;
  }
  const actors = () => shared.table.gm.run(() => game.actors.map(({ name, uuid }) => ({ name, uuid })));

  test("guesses of one kind share a line of the preview", async () => {
    const window = await paste("Orc\nHP 9\nProwl 45%, Climb 60%");
    const notes = window.getByRole("listitem");
    await expect
      .poll(() => notes.allInnerTexts())
      .toEqual(["Prowl 45% Climb 60% Known by the words or the form alone, with no label."]);
    await window.getByLabel("One stat block or many").fill("");
    await shared.table.gm.run(() => foundry.applications.instances.get("snp-statblocks").close());
  });

  test("a mount within a sheet is said once, and the rest of the sheet is its owner's", async () => {
    const sheet = "Odo Fen\nO.C.C.: Thief\nLevel: 3\nIQ 9, ME 8, MA 7, PS 12, PP 11\nHP 20, SDC 15\nAttacks: 4";
    const [mount, rest] = ["Parsnip\nHP 32\nKick 4D6", "SCHOOLING\nSkills: Prowl 45%"];
    const window = await paste([sheet, mount, rest].join("\n\n"));
    await expect
      .poll(() => window.getByRole("listitem").filter({ hasText: "a mount" }).allInnerTexts())
      .toEqual([expect.stringMatching(/^Parsnip HP 32 Kick 4D6 Not read/)]);
    expect(await window.getByRole("article").count()).toBe(1);
    if (process.env.SHOTS) await shared.table.gm.screenshot(`${process.env.SHOTS}/statblock-belonging.png`);
    await window.getByLabel("One stat block or many").fill([sheet, rest, `Name: ${mount}`].join("\n\n"));
    await window.getByRole("article", { name: "Parsnip" }).waitFor();
    await window.getByLabel("One stat block or many").fill("");
    await shared.table.gm.run(() => foundry.applications.instances.get("snp-statblocks").close());
  });

  test("a layout that was not understood is said once, and a variant says whose values it has", async () => {
    const window = await paste("(npc (iq 9) (ps 14) (hp 22) (sdc 30))");
    const notes = () => window.getByRole("listitem").allInnerTexts();
    const shot = (name) => process.env.SHOTS && shared.table.gm.screenshot(`${process.env.SHOTS}/${name}.png`);
    await expect
      .poll(notes)
      .toEqual(["Much of this block was not understood, so all that was read is a guess. Check each value."]);
    await shot("statblock-unfamiliar");
    await window
      .getByLabel("One stat block or many")
      .fill("Odo FenRace: HumanHP: 20SDC: 15Weapons:Knife - 1D6+1Club - 2D4");
    await expect
      .poll(notes)
      .toEqual(["This block has lost its line breaks, so all that was read is a guess. Check each value."]);
    await shot("statblock-run-on");
    await window
      .getByLabel("One stat block or many")
      .fill("Guard\nHP 9, SDC 5\n\nSergeant\nSame as the Guard, but HP 20");
    await expect
      .poll(notes)
      .toEqual(["Same as the Guard, but What this foe does not give is taken from that one, with its guesses."]);
    await shot("statblock-variant");
    await window.getByLabel("One stat block or many").fill("");
    await shared.table.gm.run(() => foundry.applications.instances.get("snp-statblocks").close());
  });

  test("a GM sees what was read, and then creates foes whose tokens roll their own pools", async () => {
    const { table } = shared;
    const { gm } = table;
    expect(await (await table.seat("Ann").showTab("actors")).locator(".snp-paste").count()).toBe(0);
    const window = await paste(WARBAND);
    const lurker = window.getByRole("article", { name: "Fen Lurker" });
    await expect.poll(() => lurker.innerText()).toMatch(/2d6\+22, rolled for each token[^]*The bracket was not read/);
    expect(await actors()).toEqual([]);
    for (const theme of ["dark", "light"] as const) {
      await gm.setTheme(theme);
      expect(await gm.axe("#snp-statblocks")).toEqual([]);
      if (process.env.SHOTS) await gm.screenshot(`${process.env.SHOTS}/statblock-${theme}.png`);
    }

    await lurker.getByLabel("Name").fill("Old Lurker");
    // Opening it again loses nothing that was typed.
    await gm.page.locator(".snp-paste").dispatchEvent("click");
    expect(await window.getByLabel("One stat block or many").inputValue()).toBe(WARBAND);
    await window.getByRole("button", { name: "Create 2 Foes" }).dblclick();
    await window.waitFor({ state: "detached" });
    const [raider, old, ...more] = await actors();
    expect([raider.name, old.name, more]).toEqual(["Marsh Raider", "Old Lurker", []]);

    // The typed +2 has the +1 of P.P. 16 in it.
    const sheet = await gm.openSheet(raider);
    await sheet.getByRole("button", { name: "Strike Boar spear +2" }).waitFor();
    expect(await gm.read(raider)).toMatchObject({
      system: { body: { baseHp: 24, level: 3 }, pools: { sdc: 35, ppe: 6 }, attacks: 4, saves: { magic: 1 } },
      items: [
        {},
        { system: { kind: "blunt" } },
        { system: { range: 340 } },
        { name: "Studded leather", system: { ar: 13, sdc: 38 } },
      ],
    });
    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.close()
          .then(() => null),
      raider.uuid,
    );

    const pools = [];
    for (const face of [1, 6]) {
      await gm.dice({ d6: Array.from({ length: 6 }, () => face) });
      const { actorUuid } = await table.addToken(old.uuid, { column: face, row: 1 });
      pools.push([await gm.read(actorUuid, "system.hp.max"), await gm.read(actorUuid, "system.sdc.max")]);
    }
    expect([pools, await gm.read(old, "system.hp.max")]).toEqual([
      [
        [24, 240],
        [34, 440],
      ],
      29,
    ]);
  });

  test("markup stays text, a fault is named, and a failed write loses nothing", async () => {
    const { table } = shared;
    const { gm } = table;
    const window = await paste("Once upon a time");
    await expect.poll(() => window.getByRole("alert").innerText()).toContain("No stat block was found");

    const text = '<img src=x onerror="throw 1">\nSDC 5, PE 18\n+3 to save vs poison\nKnockout on 19-20\n<b>bold</b>';
    await window.getByLabel("One stat block or many").fill(text);
    await expect.poll(() => window.innerText()).toMatch(/No hit points were read[^]*<b>bold<\/b>/);
    table.faults.onWrite = atWrite(1, "fail");
    await window.getByRole("button", { name: "Create 1 Foe" }).click();
    await expect.poll(async () => JSON.stringify(await gm.notifications())).toContain("your text is still here");
    table.takeErrors();
    expect(await window.getByLabel("One stat block or many").inputValue()).toBe(text);

    await window.getByRole("button", { name: "Create 1 Foe" }).press("Enter");
    await window.waitFor({ state: "detached" });
    const made = (await actors()).find(({ name }) => name.startsWith("<img"));
    expect(await gm.read(made)).toMatchObject({
      system: { saves: { poison: 1 }, biography: "", gmNotes: expect.stringContaining("&lt;b&gt;bold") },
      items: [{ type: "style", system: { levels: [{ knockoutOn: 19 }] } }],
    });
  });

  test("the preview is where a foe is put right", async () => {
    const { gm } = shared.table;
    const hound =
      "Ash Hound\nHP 20, PS 3D6\nBite 2D6, tail 1D4\nSpells: cinder dart, Moth Cloud\nAge: 9\n\nEnraged\nHP 30, SDC 12";
    const window = await paste(hound);
    const foe = window.getByRole("article").filter({ hasText: "Moth Cloud" });
    await expect.poll(() => foe.locator("del").allInnerTexts()).toEqual(["Age: 9"]);
    expect(await foe.locator("mark").allInnerTexts()).toEqual(["PS 3D6"]);
    expect(await foe.getByLabel("Body (a guess)").inputValue()).toBe("quadruped");
    await window.getByRole("button", { name: "Join to the One Above" }).click();
    await foe.getByLabel("Name").fill("Old Ash");
    await foe.getByLabel("Body").selectOption("dragon");
    await foe.getByRole("button", { name: "Correct Values" }).click();
    await foe.getByLabel("P.S.", { exact: true }).fill("lots");
    await foe.getByRole("group", { name: "Weapons: tail" }).getByLabel("Leave out").check();

    await window
      .getByLabel("One stat block or many")
      .fill(`Cart\nCrew: 1\nMDC by location:\nWheel: 5\nMain Body: 40\n\n${hound}`);
    await window.getByRole("article", { name: "Cart" }).waitFor();
    await window.getByRole("button", { name: "Create 2 Foes" }).click();
    await expect.poll(() => window.locator("[aria-invalid]:focus").count()).toBe(1);
    expect(await gm.axe("#snp-statblocks")).toEqual([]);
    if (process.env.SHOTS) await gm.screenshot(`${process.env.SHOTS}/statblock-fields.png`);
    await gm.page.keyboard.press("Control+A");
    await gm.page.keyboard.type("19");
    await window.getByRole("button", { name: "Create 2 Foes" }).click();
    await window.waitFor({ state: "detached" });

    const [cart, ash] = (await actors()).slice(-2);
    expect(await gm.read(cart)).toMatchObject({
      type: "vehicle",
      system: { body: { baseHp: 40 }, tier: "mdc", sections: [{ name: "Wheel", capacity: 5 }] },
    });
    expect(await gm.read(ash)).toMatchObject({
      name: "Old Ash",
      system: { bodyPlan: "dragon", attributes: { ps: 19 }, body: { baseHp: 20 }, pools: { sdc: 12 } },
      items: [
        { name: "Bite" },
        { name: "Cinder Dart", system: { cost: 4 } },
        { name: "Moth Cloud", system: { cost: 0 } },
      ],
    });
  });

  test("a player pastes a character onto their blank sheet", async () => {
    const { table } = shared;
    const ann = table.seat("Ann");
    const actor = await table.addActor({ name: "Hero", type: "character" }, { owner: "Ann" });
    const sheet = await ann.openSheet(actor);
    await sheet.getByRole("button", { name: "Paste a Character" }).first().click();
    const window = ann.page.locator(".snp-statblocks");
    await window
      .getByRole("textbox")
      .fill(
        "Name: Edda\nPP 20, HP 31\nAttacks: 5\nStrike: +5\nSabre 2D4\nSkills: Prowl 55%\nPS 3D6, Spd 9 (30 swimming)\nHair: red",
      );
    await window.getByRole("article", { name: "Edda" }).waitFor();
    if (process.env.SHOTS) await ann.screenshot(`${process.env.SHOTS}/statblock-character.png`);
    await window.getByRole("button", { name: "Fill the Sheet" }).dblclick();
    await sheet.getByRole("button", { name: "Strike Sabre +5" }).waitFor();
    expect(await sheet.getByRole("button", { name: "Paste a Character" }).count()).toBe(0);
    expect(await ann.read(actor)).toMatchObject({
      name: "Edda",
      system: { body: { baseHp: 31 }, biography: "", gmNotes: expect.stringContaining("Hair: red") },
      items: [{ name: "Sabre" }, { type: "style" }, { name: "Prowl", system: { percent: 55 } }],
    });
  });
});
