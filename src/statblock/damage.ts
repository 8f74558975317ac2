// In `Sword: 2D6 S.D.C.` the dice are damage, though `2D6 S.D.C.` by itself is a pool.
import { isWeaponName, type Token } from "./tokens.ts";
import { gearName } from "./weapons.ts";

/** Only the last word counts, so that a Rock Golem is no rock. */
function namesWeapon(token: Token | undefined): boolean {
  return token?.kind === "words" && isWeaponName(gearName(token.text).split(" ").at(-1) ?? "");
}

/** Makes dice and their trait of each such pool that follows a weapon's name or a heading for weapons. */
export function withDamage(tokens: readonly Token[], isOfWeapon = false): Token[] {
  let isUnderHeading = isOfWeapon;
  return tokens.flatMap((token, at): Token | Token[] => {
    const isArmed = isUnderHeading || namesWeapon(tokens[at - 1]);
    if (token.kind === "aside") return { ...token, inner: withDamage(token.inner, isArmed) };
    if (token.kind === "section") isUnderHeading = token.key === "weapons";
    if (token.kind !== "stat" || token.form !== "valueFirst" || !isArmed) return token;
    const { key, value, from, to, text } = token;
    if ((key !== "sdc" && key !== "mdc") || !/d/i.test(value)) return token;
    const end = from + value.length;
    return [
      { kind: "dice", value, from, to: end, text: value },
      { kind: "words", labelled: false, from: end, to, text: text.slice(value.length).trim() },
    ];
  });
}
