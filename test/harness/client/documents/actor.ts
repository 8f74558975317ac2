import { applyPatch, expandObject, getProperty, type Data } from "../../shared/data.ts";
import { DataModel } from "../data/model.ts";
import { EmbeddedDataField, type Schema } from "../data/nested-fields.ts";
import { CONFIG, canvas, game, getDocumentClass, mode } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Token } from "../screen/token.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, listed, picture, typed } from "./fields.ts";
import { DEFAULT_TOKEN, tokenSchema, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return tokenSchema();
  }
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    const img = picture();
    img.initial = (source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img;
    return { ...listed(), ...typed("Item"), img, effects: new EmbeddedCollectionField("ActiveEffect") };
  }
  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }
  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData(): Data {
    return this.system as Data;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: DataModel;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    const img = picture();
    img.initial = (source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img;
    return {
      ...listed(),
      ...typed("Actor"),
      img,
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }
  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (mode.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(mode.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect.plannedChanges(phase)).sort((a, b) => a.priority - b.priority);
    for (const change of changes) applyPatch(this.overrides, expandObject(change.applyTo(this)));
  }

  getRollData(): Data {
    return this.system as Data;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink)),
    );
  }

  /** Only tokens on the viewed scene, so none without a canvas. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => canvas.ready && token.parent === canvas.scene);
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<Document> {
    const source = applyPatch({ ...this.prototypeToken.toObject(), actorId: this.id }, expandObject(data));
    return new (getDocumentClass("Token"))({ ...source, name: source.name || this.name }, context);
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const held = getProperty(this.system, attribute);
    const bar = held as { value: number; max: number };
    const wanted = isDelta ? (isBar ? bar.value : (held as number)) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(bar.max, Math.max(0, wanted)) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const Effect = getDocumentClass<typeof ActiveEffect>("ActiveEffect");
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = this._source.prototypeToken as { name: string; texture: { src: string } };
    const src = token.texture.src === DEFAULT_TOKEN ? this.img : token.texture.src;
    this.updateSource({ prototypeToken: { name: token.name || this.name, texture: { src } } });
    return undefined;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!this.isToken) for (const token of this.getDependentTokens()) if (!token.actorLink) token.actor?.render();
  }
}
