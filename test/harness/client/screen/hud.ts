import type { Data } from "../../shared/data.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { CONFIG, game } from "../globals.ts";
import { escapeHTML } from "../utils.ts";
import { byId } from "./html.ts";
import type { Token } from "./token.ts";

const control = (action: string, icon: string, label: string): string =>
  `<button type="button" class="control-icon" data-action="${action}" aria-label="${label}" data-tooltip><i class="fa-solid fa-${icon}"></i></button>`;

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };
  object: Token | undefined;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }
  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({ force: true });
  }

  override async _renderHTML(): Promise<string> {
    const bars = ["bar2", "bar1"].map((name) => {
      const bar = this.document?.getBarAttribute(name);
      const input = `<input type="text" name="${name}" aria-label="${name}" value="${bar?.value}" ${bar?.editable ? "" : "disabled"}>`;
      return `<div class="attribute ${name}">${bar ? input : ""}</div>`;
    });
    const statuses = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map(({ id, name, img }) => {
        const label = escapeHTML(game.i18n.localize(name));
        return `<button type="button" class="effect-control" data-action="effect" data-status-id="${id}" aria-pressed="${this.actor?.statuses.has(id)}" aria-label="${label}" data-tooltip><img src="${img}" alt=""></button>`;
      });
    return `<div class="col left">${control("target", "bullseye", "Target")}</div>
      <div class="col middle">${bars.join("")}</div>
      <div class="col right">${control("combat", "shield-halved", "Toggle Combat State")}${control("togglePalette", "heart-pulse", "Assign Status Effects")}
        <div class="palette status-effects" hidden>${statuses.join("")}</div></div>`;
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.innerHTML = result as string;
    content.style.cssText = this.object?.element.style.cssText ?? "";
  }
  override _insertElement(element: HTMLElement): void {
    byId("board").append(element);
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action === "target") this.object?.setTarget(!this.object.isTargeted);
    if (dataset.action === "combat") void this.document?.toggleCombatant();
    if (dataset.action === "effect") void this.actor?.toggleStatusEffect(dataset.statusId ?? "");
    if (dataset.action === "togglePalette") this.element.querySelector(".palette")?.toggleAttribute("hidden");
  }

  /** A leading sign changes the bar by that much, and `=` sets it. */
  override _onChangeForm(_form: unknown, event: Event): void {
    const { name, value } = event.target as HTMLInputElement;
    const bar = this.document?.getBarAttribute(name);
    const typed = value.trim();
    if (!bar) return;
    void this.actor?.modifyTokenAttribute(
      bar.attribute,
      Number(typed.replace(/^=/, "")),
      /^[-+]/.test(typed),
      bar.type === "bar",
    );
  }
}
