import { expandObject, type Data } from "../../shared/data.ts";
import { track } from "../connection.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { JournalEntry } from "../documents/simple.ts";
import type { TokenDocument } from "../documents/token.ts";
import { configOf, game, getDocumentClass, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: () => ui.notifications.info("The harness has no file picker.") },
    form: {
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended, more?: Data) {
        if (!this.isEditable) return;
        await this._processSubmitData(
          event,
          form,
          this._prepareSubmitData(event, form, data, more?.updateData as Data),
        );
      },
    },
  };

  override _initializeApplicationOptions(given: Data): Options {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(configOf(documentName).typeLabels[type] ?? documentName)}: ${name}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }
  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender(options: RenderOptions): false | void {
    if (this.isVisible) return undefined;
    if (options.force) ui.notifications.warn(`You may not view ${this.document.name}.`);
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, user: game.user };
    return { ...(await super._prepareContext(options)), ...own, editable, rootId };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, more: Data = {}): Data {
    const changes = { ...this._processFormData(event, form, data), ...more };
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }
  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = (event) => {
        void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) void track(this._onDrop(event));
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    if (!["Item", "Actor", "ActiveEffect"].includes(String(data.type))) return null;
    return this._onDropDocument(event, await getDocumentClass(String(data.type)).fromDropData(data));
  }

  _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return this[`_onDrop${dropped.documentName as "Item" | "Actor" | "ActiveEffect"}`](event, dropped);
  }
  async _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    return getDocumentClass("Item").create(item.toObject(), { parent: this.actor });
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor });
  }
  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }
}

/** Stands in for core's own sheets: it shows a journal's pages, and anything else by name. */
export class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 640 } };

  override async _renderHTML(): Promise<string> {
    const pages = (this.document as Partial<JournalEntry>).pages?.contents.sort((a, b) => a.sort - b.sort);
    if (!pages) return `<p>Foundry shows its own sheet for ${escapeHTML(this.document.name)} here.</p>`;
    return TextEditor.enrichHTML(pages.map(({ name, text }) => `<h2>${escapeHTML(name)}</h2>${text.content}`).join(""));
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.innerHTML = result as string;
  }
}
