/** Every difference between v13 and v14 asks this. */
export function isV13(): boolean {
  return (game.release?.generation ?? 13) < 14;
}

/** The name of core's setting, and of the option, for who sees a roll. */
export function modeKey(): "rollMode" | "messageMode" {
  return isV13() ? "rollMode" : "messageMode";
}
