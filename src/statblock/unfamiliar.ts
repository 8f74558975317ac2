// In a layout that the reader does not know, what it does read may be misplaced. It can tell by how much it left.
import type { StatBlock, Stretch } from "./block.ts";
import { dotted, wholeLabel } from "./labels.ts";

/** The labels that nearly every block has, in spellings that are no words of a story. */
const COMMON: Readonly<Record<string, string>> = {
  ...Object.fromEntries(["iq", "ma", "ps", "pb", "spd", "sdc"].map((key) => [key, dotted(key)])),
  me: String.raw`m\.e`,
  pp: String.raw`p\.?p(?!\.?e)`,
  pe: String.raw`(?<!p\.)p\.?e`,
  hp: `${dotted("hp")}|hit points`,
  attacks: "attacks",
  initiative: "init(?:iative)?",
  strike: "strike",
  parry: "parry",
  dodge: "dodge",
};
const LABELS = Object.entries(COMMON).map(([key, label]) => [key, wholeLabel(label)] as const);

const MOST_MISSED = 2;
const FEW_NUMBERS = 4;
const WORDS_TO_A_NUMBER = 3;

const numbersIn = (text: string): number => text.replace(/\([^()]{0,200}\)/g, "").match(/\d[\d,dx+]*/gi)?.length ?? 0;

/** The stretches of each line that is more figures than story. */
function linesOfFigures(stretches: readonly Stretch[]): Stretch[][] {
  const lines: Stretch[][] = [[]];
  for (const stretch of stretches) {
    if (stretch.text === "\n") lines.push([]);
    else lines.at(-1)?.push(stretch);
  }
  return lines.filter((line) => {
    const text = line.map((stretch) => stretch.text).join("");
    return (text.match(/\b[a-z]{2,}\b/g)?.length ?? 0) <= WORDS_TO_A_NUMBER * numbersIn(text) + 1;
  });
}

/** Several common labels gave no value, or most of the numbers were left. */
export function isUnfamiliar(block: StatBlock): boolean {
  const stretches = linesOfFigures(block.stretches).flat();
  const textOf = (mark: Stretch["mark"]): string =>
    stretches.flatMap((one) => (one.mark === mark ? one.text : [])).join("\n");
  const [read, unread] = [textOf("read"), textOf("unread")];
  // A label with nothing after it is a table's head, as often as a blank field.
  const bare = stretches.flatMap(({ mark, text }) => (mark === "read" && /^[a-z.]{2,6}$/i.test(text) ? text : []));
  const left = [unread, ...bare].join("\n");
  const values = { ...block, ...block.attributes, ...block.totals };
  const missed = LABELS.filter(([key, label]) => !(key in values) && label.test(left)).length;
  // A second form's values, and a mount's, are understood, though they are not read.
  const declined = numbersIn(
    block.doubts
      .flatMap(({ reason, text }) => (["repeated", "notOwn", "belonging"].includes(reason) ? text : []))
      .join("\n"),
  );
  const isLacking = missed > 0 || block.hp === undefined;
  return (
    missed > MOST_MISSED || numbersIn(unread) - declined > Math.max(FEW_NUMBERS, numbersIn(read) * (isLacking ? 1 : 2))
  );
}
