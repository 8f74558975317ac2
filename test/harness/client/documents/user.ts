import { ASSISTANT, OWNER } from "../../shared/structure.ts";
import { CONST } from "../constants.ts";
import type { Schema } from "../data/nested-fields.ts";
import { ObjectField } from "../data/value-fields.ts";
import { canvas, game } from "../globals.ts";
import type { Token } from "../screen/token.ts";
import { unsupported } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ForeignField, common, count, picture, requiredName, text } from "./fields.ts";

const PLAYER_PERMISSIONS = [
  "MACRO_SCRIPT",
  "MESSAGE_WHISPER",
  "QUERY_USER",
  "MANUAL_ROLLS",
  "PING_CANVAS",
  "SHOW_CURSOR",
];

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string | null>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    const character = new ForeignField("Actor");
    return {
      ...common(),
      name: requiredName(),
      role: count(1),
      character,
      avatar: picture(),
      color: text("#7788aa"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  get viewedScene(): string | null {
    return canvas.scene?.id ?? null;
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? OWNER : 0;
  }
  hasRole(role: string | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "number" ? role : CONST.USER_ROLES[role as "PLAYER"];
    return exact ? this.role === wanted : this.role >= wanted;
  }
  hasPermission(permission: string): boolean {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }
  can(permission: string): boolean {
    return permission in CONST.USER_ROLES ? this.hasRole(permission) : this.hasPermission(permission);
  }
  query(): never {
    return unsupported("User#query, which names no authentic sender");
  }

  assignHotbarMacro(
    macro: Document | null,
    slot?: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<Document | undefined> {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((each) => !this.hotbar[each]);
    const hotbar = { ...(fromSlot ? { [String(fromSlot)]: null } : {}), [String(slot ?? free)]: macro?.id ?? null };
    return this.update({ hotbar });
  }
}
