import { game } from "./globals.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}
interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?(context: object): unknown;
  onUp?(context: object): unknown;
}

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
const held = new Set<string>();

export const keybindings = {
  actions: new Map<string, Action>(),
  closed: false,
  register(namespace: string, name: string, action: Action): void {
    if (keybindings.closed) throw new Error("A keybinding cannot be registered after the init hook");
    keybindings.actions.set(`${namespace}.${name}`, action);
  },
  get(namespace: string, name: string): Binding[] {
    const action = keybindings.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding`);
    return [...(action.uneditable ?? []), ...(action.editable ?? [])].map((binding) => ({ modifiers: [], ...binding }));
  },
};

export const keyboard = {
  isModifierActive: (modifier: string): boolean => held.has(MODIFIER_KEYS[modifier.toUpperCase() as "ALT"]),
  /** Keys go to a field, or to a button in a form, and not to the bindings. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    if (focused.dataset.keyboardFocus !== undefined) return focused.dataset.keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
};

export function onKey(event: KeyboardEvent): void {
  const up = event.type === "keyup";
  const state = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  held.clear();
  for (const [modifier, down] of Object.entries(state)) if (down) held.add(modifier);
  if (keyboard.hasFocus) return;
  for (const [id, action] of keybindings.actions) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    const matches = ({ key, modifiers = [] }: Binding) =>
      key === event.code &&
      Object.entries(state).every(
        ([name, down]) => down === modifiers.includes(name) || action.reservedModifiers?.includes(name),
      );
    if (![...(action.uneditable ?? []), ...(action.editable ?? [])].some(matches)) continue;
    const context = {
      event,
      key: event.code,
      action: id,
      up,
      repeat: event.repeat,
      modifiers: [...held],
      isShift: state.Shift,
      isControl: state.Control,
      isAlt: state.Alt,
    };
    if (up ? action.onUp?.(context) : action.onDown?.(context)) return event.preventDefault();
  }
}
