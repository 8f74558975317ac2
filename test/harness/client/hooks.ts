import { ui } from "./globals.ts";

type Listener = (...args: never[]) => unknown;
interface Hooked {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

/** Hooks that a later generation removes, and their replacements. */
const EXPIRING: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };

let lastId = 0;

function run(entry: Hooked, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    return Hooks.onError(`the ${entry.hook} hook`, error as Error);
  }
}

export const Hooks = {
  events: {} as Record<string, Hooked[]>,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (EXPIRING[hook]) throw new Error(`The ${hook} hook is deprecated: use ${EXPIRING[hook]}`);
    (Hooks.events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once: (hook: string, fn: Listener): number => Hooks.on(hook, fn, { once: true }),

  off(hook: string, which: number | Listener): void {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  callAll(hook: string, ...args: unknown[]): boolean {
    for (const entry of Hooks.events[hook]?.slice() ?? []) run(entry, args);
    return true;
  },

  call: (hook: string, ...args: unknown[]): boolean =>
    (Hooks.events[hook]?.slice() ?? []).every((entry) => run(entry, args) !== false),

  onError(location: string, error: Error, { notify }: { notify?: string | null } = {}): void {
    console.error(`Error in ${location}: ${error.stack ?? String(error)}`);
    if (notify) ui.notifications.notify(error.message, notify, { console: false });
  },
};
