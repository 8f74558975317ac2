/** A mistake in a scenario file. The message names the scenario, the step and the cause. */
export class ScenarioFault extends Error {}

const LONGEST_QUOTE = 80;

/** A user's value on one line, cut short if it is long. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function scenarioLabel(name: unknown, index: number): string {
  return typeof name === "string" && name !== "" ? `scenario ${JSON.stringify(name)}` : `scenario ${index} (unnamed)`;
}
