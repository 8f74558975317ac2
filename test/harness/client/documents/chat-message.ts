import type { Data } from "../../shared/data.ts";
import { OWNER } from "../../shared/structure.ts";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields.ts";
import { DocumentIdField, HTMLField, JSONField, NumberField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { canvas, game, mode, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { html } from "../screen/html.ts";
import type { Token } from "../screen/token.ts";
import { escapeHTML } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ForeignField, common, count, flag, text, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** Each generation's names for who sees a message, and the name of its setting and option. */
export function visibility(): { key: string; modes: string[] } {
  return mode.generation >= 14
    ? { key: "messageMode", modes: ["public", "gm", "blind", "self", "ic"] }
    : { key: "rollMode", modes: ["publicroll", "gmroll", "blindroll", "selfroll"] };
}

export function applyVisibility(data: Data, given: unknown): Data {
  const { key, modes } = visibility();
  const chosen = given === undefined || given === "roll" ? game.settings.get("core", key) : given;
  const audience = modes.indexOf(chosen as string);
  if (audience < 0) throw new Error(`${JSON.stringify(chosen)} is not a ${key} of v${mode.generation}`);
  const named = data.whisper as string[] | undefined;
  const gms = named?.length ? named : game.users.filter((user) => user.isGM).map(({ id }) => id);
  return Object.assign(data, { whisper: [[], gms, gms, [game.userId], []][audience], blind: audience === 2 });
}

/** The visibility passed as an option, under this generation's name only. */
export function visibilityOption(options: Data): unknown {
  const wrong = mode.generation >= 14 ? "rollMode" : "messageMode";
  const given = options[visibility().key];
  if (options[wrong] !== undefined && given === undefined)
    throw new Error(`v${mode.generation} calls the ${wrong} option ${visibility().key}`);
  return given;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const evaluated = (json: string) => {
      if (!(JSON.parse(json) as Data).evaluated) throw new Error("Rolls added to a ChatMessage must be evaluated");
    };
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: count(),
      author: new ForeignField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      flavor: new HTMLField(),
      title: text(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate: evaluated })),
      sound: new StringField({ required: true, nullable: true }),
      emote: flag(),
    };
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    if (mode.generation >= 14) throw new Error("ChatMessage.applyRollMode is deprecated in v14: use applyMode");
    return applyVisibility(data, rollMode);
  }
  static get applyMode(): typeof applyVisibility | undefined {
    return mode.generation >= 14 ? applyVisibility : undefined;
  }

  static getWhisperRecipients(name: string): User[] {
    if (["gm", "dm"].includes(name.toLowerCase())) return game.users.filter((user) => user.isGM);
    return name.toLowerCase() === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const named =
      given.token ??
      (given.actor ? (given.actor.token ?? given.actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0]);
    const token = named && "document" in named ? named.document : named;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return {
      scene: token?.parent?.id ?? canvas.scene?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** A private message with rolls appears to everyone, masked. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    if (this.whisper.length === 0) return true;
    if (!this.isRoll) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? OWNER : 0;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    if (model.renderHTML) {
      const whole = await model.renderHTML(options);
      Hooks.callAll("renderChatMessageHTML", this, whole);
      return whole;
    }
    const masked = !this.isContentVisible;
    const drawRolls = this.isRoll && (masked || !/<\w/.test(this.content));
    const rolls = drawRolls
      ? await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: masked, message: this })))
      : null;
    const flavor = masked ? `${escapeHTML(this.author?.name)} rolled in private` : this.flavor;
    const classes = `${this.whisper.length > 0 ? "whisper" : ""} ${this.blind ? "blind" : ""}`;
    const element = html(`<li class="chat-message message flexcol ${classes}" data-message-id="${this.id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${escapeHTML(masked ? this.author?.name : this.alias)}</h4>
        <span class="message-metadata"><time class="message-timestamp"></time></span>
        ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
      </header>
      <div class="message-content">${rolls?.join("") ?? this.content}</div>
    </li>`);
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
      alias: this.alias,
    });
    return element;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const chosen = visibilityOption(options);
    if (chosen) this.updateSource(applyVisibility({ whisper: this.whisper }, chosen));
    return undefined;
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    void ui.chat.updateMessage(this);
    super._onUpdate(changes, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    void ui.chat.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}
