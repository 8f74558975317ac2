// Tables as wikis keep them, and those whose rows or columns are no foes.
import { describe, expect, test } from "vitest";
import { arm, gives, read } from "./cases.ts";

const walker = { hp: 210, tier: "mdc", type: "vehicle", sections: [{ name: "Head", capacity: 50 }] };

describe("a wiki's table", () => {
  gives(
    [
      '__NOTOC__\n{| class="wikitable"\n|-\n! Creature\n! H.P.\n! A.R.\n|-\n| style="color:red" | [[Rat]]\n| 4\n| &ndash;\n|-\n| [[Bat]]\n| 3\n| &mdash;\n|}',
      "|| border=1\n||! Name ||! HP ||\n|| Rat || 4 ||\n|| Bat || 3 ||",
    ],
    [
      { name: "Rat", hp: 4 },
      { name: "Bat", hp: 3 },
    ],
  );
  gives(["{|\n! Location !! M.D.C.\n|-\n| Head || 50\n|-\n| '''Main Body''' || '''210'''\n|}"], walker);
  gives(
    [
      "!! Odo Fen\n'''HP:''' 9\\\\\n'''SDC:''' 4\\\\",
      "{{Character\n|title1 = Odo Fen\n|hp = 9\n|sdc = 4\n}}",
      "Odo Fen\n;Hit Points\n:9\n;S.D.C.\n:4",
      '---\nlayout: foe\ntitle: "Odo Fen"\n---\n\n# {{ page.title }}\n{: .no_toc }\n\nHP 9, SDC 4',
      "<!-- Copy to <name>.md. Example: Hit Points: 20, S.D.C.: 15 -->\nName: Odo Fen\nHP 9, SDC 4",
    ],
    { name: "Odo Fen", hp: 9, sdc: 4 },
  );
  test("outside a wiki, an entity is the user's text", () =>
    expect(read("Name: Odo &amp Co &lt\nHP 9")[0].name).toBe("Odo &amp Co &lt"));
});

describe("the total or the maximum counts", () => {
  gives(["\tPS\tPP\nBase\t14\t15\nMods\t+13\t+7\nTotal\t27\t22"], { attributes: { ps: 27, pp: 22 } });
  gives(["\tHP\tPPE\nCurrent\t12\t70\nMax\t20\t116", "      cur   max\nhp     12    20\nppe    70   116"], {
    hp: 20,
    ppe: 116,
  });
  gives(["Location\tMax\tCurrent\nHead\t50\t0\nMain Body\t210\t143", "Main Body\tHead\n210\t50"], walker);
  test("two columns are never one number", () =>
    expect(read("ppe    70   116")).toEqual([{ ppe: 70, doubts: ["twoForms: ppe 70", "unknown: 116"] }]));
});

describe("a column of die rolls names nothing", () => {
  gives(["HP 9\n\nd6\tAttack\tDamage\n1-3\tKnife\t1D6\n4-6\tAxe\t2D6"], {
    hp: 9,
    weapons: [arm("Knife", "1d6"), arm("Axe", "2d6")],
  });
});

describe("cells keep their columns", () => {
  gives(
    [
      "Stats\n\n<table>\n<tr>\n<th>I.Q.</th><th>M.E.</th>\n</tr>\n<tr>\n<td>12</td><td>16</td></tr></table>",
      "||~ IQ ||~ ME ||\n||= 12 ||= 16 ||",
      "==== ====\nI.Q. M.E.\n==== ====\n12   16\n==== ====",
    ],
    { attributes: { iq: 12, me: 16 } },
  );
  gives(["HP 9\n\n| Bonuses | +3 strike<br>+5 parry |"], { hp: 9, totals: { strike: 3, parry: 5 } });
  gives(
    [
      "| SKILL     %   | SKILL    %  |\n| Prowl     65  | Cook     45 |",
      "Scholastic\t%\tSecondary\t%\nProwl\t65\tCook\t45",
    ].map((table) => `HP 9\n\n${table}`),
    {
      hp: 9,
      skills: [
        { name: "Prowl", percent: 65 },
        { name: "Cook", percent: 45 },
      ],
    },
  );
  gives(
    ["Lvl\tSpell\tPPE\n1\tGlow\t2", "Name\tPPE\tNotes\nGlow\t2\t"].map((table) => `HP 9\n\n${table}`),
    {
      hp: 9,
      powers: [{ name: "Glow", pool: "ppe", cost: 2 }],
    },
  );
});

