/** A window's frame: its header, its place on the screen, and dragging it. */
import { html } from "../screen/html.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export function drawFrame(element: HTMLElement, contentTag: string, contentClasses: string[]): void {
  const header = html(`<div class="window-header">
    <i class="window-icon" aria-hidden="true"></i>
    <h1 class="window-title"></h1>
    <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close Window"></button>
  </div>`);
  element.append(header, html(`<${contentTag} class="window-content ${contentClasses.join(" ")}"></${contentTag}>`));
}

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** Sizes the window, centres it where it has no place yet, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const [spareWidth, spareHeight] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = within(position.left ?? spareWidth / 2, spareWidth);
  position.top = within(position.top ?? spareHeight / 2, spareHeight);
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}

/** Reports how far the pointer has been dragged, until it is let go. */
export function followDrag(start: PointerEvent, moved: (dx: number, dy: number) => void, ended = () => {}): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  signal.addEventListener("abort", ended);
  addEventListener("pointermove", ({ clientX, clientY }) => moved(clientX - start.clientX, clientY - start.clientY), {
    signal,
  });
  addEventListener("pointerup", () => dragging.abort(), { signal });
}
