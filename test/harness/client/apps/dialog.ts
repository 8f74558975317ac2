import type { Data } from "../../shared/data.ts";
import { track } from "../connection.ts";
import { game } from "../globals.ts";
import { html } from "../screen/html.ts";
import { escapeHTML } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  buttons?: Button[];
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  render?: (event: Event, dialog: DialogV2) => void;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  /** Gives the callback's result, or the button's action, or null where the dialog was dismissed. */
  static wait({ render, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve) => {
      const dialog = new this({ ...config, submit: resolve });
      dialog.addEventListener("close", () => resolve(null));
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      void dialog.render({ force: true });
    });
  }
  static confirm({ yes, no, ...config }: Config = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...buttons, ...(config.buttons ?? [])] });
  }
  static prompt({ ok, ...config }: Config = {}): Promise<unknown> {
    const button = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [button, ...(config.buttons ?? [])] });
  }
  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { buttons = [], content = "" } = this.options as Config;
    const drawn = buttons.map(
      (button) =>
        `<button type="submit" data-action="${button.action}" ${button.default ? "autofocus" : ""}>${escapeHTML(game.i18n.localize(button.label))}</button>`,
    );
    const form = html(`<form class="dialog-form standard-form">
      <div class="dialog-content">${content instanceof HTMLElement ? content.innerHTML : String(content)}</div>
      <footer class="form-footer">${drawn.join("")}</footer>
    </form>`);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const pressed = event.submitter as HTMLButtonElement;
      const button = buttons.find(({ action }) => action === pressed.dataset.action);
      if (button) void track(this.#press(button, event, pressed));
    });
    return form;
  }

  async #press(button: Button, event: Event, pressed: HTMLButtonElement): Promise<void> {
    const result = (await button.callback?.(event, pressed, this)) ?? button.action;
    await (this.options.submit as ((result: unknown, dialog: DialogV2) => unknown) | undefined)?.(result, this);
    await this.close();
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLElement);
  }

  override async _onFirstRender(): Promise<void> {
    (this.element as HTMLDialogElement).show();
  }
}