describe("totals count before their parts", () => {
  gives(["HP 9\n5 attacks, +2 strike, +3 parry\n\nTOTALS\nAttacks: 8\nStrike: +6\nParry: +9"], {
    hp: 9,
    attacks: 8,
    totals: { strike: 6, parry: 9 },
  });
});

describe("several tables of the same foes", () => {
  gives(
    [
      "Name\tHP\nOdo\t20\nAda\t9\n\nName\tIQ\tPS\nOdo\t9\t12\nAda\t7\t8\n\nName\tWeapon\tDmg\nOdo\tKnife\t1d6\nAda\tAxe\t2d6",
    ],
    [
      { name: "Odo", hp: 20, attributes: { iq: 9, ps: 12 }, weapons: [arm("Knife", "1d6")] },
      { name: "Ada", hp: 9, attributes: { iq: 7, ps: 8 }, weapons: [arm("Axe", "2d6")] },
    ],
  );
  gives(
    ["======\n\n| | Odo | Ada |\n|---|---|---|\n| HP | 20 | 9 |\n| SDC | 5 | 4 |\n"],
    [
      { name: "Odo", hp: 20, sdc: 5 },
      { name: "Ada", hp: 9, sdc: 4 },
    ],
  );
  gives(["Odo\nHP 9\n\nArmor\n\nName\tA.R.\tS.D.C./M.D.C.\n\nSpells: Glow (2)"], {
    name: "Odo",
    hp: 9,
    powers: [{ name: "Glow", pool: "ppe", cost: 2 }],
  });
  gives(["Attr\tRolled\tSkills\tTotal\nPS\t14\t+5\t19"], { attributes: { ps: 19 } });
});

describe("a table that a browser has made lines of, or run together", () => {
  gives(["M.D.C. by location\nHead\n50\nMain Body\n210"], walker);
  test("a list by location", () =>
    expect(read("M.D.C. by Location:\n*Head - 65Arms (2) - 50 eachTail - 70**Main Body - 205")).toMatchObject([
      { hp: 205, sections: [{ capacity: 65 }, { capacity: 50 }, { capacity: 50 }, { capacity: 70 }] },
    ]));
  gives(["P.P.E.: 1D6x10I.S.P.: 20"], { ppe: "1d6x10", isp: 20 });
  gives(["HP 9\nWeapon Systems\n1.Long Knife: A ton of iron.Mega-Damage: 1D6"], {
    hp: 9,
    weapons: [arm("Long Knife", "1d6", { pv: "D" })],
  });
});

describe("a second form's bonuses are not the first's", () => {
  gives(
    [
      "HP 9\nSaves (Facade): +1 vs psionics, +2 vs horror factor\nSaves (Morphus): +4 vs psionics, +8 vs magic, +5 vs horror factor",
    ],
    {
      hp: 9,
      saves: { mind: 1, horror: 2 },
    },
  );
  gives(
    [
      "HP 9\nBonuses (Guest): +1 strike, +2 dodge.Bonuses (Tenant): +6 strike, +3 dodge, +4 entangle",
      "HP 9\nBonuses as human: +1 strike, +2 dodge",
    ],
    { hp: 9, totals: { strike: 1, dodge: 2 } },
  );
});

describe("cells that each got a line", () => {
  gives(
    ["Head\n\n50\n\nMain Body\n\n210", "Head50\nMain Body210"].map((cells) => `MDC by location:\n${cells}`),
    walker,
  );
  gives(["Name: Odo\nIQ\nME\nMA\n14\n20\n17"], { name: "Odo", attributes: { iq: 14, me: 20, ma: 17 } });
  gives(["MDC by location:\nHead:\nTail:\nMain Body:\n50\n20\n210"], {
    ...walker,
    sections: [...walker.sections, { name: "Tail", capacity: 20 }],
  });
  gives(["HP: 9\nXP Points: 6,150Next Level @ XP: 9,601"], { hp: 9, xp: 6150 });
});

describe("other columns", () => {
  gives(["Section\tQty\tMDC (each)\nMain body\t1\t210\nFan\t2\t45"], {
    ...walker,
    sections: [
      { name: "Fan 1", capacity: 45 },
      { name: "Fan 2", capacity: 45 },
    ],
  });
  gives(["HP 9\n\n\\# | System | Mega-Damage\n1 | Axe | 2D6"], { hp: 9, weapons: [arm("Axe", "2d6", { pv: "D" })] });
});
