import { expandObject, flattenObject, getProperty, type Data } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";
import { mergeObject } from "./utils.ts";

/** Core's keys that a system may rely on, in the harness's own words. */
const CORE: Data = {
  Yes: "Yes",
  No: "No",
  Cancel: "Cancel",
  Confirm: "Confirm",
  Close: "Close",
  Save: "Save",
  Delete: "Delete",
  Name: "Name",
  "COMBAT.Begin": "Begin Combat",
  "COMBAT.End": "End Combat",
  "COMBAT.TurnEnd": "End Turn",
  "COMBAT.TurnNext": "Next Turn",
  "COMBAT.TurnPrev": "Previous Turn",
  "COMBAT.RoundNext": "Next Round",
  "COMBAT.RoundPrev": "Previous Round",
  "COMBAT.InitiativeRoll": "Roll Initiative",
  "EFFECT.StatusDead": "Dead",
  "CHAT.RollPublic": "Public Roll",
  "CHAT.RollPrivate": "Private GM Roll",
  "CHAT.RollBlind": "Blind GM Roll",
  "CHAT.RollSelf": "Self Roll",
};

export class Localization {
  lang = "en";
  translations: Data = {};
  #loaded = false;

  async load(manifest: Manifest): Promise<void> {
    this.translations = expandObject(CORE);
    for (const { path } of manifest.languages?.filter(({ lang }) => lang === "en") ?? []) {
      const strings = flattenObject((await (await fetch(`systems/${manifest.id}/${path}`)).json()) as Data);
      mergeObject(this.translations, strings);
      const lost = Object.keys(strings).find((key) => getProperty(this.translations, key) === undefined);
      if (lost) throw new Error(`The language key ${lost} has a parent that is also a string`);
    }
    this.#loaded = true;
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Stricter than Foundry: a missing key of the system's own is an error, not just raw text on screen. */
  localize(key: string): string {
    if (typeof key !== "string") return key;
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (/^(SNP|TYPES)\.\S+$/.test(key)) {
      console.error(this.#loaded ? `Missing language key ${key}` : `${key} was localized before translations loaded`);
    }
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) console.error(`The language key ${key} got no value for {${name}}`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
