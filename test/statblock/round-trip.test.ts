// Random foes, written in many layouts and among text that is not theirs. A value may be listed, and is never wrong.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";

const SEEDED = { seed: 16, numRuns: Number(process.env.RUNS ?? 400) };
const NAMES = ["Reed Stalker", "Osk the Lame", "Guard 2", "Speed Demon", "Mira Vane", "Iron Tusk", "GRAVE WARDEN"];

/** Each value's range, and the ways in which it is labelled. */
const FIELDS = {
  "attributes.iq": [3, 30, "I.Q.", "IQ", "Intelligence"],
  "attributes.ps": [3, 50, "P.S.", "PS", "Physical Strength"],
  "attributes.pp": [3, 30, "P.P.", "PP"],
  "attributes.pe": [3, 30, "P.E.", "PE"],
  "attributes.spd": [3, 99, "Spd.", "Speed", "SPD"],
  hp: [1, 3000, "Hit Points", "H.P.", "HP"],
  sdc: [0, 3000, "S.D.C.", "SDC", "Personal S.D.C."],
  ppe: [0, 300, "P.P.E.", "PPE"],
  level: [1, 15, "Level", "Exp. Level", "Lvl"],
  horrorFactor: [5, 18, "Horror Factor", "H.F."],
  attacks: [1, 9, "Attacks per Melee", "APM", "Number of Attacks", "# of Attacks"],
  "totals.initiative": [1, 9, "Initiative", "Init"],
  "totals.strike": [1, 9, "Strike"],
  "totals.parry": [1, 9, "Parry"],
  "totals.damage": [1, 30, "Damage", "Dam.", "Dmg"],
  "saves.magic": [1, 9, "Save vs. Magic", "vs magic"],
  "saves.poison": [1, 9, "Save vs Poison", "vs. Lethal Poison"],
};
const KEYS = Object.keys(FIELDS);
const isBonus = (key) => /^(?:totals|saves)/.test(key);

/** Lines whose numbers are not the foe's. */
const ASIDES = [
  "Player Name: Wren",
  "Age: 41 Weight: 212 lbs",
  "Minimum attributes: IQ 31, PP 32",
  "Rage: +17 to strike and +18 to parry for 1D4 rounds",
  "W.P. Sword: +17 to strike, +18 to parry",
  "When mounted, +17 to strike and +31 to damage",
  "Mount: pony, HP 3001, SDC 3002",
  "Notes: it heals 3001 hit points a day, and a charge counts as 11 attacks.",
  "Next Level: 16",
  "The door of the old toll house has 3002 S.D.C. and the chain across it has more.",
  "My last group had a dragon with 3001 hit points and 11 attacks and nothing lasted.",
  "Spell Strength: 51",
  "Spells: Stone Skin (A.R. 18, S.D.C. 3002), Glow (301 P.P.E.)",
];

const foe = fc.record({
  values: fc.record(
    Object.fromEntries(KEYS.map((key) => [key, fc.integer({ min: FIELDS[key][0], max: FIELDS[key][1] })])),
    { requiredKeys: ["hp", "sdc"] },
  ),
  asides: fc.array(fc.tuple(fc.nat(20), fc.constantFrom(...ASIDES)), { maxLength: 3 }),
});

const style = fc.record({
  shape: fc.constantFrom("lines", "lines", "groups", "groups", "headed", "rows", "columns"),
  title: fc.constantFrom("%", "Name: %", "Character Name: %", "## %", "**%**", "[b]%[/b]", "~*~ % ~*~"),
  spelling: fc.nat(11),
  gap: fc.constantFrom(": ", ":", " ", " - ", "\t", " = ", ":   ", "....", "= "),
  between: fc.constantFrom(", ", "; ", " ", "    ", " | "),
  bullet: fc.constantFrom("", "", "- ", "• "),
  bonus: fc.constantFrom("labelFirst", "valueFirst", "signFirst"),
  thousands: fc.constantFrom("", ",", " "),
  separator: fc.constantFrom("\t", ";", " | "),
  order: fc.oneof(fc.constant(KEYS), fc.shuffledSubarray(KEYS, { minLength: KEYS.length })),
  ending: fc.constantFrom("\n", "\r\n", "\n\n"),
});

