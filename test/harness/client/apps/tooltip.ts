import { game } from "../globals.ts";

const element = (): HTMLElement => document.getElementById("tooltip") as HTMLElement;

/** `game.tooltip`. Only `data-tooltip-text` is shown as text; the others are HTML. */
export const tooltip = {
  activate(target: HTMLElement, { text, html }: { text?: string; html?: string | HTMLElement } = {}): void {
    const { tooltip: key = "", tooltipText, tooltipHtml } = target.dataset;
    const shown = element();
    const markup = html ?? tooltipHtml ?? game.i18n.localize(key);
    if (markup instanceof HTMLElement) shown.replaceChildren(markup);
    else if (text ?? tooltipText ?? !markup) shown.textContent = text ?? tooltipText ?? target.ariaLabel;
    else shown.innerHTML = markup;
    shown.hidden = !shown.textContent;
    const { left, top, bottom } = target.getBoundingClientRect();
    shown.style.left = `${Math.max(0, Math.min(left, innerWidth - shown.offsetWidth))}px`;
    shown.style.top = `${bottom + shown.offsetHeight < innerHeight ? bottom + 4 : top - shown.offsetHeight - 4}px`;
  },
  deactivate(): void {
    element().hidden = true;
  },
};

export function watchForTooltips(): void {
  let timer = 0;
  document.addEventListener("pointerover", ({ target }) => {
    clearTimeout(timer);
    tooltip.deactivate();
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner) timer = window.setTimeout(() => owner.isConnected && tooltip.activate(owner), 500);
  });
}
