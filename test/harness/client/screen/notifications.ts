import type { Data } from "../../shared/data.ts";
import type { Notice } from "../../shared/protocol.ts";
import { game } from "../globals.ts";
import { escapeHTML } from "../utils.ts";
import { byId, html } from "./html.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Shown {
  element: HTMLElement;
  pct: number;
  update(change: Options & { message?: string; pct?: number }): void;
  remove(): void;
}

export const notices: Notice[] = [];
const LIFETIME_MS = 5000;

function worded(message: string, { localize, format, escape = true }: Options): string {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  return game.i18n.format(message, Object.fromEntries(values) as Data);
}

/** A message is HTML, so a name in it must be escaped. Only an Error object goes to the console unasked. */
export class Notifications {
  notify(message: string | Error, type = "info", options: Options = {}): Shown {
    const element = html(`<li class="notification ${type}"></li>`);
    const shown: Shown = {
      element,
      pct: 0,
      remove: () => element.remove(),
      update({ message: text, pct = shown.pct, ...how }) {
        if (text !== undefined) element.innerHTML = worded(text, how);
        if (text !== undefined) notices.push({ type, message: element.textContent ?? "" });
        shown.pct = pct;
        if (pct >= 1) setTimeout(() => shown.remove(), 500);
      },
    };
    shown.update({ ...options, message: message instanceof Error ? escapeHTML(message.message) : message });
    if (message instanceof Error && options.console !== false) console.error(message.stack);
    byId("notifications").append(element);
    if (!options.permanent && !options.progress) setTimeout(() => shown.remove(), LIFETIME_MS);
    return shown;
  }
  info(message: string, options?: Options): Shown {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: Options): Shown {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: Options): Shown {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: Options): Shown {
    return this.notify(message, "error", options);
  }
  remove(shown: Shown): void {
    shown.remove();
  }
}
