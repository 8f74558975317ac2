// Foundry's types want each setting declared by name. Ours come from tables, and are cleaned as they are read.

interface Store {
  register(system: string, key: string, config: object): void;
  get(system: string, key: string): unknown;
  set(system: string, key: string, value: unknown): Promise<unknown>;
}

const SYSTEM = "strike-and-parry";
const store = (): Store => game.settings as unknown as Store;

function typeOf(value: unknown): unknown {
  if (typeof value === "object") return Array.isArray(value) ? Array : Object;
  return typeof value === "boolean" ? Boolean : String;
}

/** Core's settings list shows it only if it is given `choices`. The rules window shows the rest. */
export function registerSetting(
  key: string,
  initial: unknown,
  onChange: () => void,
  choices?: readonly string[],
): void {
  const worded = (word: string): string => `SNP.setting.${key}.${word}`;
  store().register(SYSTEM, key, {
    name: worded("name"),
    scope: "world",
    config: choices !== undefined,
    ...(choices && {
      hint: worded("hint"),
      choices: Object.fromEntries(choices.map((value) => [value, worded(value)])),
    }),
    type: typeOf(initial),
    default: initial,
    onChange,
  });
}

export function readSetting(key: string): unknown {
  return store().get(SYSTEM, key);
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await store().set(SYSTEM, key, value);
}
