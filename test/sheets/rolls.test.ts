import { expect, test } from "vitest";
import { defenceViews } from "../../src/views/sheet/rolls.ts";
import { weapon } from "../rules/builders.ts";
import { duel } from "../rules/duel.ts";

test("the sheet's Parry, a bare parry and a parry of a blow all use the better weapon", () => {
  const dagger = weapon("1d4", { id: "dagger", hand: "left", bonuses: { parry: [{ source: "weapon", value: 2 }] } });
  const fight = duel({ a: { weapon: { damage: "1d6" } }, b: { gear: [weapon("1d8", { id: "sword" }), dagger] } });
  const subject = { rules: fight.rules, fighter: fight.fighter("b"), translate: (key) => key, items: [] };
  expect(defenceViews(subject).find(({ key }) => key === "parry")?.total).toBe("+2");
  expect(fight.act({ kind: "roll", by: "b", roll: "parry" }, { defence: 10 }).fact("rolls").sum.total).toBe(12);
  expect(fight.strike({ defence: "parry" }, { strike: 12, defence: 10 }).result).toBe("defended");
});
