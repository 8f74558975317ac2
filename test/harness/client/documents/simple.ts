/** Documents with little behaviour of their own. */
import type { Data } from "../../shared/data.ts";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields.ts";
import {
  DocumentIdField,
  DocumentUUIDField,
  HTMLField,
  JSONField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { canvas, game, getDocumentClass } from "../globals.ts";
import { escapeHTML } from "../utils.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  ForeignField,
  common,
  count,
  flag,
  listed,
  picture,
  requiredName,
  text,
  typed,
} from "./fields.ts";

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...common(),
      key: requiredName(),
      value: new JSONField({ required: true, nullable: true }),
      user: new DocumentIdField(),
    };
  }
  override _onCreate(_data: Data, options: Data, userId: string): void {
    game.settings.changed(this, options, userId);
  }
  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    game.settings.changed(this, options, userId);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...shared } = listed();
    return {
      ...shared,
      type: requiredName(),
      description: text(),
      color: new StringField({ nullable: true }),
      sorting: text("a"),
    };
  }
  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((each) => each._source.folder === this.id) ?? [];
  }
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare img: string;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignField("User", { initial: () => game.userId }),
      img: picture("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const Message = getDocumentClass<typeof ChatMessage>("ChatMessage");
    if (this.type === "chat") return Message.create({ content: this.command });
    const token = canvas.tokens?.controlled[0];
    const { character } = game.user;
    const names: Data = {
      speaker: Message.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => (...args: unknown[]) => unknown;
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content?: string };
  declare sort: number;

  static override defineSchema(): Schema {
    const body = new SchemaField({ content: new HTMLField(), markdown: new StringField(), format: count(1) });
    return {
      ...common(),
      ...typed("JournalEntryPage", "text"),
      name: requiredName(),
      title: new ObjectField(),
      text: body,
      sort: count(),
      ownership: new ObjectField(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare drawn: boolean;
  declare description: string;

  static override defineSchema(): Schema {
    return {
      ...common(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: picture(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField({ required: false }),
      weight: count(1),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    const results = new EmbeddedCollectionField("TableResult");
    return {
      ...listed(),
      img: picture("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results,
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  /** A Roll that is passed in is rolled again. */
  async roll({ roll }: { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    if (!roll && !this.formula) throw new Error(`The table ${this.name} has no formula`);
    const rolled = await (roll ?? Roll.create(this.formula)).reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ roll, displayChat = true }: { roll?: Roll; displayChat?: boolean } = {}): Promise<{
    roll: Roll;
    results: TableResult[];
  }> {
    const drawn = await this.roll({ roll });
    const rows = drawn.results.map((row) => `<li>${escapeHTML(row.name)} ${row.description}</li>`).join("");
    if (displayChat)
      await drawn.roll.toMessage({ flavor: escapeHTML(this.name), content: `<ul class="table-results">${rows}</ul>` });
    return drawn;
  }
}
