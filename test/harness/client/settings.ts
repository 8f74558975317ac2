import { deepClone, type Data } from "../shared/data.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { DataField } from "./data/field.ts";
import { DataModel } from "./data/model.ts";
import type { Setting } from "./documents/simple.ts";
import { game, getDocumentClass } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?(value: unknown, options?: Data, userId?: string): unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue({}) : null;
    this.settings.set(id, { scope: "client", ...config, default: config.default ?? initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof (config.type.prototype as Partial<ApplicationV2>)._prepareContext !== "function") {
      throw new Error(`The menu ${namespace}.${key} must be an ApplicationV2 subclass`);
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key } as MenuConfig);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(`${namespace}.${key}`);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?._source.value;
    const value: unknown = typeof json === "string" ? JSON.parse(json) : deepClone(config.default);
    const { type } = config;
    if (type instanceof DataField) return type.initialize(value, null);
    if (type === String || type === Number || type === Boolean)
      return value === null ? null : (type as (value: unknown) => unknown)(value);
    if (typeof type === "function" && type.prototype instanceof DataModel)
      return new (type as typeof DataModel)((value ?? {}) as Data);
    return value;
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const cleaned = config.type instanceof DataField ? config.type.clean(deepClone(given)) : given;
    const fault = config.type instanceof DataField ? config.type.faults(cleaned, config.id)[0] : undefined;
    if (fault) throw new Error(fault);
    const value = JSON.stringify(cleaned);
    if (config.scope === "client") {
      localStorage.setItem(config.id, value);
      config.onChange?.(this.get(namespace, key));
      Hooks.callAll("clientSettingChanged", config.id, cleaned);
      return cleaned;
    }
    if (!game.ready) throw new Error(`The world setting ${config.id} cannot be set before the game is ready`);
    const user = config.scope === "user" ? game.userId : null;
    await (this.#stored(config)?.update({ value }) ??
      getDocumentClass("Setting").create({ key: config.id, value, user }));
    return cleaned;
  }

  /** Runs on every client when a stored setting changes. */
  changed(setting: Setting, options: Data, userId: string): void {
    const config = this.settings.get(setting.key);
    if (config && this.#stored(config) === setting)
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Setting | undefined {
    return game.storedSettings.find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
  }
}
