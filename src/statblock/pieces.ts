// Which piece of armour the next A.R. or capacity belongs to.
import type { Piece, Stat } from "./armour.ts";
import { ARMOUR_WORDS, CLOTHING, HIDE_WORDS, type StatKey } from "./labels.ts";
import { OF_ARMOUR } from "./outline.ts";

/** Whether the words before a value name the armour that it is of. `isApart`: a comma or the like stands between. */
export function namesPiece(key: StatKey, words: string, isUnderArmour: boolean, isApart: boolean): boolean {
  const isRated = key === "ar" && (!isApart || HIDE_WORDS.test(words) || CLOTHING.test(words));
  const isClothing = key === "mdc" && CLOTHING.test(words) && !HIDE_WORDS.test(words);
  return (
    OF_ARMOUR.test(key) &&
    (isUnderArmour || ARMOUR_WORDS.test(words) || /\bwears /i.test(words) || isRated || isClothing)
  );
}

/** A piece has one A.R. and one capacity, and they stand together. */
export function pieceTakes(piece: Piece | null, key: StatKey, stats: readonly Stat[]): boolean {
  const isFull = stats.slice(-2).some((stat) => stat.piece === piece && (stat.key === "ar") === (key === "ar"));
  return OF_ARMOUR.test(key) && !isFull;
}
