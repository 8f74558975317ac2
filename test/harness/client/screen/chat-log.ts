import type { Data } from "../../shared/data.ts";
import { track } from "../connection.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { game } from "../globals.ts";
import { Semaphore } from "../utils.ts";
import { html } from "./html.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** How many messages are drawn when the page loads. */
const BATCH = 50;

export class ChatLog extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "chat" };
  readonly #log = html(`<ol class="chat-log" tabindex="0" aria-label="Chat log"></ol>`);
  /** Messages are drawn one at a time, so a slow one holds up the rest. */
  readonly #queue = new Semaphore();

  override async _renderHTML(): Promise<void> {}
  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.append(this.#log);
  }
  override async _onFirstRender(): Promise<void> {
    await Promise.all(game.messages.contents.slice(-BATCH).map((message) => this.postOne(message)));
  }

  #drawn(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.updateMessage(message);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    const draw = async () => {
      if (!message.visible || !game.messages.has(message.id)) return this.#drawn(message.id)?.remove();
      const element = await message.renderHTML();
      const { scrollHeight, scrollTop, clientHeight } = this.#log;
      const prior = this.#drawn(message.id);
      if (prior) prior.replaceWith(element);
      else this.#log.append(element);
      if (!prior || scrollHeight - scrollTop - clientHeight < 8) this.scrollBottom();
    };
    return track(this.#queue.add(draw));
  }

  deleteMessage(id: string): Promise<void> {
    return track(this.#queue.add(() => this.#drawn(id)?.remove()));
  }

  scrollBottom(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
