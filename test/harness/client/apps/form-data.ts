import type { Data } from "../../shared/data.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, type));
  if (type === "Number") return value === "" || value === null ? null : Number(value);
  if (type === "Boolean") return value === "false" ? false : Boolean(value);
  if (type === "JSON") return JSON.parse(String(value));
  return typeof value === "string" ? value.trim() : value;
}

function valueOf(field: Field): unknown {
  const type = field.dataset.dtype;
  if (field instanceof HTMLSelectElement && field.multiple) {
    const chosen = [...field.selectedOptions].map(({ value }) => value);
    return cast(chosen, type);
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || type === "Boolean") return field.checked;
    return field.checked ? cast(field.value, type) : null;
  }
  return cast(field.value, type ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** A form's values by name. Disabled and read-only fields are left out, and fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = false } = {}) {
    super();
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (field) => (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly")),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const chosen = named.find((field) => field.matches(":checked"));
      const values = named.map(valueOf);
      if (named[0]?.type === "radio") this.object[name] = chosen ? valueOf(chosen) : null;
      else this.object[name] = values.length > 1 ? values : values[0];
      this.set(name, String(this.object[name]));
    }
  }
}
