import { DialogV2 } from "./dialog.ts";

interface PickerOptions {
  callback?: (path: string) => void;
}

/** There are no files to browse, so it asks for a path. */
export class FilePicker {
  static readonly implementation = FilePicker;
  readonly #options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.#options = options;
  }

  async browse(): Promise<void> {
    const content = `<label>Path <input name="path" type="text"></label>`;
    const typed = (await DialogV2.input({ window: { title: "File" }, content })) as { path?: string } | null;
    if (typed?.path) this.#options.callback?.(typed.path);
  }
}
