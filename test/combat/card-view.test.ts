import { expect, test } from "vitest";
import WORDS from "../../lang/en.json" with { type: "json" };
import { cardView } from "../../src/views/card/card.ts";
import type { Onlooker } from "../../src/views/onlooker.ts";
import { armour, skill } from "../rules/builders.ts";
import { table } from "./table.ts";

const looker = (more: Partial<Onlooker> = {}): Onlooker => ({
  id: "ann",
  isGM: false,
  translate: (key) => WORDS[key] ?? key,
  odds: "known",
  openDice: false,
  gmPresent: true,
  owns: () => false,
  knows: () => false,
  exists: () => true,
  isRevealed: () => false,
  ...more,
});

const read = (card, onlooker = looker()) => JSON.stringify(cardView(onlooker, card, { saves: [] }));
const hiding = (card, id) => ({
  ...card,
  fighters: card.fighters.map((one) => (one.id === id ? { ...one, name: "Troll", token: "t", hidden: true } : one)),
});

test("a hidden fighter is named by neither its token nor its gear, until it is revealed", async () => {
  const t = table({ b: { gear: [armour(13, 38, { name: "Troll hide" }), skill(40, { name: "Troll lore" })] } });
  t.world.standing.b = "take";
  const blow = hiding(t.card(await t.strike({ strike: 14 })), "b");
  const check = t.declaration({ kind: "skill", by: "b", skill: "skill" });
  await t.send(check);
  for (const card of [blow, hiding(t.card(check.id), "b")]) {
    expect(read(card)).not.toContain("Troll");
    expect(read(card, looker({ isRevealed: () => true }))).toContain("Troll");
    expect(read(card, looker({ isGM: true }))).toContain("Troll");
  }
});

test("an NPC's dice and bonuses are shown only to those who may know them", async () => {
  const t = table({ a: { weapon: { damage: "2d6" }, bonuses: { strike: 3 } } });
  const card = t.card(await t.strike({ strike: 11 }));
  const strikeOf = (onlooker) => cardView(onlooker, card, { saves: [] }).blows[0]?.lines[0]?.sum;
  expect(strikeOf(looker())).toMatchObject({ total: "14", faces: [], terms: [], working: "" });
  for (const more of [{ isGM: true }, { openDice: true }, { knows: () => true }]) {
    expect(strikeOf(looker(more))).toMatchObject({ total: "14", faces: [11], working: "11 + 3 =" });
  }
});

test("only the defender's owner and a GM get buttons, and others read who is awaited", async () => {
  const t = table();
  const card = t.card(await t.strike({}));
  const view = (more) => cardView(looker(more), card, { saves: [] });
  expect(view({})).toMatchObject({ question: null, orders: [], notices: ["Waiting for b."] });
  expect(view({ owns: (id) => id === "b" })).toMatchObject({
    question: { fallback: { label: "Take the Hit" } },
    orders: [],
  });
  expect(view({ isGM: true }).orders.map(({ label }) => label)).toEqual(["Amend", "Cancel"]);
});

test("defences that are barred for one reason share a line", async () => {
  const t = table();
  const card = t.card(await t.strike({}));
  const bar = (key, reason) => ({ key, cost: 1, refusal: { reason } });
  const options = [bar("entangle", "meleeOnly"), bar("parry", "parryMissile"), bar("throw", "meleeOnly")];
  const view = cardView(looker({ isGM: true }), { ...card, question: { ...card.question, options } }, { saves: [] });
  expect(view.question?.barred).toEqual([
    { label: "Entangle, Throw or trip", reason: "Only in melee." },
    { label: "Parry", reason: "Only a shield parries what is thrown or shot." },
  ]);
});

test("a defence on the natural alone shows its chance and no bonus", async () => {
  const t = table({ a: { weapon: { damage: "2d6" } } });
  const open = cardView(looker({ isGM: true }), t.card(await t.strike({})), { saves: [] }).question?.open ?? [];
  expect(open.find(({ key }) => key === "disarm")).toMatchObject({ bonus: "", chance: "10%" });
  expect(open.find(({ key }) => key === "dodge")).toMatchObject({ bonus: "+0" });
});

test("a fall on several heads each blow with its cause, and gives a fixed damage once", async () => {
  const t = table();
  t.world.standing.a = t.world.standing.b = "take";
  const fall = t.declaration({ kind: "hazard", cause: "fall", damage: "7", on: [{ id: "a" }, { id: "b" }] });
  await t.send(fall);
  const { blows } = cardView(looker({ isGM: true }), t.card(fall.id), { saves: [] });
  expect(blows.map(({ heading }) => heading)).toEqual(["", "Fall → a", "Fall → b"]);
  expect(blows[0]?.lines[0]?.sum).toMatchObject({ dice: "", total: "7" });
});
