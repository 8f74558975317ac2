import { isPlain, type Data } from "../../shared/data.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position } from "./frame.ts";

export type Action = (event: PointerEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon: string;
  visible?: boolean | (() => boolean);
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string };
}

export const BASE_OPTIONS: Data = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Along the inheritance chain, objects merge and arrays are joined. */
export function mergeOptions(target: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const present = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(present) ? (present as unknown[]) : []), ...value];
    else target[key] = isPlain(value) ? mergeOptions(isPlain(present) ? present : {}, value) : value;
  }
  return target;
}
