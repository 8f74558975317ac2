import type { Locator, Page } from "playwright-core";
import type { Data } from "./shared/data.ts";
import type { Animation, Notice, QueuedDice, Theme } from "./shared/protocol.ts";

/** A document's UUID, or anything that has one. */
export type Named = string | { uuid: string };
export const uuidOf = (named: Named): string => (typeof named === "string" ? named : named.uuid);

/** One user's open tab. */
export class Seat {
  readonly name: string;
  readonly userId: string;
  readonly page: Page;
  /** Playwright's `page.evaluate`: the function runs in the page, where `game` and the other globals exist. */
  readonly run: Page["evaluate"];
  readonly #settle: () => Promise<void>;

  constructor(name: string, userId: string, page: Page, settle: () => Promise<void>) {
    this.name = name;
    this.userId = userId;
    this.page = page;
    this.run = page.evaluate.bind(page);
    this.#settle = settle;
  }

  /** Queues the faces that this client rolls next: `dice(15, 4)`, or by size, `dice({ d20: [15], d6: [4] })`. */
  dice(...faces: QueuedDice[]): Promise<void> {
    return this.run((queued) => window.harness.queueDice(queued), faces);
  }

  unusedDice(): Promise<number[]> {
    return this.run(() => window.harness.unusedDice());
  }

  /** While on, an interactive roll waits until `dice` supplies its faces. */
  manualDice(on = true): Promise<void> {
    return this.run((value) => window.harness.setManualDice(value), on);
  }

  /** A prepared value of a document as JSON, with sets as arrays. Without a path, its stored source. */
  read<T = unknown>(document: Named, path = ""): Promise<T> {
    return this.run(([uuid, at]) => window.harness.read(uuid, at), [uuidOf(document), path] as const) as Promise<T>;
  }

  async update(document: Named, changes: Data): Promise<void> {
    await this.run(([uuid, json]) => window.harness.update(uuid, JSON.parse(json) as Data), [
      uuidOf(document),
      JSON.stringify(changes),
    ] as const);
    await this.#settle();
  }

  async remove(document: Named): Promise<void> {
    await this.run((uuid) => window.harness.remove(uuid), uuidOf(document));
    await this.#settle();
  }

  /** Opens a document's sheet, or that of a token's actor, and gives its window. */
  async openSheet(document: Named): Promise<Locator> {
    const id = await this.run((uuid) => window.harness.openSheet(uuid), uuidOf(document));
    return this.page.locator(`[id="${id}"]`);
  }

  /** Selects a token and opens its HUD, as a right click does. */
  async openHud(token: Named): Promise<Locator> {
    await this.run((uuid) => window.harness.openHud(uuid), uuidOf(token));
    return this.page.locator("#token-hud");
  }

  target(...tokens: Named[]): Promise<void> {
    return this.run((uuids) => window.harness.target(uuids), tokens.map(uuidOf));
  }

  select(...tokens: Named[]): Promise<void> {
    return this.run((uuids) => window.harness.select(uuids), tokens.map(uuidOf));
  }

  /** Shows a sidebar tab and gives it. */
  async showTab(tab: "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings"): Promise<Locator> {
    await this.run((name) => window.harness.showTab(name), tab);
    return this.page.locator(`#${tab}`);
  }

  /** The messages in the chat log, oldest first. */
  get messages(): Locator {
    return this.page.locator("#chat .chat-message");
  }

  /** A token on the board. */
  token(token: Named): Locator {
    return this.page.locator(`#board [data-token-uuid="${uuidOf(token)}"]`);
  }

  /** Every notification since the page loaded. */
  notifications(): Promise<Notice[]> {
    return this.run(() => window.harness.notices);
  }

  /** What the Dice So Nice double has shown on this client. */
  animations(): Promise<Animation[]> {
    return this.run(() => window.harness.animations);
  }

  holdAnimations(on = true): Promise<void> {
    return this.run((value) => window.harness.holdAnimations(value), on);
  }

  setTheme(theme: Theme): Promise<void> {
    return this.run((name) => window.harness.setTheme(name), theme);
  }

  async screenshot(path: string, of: Locator | Page = this.page): Promise<void> {
    await this.run(async () => {
      await document.fonts.ready;
    });
    await of.screenshot({ path, animations: "disabled" });
  }

  /** Accessibility faults inside the selector, one line each. */
  async axe(selector = ".snp"): Promise<string[]> {
    const { AxeBuilder } = await import("@axe-core/playwright");
    const { violations } = await new AxeBuilder({ page: this.page }).include(selector).setLegacyMode().analyze();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(" ")}: ${node.failureSummary ?? ""}`),
    );
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.run(() => window.harness.ready);
    await this.#settle();
  }

  async close(): Promise<void> {
    await this.page.close();
    await this.#settle();
  }
}
