/** The sidebar's lists: world documents, compendium packs and the settings' menus. */
import type { Data } from "../../shared/data.ts";
import { game } from "../globals.ts";
import { escapeHTML } from "../utils.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** Clicking a `data-link` opens its sheet, and dragging it carries its UUID. */
function entry({ uuid, name }: { uuid?: unknown; name?: unknown }): string {
  return `<li class="directory-item"><button type="button" draggable="true" data-link data-uuid="${String(uuid)}">${escapeHTML(name)}</button></li>`;
}

abstract class Listing extends AbstractSidebarTab {
  protected abstract list(): string;

  override async _renderHTML(): Promise<string> {
    const header = `<header class="directory-header"><div class="header-actions action-buttons"></div></header>`;
    return `${header}<ol class="directory-list">${this.list()}</ol><footer class="directory-footer"></footer>`;
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.innerHTML = result as string;
  }
}

abstract class DocumentDirectory extends Listing {
  protected list(): string {
    const documents = game[this.id as "actors" | "items" | "journal"].contents;
    return documents.flatMap((each) => (each.visible ? entry(each) : [])).join("");
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors" };
}
export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items" };
}
export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal" };
}

export class CompendiumDirectory extends Listing {
  static override DEFAULT_OPTIONS: Data = { id: "compendium" };

  protected list(): string {
    const packs = game.packs.filter((pack) => pack.visible);
    return packs
      .map(({ collection, title, index }) => {
        const entries = index.contents.sort((a, b) => String(a.name).localeCompare(String(b.name)));
        const listed = entries.map(({ uuid, name }) => entry({ uuid, name })).join("");
        return `<li><details data-pack="${collection}"><summary>${escapeHTML(title)}</summary><ol>${listed}</ol></details></li>`;
      })
      .join("");
  }
}

/** Each registered menu's button, and each choice or switch that is marked `config`. */
export class SettingsTab extends Listing {
  static override DEFAULT_OPTIONS: Data = { id: "settings" };

  protected list(): string {
    const words = (key = "") => escapeHTML(game.i18n.localize(key));
    const menus = [...game.settings.menus]
      .filter(([, { restricted }]) => game.user.isGM || !restricted)
      .map(
        ([id, { label, hint }]) =>
          `<li><button data-action="menu" data-key="${id}">${words(label)}</button><p>${words(hint)}</p></li>`,
      );
    const settings = [...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (game.user.isGM || scope !== "world"))
      .map(({ id, namespace, key, name, hint, choices }) => {
        const value = game.settings.get(namespace, key);
        const options = Object.entries(choices ?? {}).map(
          ([choice, label]) =>
            `<option value="${choice}" ${choice === value ? "selected" : ""}>${words(label)}</option>`,
        );
        const control = choices
          ? `<select name="${id}">${options.join("")}</select>`
          : `<input type="checkbox" name="${id}" ${value ? "checked" : ""}>`;
        return `<li><label>${words(name)} ${control}</label><p>${words(hint)}</p></li>`;
      });
    return [...menus, ...settings].join("");
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      const setting = game.settings.settings.get(name);
      if (setting) void game.settings.set(setting.namespace, setting.key, type === "checkbox" ? checked : value);
    });
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const Menu = game.settings.menus.get(target.dataset.key ?? "")?.type;
    if (Menu) void new Menu().render(true);
  }
}
