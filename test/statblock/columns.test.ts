// What is taken for a table with a column for each foe, and where one ends.
import { expect, test } from "vitest";
import { withoutBreaksInCells, withoutQuotes } from "../../src/statblock/layout/cells.ts";
import { unfoldColumns } from "../../src/statblock/layout/columns.ts";

const unfolded = (text: string) => unfoldColumns(text.split("\n")).join("\n");

test.each([
  ["one foe beside a column of notes", ",Orc,Notes\nHP,20,30 when raging"],
  ["numbers over the columns", ",Orc,2\nHP,20,30"],
  ["dice over the columns", ",Orc,2d6\nHP,20,30"],
  ["labels over the columns", ",Orc,SDC\nHP,20,30"],
  ["a label in the corner", "Weapons,Axe,Club\nHP,20,30"],
  ["a number in the corner", "Band 3,Orc,Rat\nHP,20,30"],
  ["no row of pools", ",Axe,Club\nStrike,1,2"],
  ["a pool for only one", ",Orc,Rat\nHP,20,see page 3"],
  ["words that need not be names", "Alignment,good,evil\nHP,20,2"],
])("there is no table with %s", (_, text) => expect(unfolded(text)).toBe(text));

test.each([
  ["more cells than foes", "Loot,gold,gems,a map"],
  ["labels among its cells", "Ogre,HP,50"],
  ["a value in its first cell", "HP 50, SDC 30"],
  ["a number first", "3 more,wait,outside"],
  ["one cell and a number", "Ogre 2"],
  ["a title over another foe", "Ogre\nHome,hills,caves"],
])("a table ends at a line with %s", (_, below) => {
  expect(unfolded(`,Orc,Rat\nHP,20,2\n${below}`)).toBe(`Name: Orc\nHP: 20\n\nName: Rat\nHP: 2\n\n${below}`);
});

test("a table can be long, and its pools can go by P.E.", () => {
  const homes = (home) => `Home: ${home}\n`.repeat(50);
  expect(unfolded(`,Orc,Rat,,\nHP,PE+2D6,P.E. + 4\n${"Home,marsh,barn\n".repeat(50)}SDC`)).toBe(
    `Name: Orc\nHP: PE+2D6\n${homes("marsh")}\nName: Rat\nHP: P.E. + 4\n${homes("barn")}`,
  );
});

test("only a cell's own breaks and quotes are taken out", () => {
  expect(withoutBreaksInCells('"Axe, sharp; \n\n Club",2\n"Red"')).toBe('"Axe, sharp, Club",2\n"Red"');
  expect(withoutQuotes('"Red",Orc,"a ""bad"" one"')).toBe('"Red",Orc,a "bad" one');
});
