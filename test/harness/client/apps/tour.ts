import { game, ui } from "../globals.ts";
import { html } from "../screen/html.ts";
import { escapeHTML } from "../utils.ts";

interface Step {
  title: string;
  content: string;
  selector?: string;
  sidebarTab?: string;
}

/** Shows each step beside its element. Stricter than Foundry: a selector that finds nothing is an error. */
export class SidebarTour {
  readonly config: { steps: Step[] };
  #shown: HTMLElement | undefined;

  constructor(config: { steps: Step[] }) {
    this.config = config;
  }

  async reset(): Promise<void> {
    this.#shown?.remove();
  }
  async start(): Promise<void> {
    this.#show(0);
  }

  #show(index: number): void {
    this.#shown?.remove();
    const step = this.config.steps[index];
    if (!step) return;
    if (step.sidebarTab) ui.sidebar.changeTab(step.sidebarTab);
    const target = document.querySelector(step.selector ?? "body");
    if (!target) throw new Error(`The tour's step finds nothing at ${step.selector}`);
    const [title, content] = [step.title, step.content].map((key) => escapeHTML(game.i18n.localize(key)));
    const shown = (this.#shown = html(
      `<aside class="tour"><h3>${title}</h3><p>${content}</p><button>Next</button></aside>`,
    ));
    document.body.append(shown);
    const { left, bottom } = target.getBoundingClientRect();
    shown.style.left = `${Math.min(left, innerWidth - 330)}px`;
    shown.style.top = `${Math.min(bottom, innerHeight - shown.offsetHeight - 60)}px`;
    shown.querySelector("button")?.addEventListener("click", () => this.#show(index + 1));
  }
}

export class Tours extends Map<string, SidebarTour> {
  register(namespace: string, id: string, tour: SidebarTour): void {
    this.set(`${namespace}.${id}`, tour);
  }
}
