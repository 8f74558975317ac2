import { deepClone, type Data } from "../../shared/data.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  id?: string;
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrolled: [Element, number, number][];
}

const within = (element: HTMLElement, selector: string) => (selector ? element.querySelector(selector) : element);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #parts: Record<string, Part> = {};
    #elements: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#elements;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).flatMap((id) => this.#parts[id] ?? []);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#parts[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}"`);
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        if (holder.children.length !== 1) throw new Error(`The part "${id}" must render a single HTML element`);
        const element = (rendered[id] = holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    /** A part that is no longer rendered stays where it is. */
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = { scrolled: [] };
        if (prior) {
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#elements[id] = element;
      }
    }

    _preSyncPartState(id: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.localName}[name="${focused.name}"]`;
      for (const selector of this.#parts[id]?.scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(element, selector)];
        if (before && after) state.scrolled.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [scroller, scrollTop, scrollLeft] of state.scrolled)
        Object.assign(scroller, { scrollTop, scrollLeft });
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _onClose(options: Data): void {
      super._onClose(options);
      this.#elements = {};
    }
  };
}
