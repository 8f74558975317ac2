import { followDrag } from "../apps/frame.ts";
import { ask } from "../connection.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { canvas, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML } from "../utils.ts";
import { html } from "./html.ts";

/** Screen pixels to a grid space. */
export const SQUARE = 64;

/** A token on the board, drawn as a button. */
export class Token {
  readonly document: TokenDocument;
  readonly element: HTMLElement;
  controlled = false;

  constructor(document: TokenDocument) {
    this.document = document;
    this.element = html(`<button type="button" class="token" data-token-uuid="${document.uuid}"></button>`);
    this.element.addEventListener("click", ({ shiftKey, altKey }) => {
      if (altKey || !this.control({ releaseOthers: !shiftKey }))
        this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
    });
    this.element.addEventListener("dblclick", () => void this.actor?.sheet.render(true));
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.control()) void canvas.hud?.token.bind(this);
    });
    this.element.addEventListener("pointerdown", (event) => event.button === 0 && this.isOwner && this.#drag(event));
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens?.controlled ?? []) if (other !== this) other.release();
    return this.#setControlled(true);
  }
  release(): boolean {
    return this.#setControlled(false);
  }
  #setControlled(controlled: boolean): true {
    if (this.controlled === controlled) return true;
    this.controlled = controlled;
    this.draw();
    Hooks.callAll("controlToken", this, controlled);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    setOwnTargets(targeted ? [...others, this.id] : others);
  }

  #drag(event: PointerEvent): void {
    const { x, y, parent } = this.document;
    const size = parent?.grid.size ?? 100;
    let [columns, rows] = [0, 0];
    const moved = (dx: number, dy: number) => {
      [columns, rows] = [Math.round(dx / SQUARE), Math.round(dy / SQUARE)];
      this.element.style.translate = `${columns * SQUARE}px ${rows * SQUARE}px`;
    };
    followDrag(event, moved, () => {
      if (columns || rows) void this.document.update({ x: x + columns * size, y: y + rows * size });
    });
  }

  draw(): void {
    const { x, y, width, height, rotation, texture, parent, combatant, disposition, hidden } = this.document;
    const scale = SQUARE / (parent?.grid.size ?? 100);
    const bars = (this.isOwner ? ["bar2", "bar1"] : []).flatMap((name) => {
      const bar = this.document.getBarAttribute(name);
      return bar?.max
        ? `<meter class="${name}" aria-label="${name}" value="${bar.value}" max="${bar.max}"></meter>`
        : [];
    });
    const icons = (this.actor?.temporaryEffects ?? []).map(
      ({ img, name, statuses }) =>
        `<img src="${escapeHTML(img)}" alt="${escapeHTML(name)}" data-status="${[...statuses].join(" ")}">`,
    );
    const markup = `<img src="${escapeHTML(texture.src)}" alt="" draggable="false"><b style="rotate: ${rotation}deg"></b>
      <span class="statuses">${icons.join("")}</span>${bars.join("")}<span class="name">${escapeHTML(this.name)}</span>`;
    if (markup !== this.#markup) this.element.innerHTML = this.#markup = markup;
    this.element.style.cssText = `left: ${x * scale}px; top: ${y * scale}px; width: ${width * SQUARE}px; height: ${height * SQUARE}px`;
    this.element.hidden = !this.isVisible;
    const current = combatant !== null && combatant === game.combat?.combatant;
    const states = {
      controlled: this.controlled,
      targeted: this.isTargeted,
      friendly: disposition > 0,
      current,
      hidden,
    };
    for (const [state, on] of Object.entries(states)) this.element.classList.toggle(state, on);
  }
  #markup = "";
}

export function showTargets(user: User, ids: string[]): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    const targeted = ids.includes(token.id);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    token.draw();
    Hooks.callAll("targetToken", user, token, targeted);
  }
}

export function setOwnTargets(tokenIds: string[]): void {
  showTargets(game.user, tokenIds);
  // A set keeps the order in which the targets were picked.
  const picked = tokenIds.flatMap((id) => canvas.tokens?.get(id) ?? []);
  game.user.targets.clear();
  for (const token of picked) game.user.targets.add(token);
  void ask({ kind: "targets", tokenIds });
}