const labelOf = (key, { spelling }) => FIELDS[key][2 + (spelling % (FIELDS[key].length - 2))];
const numberOf = (key, value, { thousands }) =>
  isBonus(key) ? `+${value}` : String(value).replace(/\B(?=\d{3}$)/, thousands);

function fieldOf(key, value, how) {
  const label = labelOf(key, how);
  if (isBonus(key) && how.bonus === "valueFirst") return `+${value} ${label.startsWith("vs") ? "" : "to "}${label}`;
  if (isBonus(key) && how.bonus === "signFirst") return `+${label}: ${value}`;
  return `${label}${how.gap}${numberOf(key, value, how)}`;
}

function blockOf({ name, values, asides }, how) {
  const keys = how.order.filter((key) => key in values);
  const fields = (test) => keys.filter(test).map((key) => fieldOf(key, values[key], how));
  const groups = [fields((key) => key.startsWith("attributes")), fields((key) => !key.includes(".")), fields(isBonus)];
  const headings = ["ATTRIBUTES", "Vital Statistics", "Combat Bonuses"];
  const lines = {
    lines: () => fields(() => true),
    groups: () => groups.map((group) => group.join(how.between)).filter(Boolean),
    headed: () => groups.flatMap((group, at) => [`\n${headings[at]}`, ...group]),
  }[how.shape]();
  for (const [at, aside] of asides) lines.splice(at, 0, aside);
  return [how.title.replace("%", name), ...lines.map((line) => (line.startsWith("\n") ? line : how.bullet + line))];
}

function textOf(foes, how) {
  if (how.shape !== "rows" && how.shape !== "columns")
    return foes.map((one) => blockOf(one, how).join(how.ending)).join("\n\n");
  const cells = (key) => foes.map(({ values }) => (key in values ? numberOf(key, values[key], how) : "-"));
  const table = [
    ["Name", ...foes.map(({ name }) => name)],
    ...how.order.map((key) => [labelOf(key, how), ...cells(key)]),
  ];
  const rows =
    how.shape === "columns" && foes.length > 1 ? table : table[0].map((_, at) => table.map((row) => row[at]));
  return rows.map((row) => row.join(how.separator)).join("\n");
}

/** Checks each text that is made of some foes, and gives the share of their values that were read. */
function shareRead(write) {
  const count = { given: 0, read: 0 };
  const styles = fc.array(style, { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(foe, { minLength: 1, maxLength: 3 }), fc.nat(6), styles, (unnamed, first, hows) => {
      const foes = unnamed.map((one, at) => ({ ...one, name: NAMES[(first + at) % NAMES.length] }));
      const text = write(foes, hows);
      const blocks = readStatBlocks(text);
      expect(
        blocks.map(({ name }) => name),
        text,
      ).toEqual(foes.map(({ name }) => name));
      for (const [at, { values }] of foes.entries())
        for (const key of KEYS) {
          const value = key.split(".").reduce((part, name) => part[name], blocks[at]);
          const isListed = blocks[at].doubts.some((doubt) =>
            doubt.text.replace(/(?<=\d)[ ,]/g, "").includes(values[key]),
          );
          if (value !== undefined || !isListed) expect(value, `${key} of\n${text}`).toBe(values[key]);
          count.given += Number(key in values);
          count.read += Number(value !== undefined);
        }
    }),
    SEEDED,
  );
  return count.read / count.given;
}

test("a value may be left unread, and is never wrong or on the wrong foe", () =>
  expect(shareRead((foes, [how]) => textOf(foes, how))).toBeGreaterThan(0.98));

test("nor where each foe was copied from another place", () =>
  expect(shareRead((foes, hows) => foes.map((one, at) => textOf([one], hows[at])).join("\n\n"))).toBeGreaterThan(0.98));
