import type { Data } from "../../shared/data.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars.ts";
import type { RenderOptions } from "../apps/options.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { CONFIG, game, mode } from "../globals.ts";
import { escapeHTML } from "../utils.ts";
import { html } from "./html.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** A context menu's entry, under the names of v13 and of v14. */
interface Entry {
  name?: string;
  condition?: (row: HTMLElement) => boolean;
  callback?: (row: HTMLElement) => unknown;
  label?: string;
  visible?: (row: HTMLElement) => boolean;
  onClick?: (event: Event, row: HTMLElement) => unknown;
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = { id: "combat" };
  static PARTS = {
    header: { template: "templates/tracker/header.hbs" },
    tracker: { template: "templates/tracker/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/tracker/footer.hbs" },
  };

  #chosen: Combat | null = null;

  get viewed(): Combat | null {
    return game.combats.get(this.#chosen?.id) ?? game.combats.viewed;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("combat" in options) this.#chosen = options.combat as Combat | null;
  }

  override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const combat = this.viewed;
    const rows = (combat?.turns ?? []).map((combatant, index) =>
      combat && combatant.visible ? this._prepareTurnContext(combat, combatant, index) : null,
    );
    const turns = (await Promise.all(rows.filter((row) => row !== null))) satisfies Data[];
    return { combat, turns, user: game.user, control: combat?.started && combat.combatant?.isOwner };
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, isOwner, isDefeated, hidden } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, initiative, isOwner, isDefeated, hidden, active, css };
  }

  _getEntryContextOptions(): Entry[] {
    const remove = (row: HTMLElement) => this.#combatantAt(row)?.delete();
    const [label, visible] = ["Remove Participant", () => game.user.isGM];
    return mode.generation >= 14
      ? [{ label, visible, onClick: (_event, row) => remove(row) }]
      : [{ name: label, condition: visible, callback: remove }];
  }

  #combatantAt(element: Element): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  override async _onFirstRender(): Promise<void> {
    const entries = this._getEntryContextOptions();
    this.element.addEventListener("contextmenu", (event) => {
      const row = (event.target as Element).closest<HTMLElement>(".combatant");
      event.preventDefault();
      if (row) openMenu(row, entries);
    });
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.matches(".initiative-input")) return;
      void this.#combatantAt(target)?.update({ initiative: target.value === "" ? null : Number(target.value) });
    });
    this.element.addEventListener("dblclick", ({ target }) => {
      if (!(target as Element).closest("button, input"))
        void this.#combatantAt(target as Element)?.actor?.sheet.render(true);
    });
  }

  /** A control with no handler of its own calls the combat's method of that name. */
  override async _onClickAction(_event: PointerEvent, target: HTMLElement): Promise<unknown> {
    const { action = "" } = target.dataset;
    const combatant = this.#combatantAt(target);
    if (!combatant) return (Reflect.get(this.viewed ?? {}, action) as (() => unknown) | undefined)?.call(this.viewed);
    if (action === "rollInitiative") return this.viewed?.rollInitiative([combatant.id]);
    if (action === "toggleHidden") return combatant.update({ hidden: !combatant.hidden });
    if (action !== "toggleDefeated") return undefined;
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    const status = CONFIG.specialStatusEffects.DEFEATED ?? "";
    return combatant.actor?.toggleStatusEffect(status, { active: defeated, overlay: true });
  }
}

function openMenu(row: HTMLElement, entries: Entry[]): void {
  const menu = html(`<menu id="context-menu"></menu>`);
  const modern = mode.generation >= 14;
  for (const entry of entries) {
    if ((modern ? entry.visible : entry.condition)?.(row) === false) continue;
    const label = escapeHTML(game.i18n.localize(String(modern ? entry.label : entry.name)));
    const item = html(`<li class="context-item"><button type="button">${label}</button></li>`);
    item.addEventListener("click", (event) => (modern ? entry.onClick?.(event, row) : entry.callback?.(row)));
    menu.append(item);
  }
  const { left, bottom } = row.getBoundingClientRect();
  Object.assign(menu.style, { left: `${left}px`, top: `${bottom}px` });
  document.getElementById(menu.id)?.remove();
  document.body.append(menu);
  addEventListener("click", () => menu.remove(), { once: true });
}
