import type { Data } from "../../shared/data.ts";
import type { Schema } from "../data/nested-fields.ts";
import { DocumentIdField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../globals.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { common, count, flag, picture, text, typed } from "./fields.ts";
import { DEFAULT_TOKEN, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: picture(),
      initiative: count(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Combatant";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() ?? ({} as Data));
  }

  async rollInitiative(formula?: string): Promise<Document | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
