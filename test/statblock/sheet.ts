// One whole sheet, what it gives, and what can follow it.
import { arm, read } from "./cases.ts";

export const SHEET =
  "Odo Fen\nO.C.C.: Thief\nLevel: 3\nIQ 9, ME 8, MA 7, PS 12, PP 11, PE 10\nHP 20, SDC 15\nAttacks: 4\nKnife 1D6\n";
export const odo = {
  name: "Odo Fen",
  occupation: "Thief",
  level: 3,
  attributes: { iq: 9, me: 8, ma: 7, ps: 12, pp: 11, pe: 10 },
  hp: 20,
  sdc: 15,
  attacks: 4,
  weapons: [arm("Knife", "1d6")],
};
export const BEAST = "PS 30, Spd 44\nHP 32, SDC 40\nAttacks: 2\n+4 dodge\nKick 4D6\nImmune to poison\n";
export const SCHOOLING = "\nSCHOOLING\nProwl 45%\n";
export const skills = [{ name: "Prowl", percent: 45 }];
export const names = (text: string) => read(text).map(({ name }) => name);
