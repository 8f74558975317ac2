import type HandlebarsLibrary from "handlebars";
import { isPlain, type Data } from "../../shared/data.ts";
import { track } from "../connection.ts";
import { game } from "../globals.ts";
import { escapeHTML } from "../utils.ts";

const { Handlebars } = globalThis as unknown as { Handlebars: typeof HandlebarsLibrary };
const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

type Template = (context: unknown) => string;
const templates = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string, id: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist`);
  const compiled = Handlebars.compile(await response.text(), { preventIndent: true });
  Handlebars.registerPartial(id, compiled);
  return (context) => compiled(context, RUNTIME);
}

/** A template becomes a partial once it has been fetched, and not before. */
export function getTemplate(path: string, id = path): Promise<Template> {
  const template = templates.get(id) ?? track(fetchTemplate(path, id));
  templates.set(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  return (await getTemplate(path))(context);
}

interface Call {
  hash: Data;
}

function selectOptions(choices: Data | unknown[], { hash }: Call): unknown {
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]): Data => {
    if (!isPlain(choice)) return { value: key, label: choice };
    const value = choice[(hash.valueAttr as string | undefined) ?? "value"] ?? key;
    return { ...choice, value, label: choice[(hash.labelAttr as string | undefined) ?? "label"] };
  });
  if (typeof hash.blank === "string") entries.unshift({ value: "", label: hash.blank });
  const options = entries.map(({ value, label, disabled, selected: chosen }) => {
    const state = `${chosen || selected.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    const text = hash.localize ? game.i18n.localize(String(label)) : label;
    return `<option value="${escapeHTML(value)}"${state}>${escapeHTML(text)}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

/** Core's helpers, as far as the system uses them. Any other is a rendering error. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: string | undefined, { hash }: Call) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key ?? "")),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => hash,
    numberFormat: (value: unknown, { hash }: Call) =>
      `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`,
    selectOptions,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
