// Simulates that many duels, and prints the peak of this process's resident memory, in megabytes.
import { simulate } from "../../src/scenario/simulate.ts";
import { battle } from "./fights.ts";

const fights = Number(process.argv[2]);
if (simulate(battle(2), 1, fights).fights !== fights) throw new Error("The fights were not all played.");
console.log(process.resourceUsage().maxRSS / 1024);
