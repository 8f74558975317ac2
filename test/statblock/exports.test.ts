// What other programs save, and the markup of wikis and note-takers.
import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { arm, gives, read, worn } from "./cases.ts";

const ODO = {
  name: "Odo Fen",
  attributes: { iq: 9, ps: 14 },
  hp: 22,
  sdc: 30,
  totals: { strike: 2 },
  saves: { magic: 1 },
  weapons: [arm("Long bow", "2d6", { delivery: "bow", range: 600 })],
  armour: [worn("Ring mail", 12, 40)],
  skills: [{ name: "Prowl", percent: 45 }],
};
const pairs = (values) => Object.entries(values).map(([name, current]) => ({ name, current, max: "" }));

describe("an export reads the same in any format", () => {
  gives(
    [
      `<?xml version="1.0"?><root><npc><name type="string">Odo Fen</name>
      <attributes><attribute id="IQ" score="9"/><attribute id="PS" score="14"/></attributes>
      <health><hitpoints>22</hitpoints><sdc current="3" max="30"/></health>
      <combat><bonus to="strike">2</bonus></combat><savingthrows><save vs="magic" bonus="1"/></savingthrows>
      <weaponlist><id-1><name>Long bow</name><damage>2d6</damage><range unit="ft">600</range></id-1></weaponlist>
      <armor name="Ring mail" ar="12" sdc="40"/><skills><skill name="Prowl" percent="45"/></skills></npc></root>`,
      `[npc]\nname = "Odo Fen"\nstats = { iq = 9, ps = 14 }\nhit_points = 22\nsdc = 30\nbonus.strike = 2\nsaves.magic = 1
      [npc.armor]\nmodel = "Ring mail"\nar = 12\nsdc = 40\n[npc.skills]\nProwl = 45
      [[npc.weapons]]\nlabel = "Long bow"\nrange_ft = 600\nroll = "2d6"\nmega_damage = false`.replace(/^ +/gm, ""),
      JSON.stringify({
        character: {
          name: "Odo Fen",
          attribs: [
            { name: "hit_points", current: "5", max: "22" },
            ...pairs({ iq: 9, ps: 14, sdc: 30, combat_strike: 2, save_magic: 1 }),
            ...pairs({ armor_name: "Ring mail", armor_ar: 12, armor_sdc: 40 }),
            ...pairs({ repeating_weapons_a1_name: "Long bow", repeating_weapons_a1_damage: "2d6" }),
            ...pairs({ repeating_weapons_a1_range: "600 ft" }),
            ...pairs({ repeating_skills_b2_name: "Prowl", repeating_skills_b2_percent: 45 }),
          ],
        },
      }),
    ],
    ODO,
  );
  gives(
    [
      '{ "Orc": { "hp": 20 }, "Rat": { "hp": 2 } }',
      '{ "title": "The ford", "foes": [{ "name": "Orc", "hp": 20 }, { "name": "Rat", "hp": 2 }] }',
      '<foes><foe name="Orc" hp="20"/><foe name="Rat" hp="2"/></foes>',
    ],
    [
      { name: "Orc", hp: 20 },
      { name: "Rat", hp: 2 },
    ],
  );
  gives(['[npc]  \nname = "Odo"  \nhp = 2_200', "* Odo  \n:PROPERTIES:  \n:HP: 2200  \n:END:  "], {
    name: "Odo",
    hp: 2200,
  });
  gives(['{ "name": "Odo", "hp": 22, "mount": { "name": "Ned", "hp": 40 } }'], { name: "Odo", hp: 22 });
  test("text beside the elements is kept", () => expect(read("<name>Odo</name>\nHP 9\n<end/>")[0].hp).toBe(9));
  test("XML of any depth is safe", () =>
    expect(readStatBlocks(`${"<a>\n".repeat(4000)}${"</a>".repeat(1000)}`)).toEqual({ reason: "statblockNone" }));
});

describe("a page's cells and items need not be closed", () => {
  gives(["<H2>Barge</H2><TABLE><TR><TH>Location<TH>M.D.C.<TR><TD>Turret<TD>75<TR><TD>Main Body<TD>340</TABLE>"], {
    name: "Barge",
    type: "vehicle",
    hp: 340,
    tier: "mdc",
    sections: [{ name: "Turret", capacity: 75 }],
  });
});

describe("markup is left out", () => {
  gives(
    [
      String.raw`\section*{Odo Fen} % a thief
\begin{tabular}{cc}
I.Q. & P.S. \\
\midrule
9 & 14 \\
\end{tabular}
\item[Hit Points] 22 \quad \textbf{S.D.C.} $2\mathrm{D}4 \times 10$
\paragraph{Skills.} Prowl~45\%`,
      "* TODO Odo Fen    :npc:\n:PROPERTIES:\n:IQ: 9\n:PS: 14\n:HIT_POINTS: 22\n:END:\nSDC :: =2D4x10=\n** Skills\n- Prowl 45%",
      "=== Odo Fen ===\n{{ :odo.png |}}\n^ IQ ^ PS ^\n| 9 | 14 |\n^ HP | 22 ^ SDC | 2D4x10 |\nSkills: //Prowl// 45%",
      "---\ntags:\n  - npc\n  - thieves\nstats: {iq: 9, ps: 14}\n---\n# Odo Fen\n![[odo.png]]\n[hp:: 22] [sdc:: 2D4x10]\nSkills: [[Prowl]] 45%",
      "{{Infobox person\n| title = Odo Fen\n| iq = 9 | ps = 14\n| hp = 22<!-- was 30 -->\n| sdc = 2D4x10\n}}\n; Skills\n: Prowl 45%",
    ],
    { name: "Odo Fen", attributes: ODO.attributes, hp: 22, sdc: "2d4x10", skills: ODO.skills },
  );
});
