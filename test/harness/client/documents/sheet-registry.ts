import type { Data } from "../../shared/data.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { unsupported } from "../strict.ts";
import type { Document } from "./document.ts";

type SheetClass = new (options: Data) => ApplicationV2;
interface Registration {
  documentName: string;
  scope: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

let registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    sheet: SheetClass,
    options: Data = {},
  ): void {
    registered.push({ ...options, documentName, scope, sheet });
  },
  unregisterSheet({ documentName }: { documentName: string }, _scope: string, sheet: SheetClass): void {
    registered = registered.filter((each) => each.documentName !== documentName || each.sheet !== sheet);
  },
};

export function sheetClassFor({ documentName, type, flags }: Document): SheetClass {
  const fitting = registered.filter(
    (each) => each.documentName === documentName && (!each.types?.length || each.types.includes(type)),
  );
  const picked = (flags.core as Data | undefined)?.sheetClass;
  const chosen =
    fitting.find(({ scope, sheet }) => `${scope}.${sheet.name}` === picked) ??
    fitting.findLast((each) => each.makeDefault) ??
    fitting[0];
  return chosen?.sheet ?? unsupported(`a sheet for ${documentName} of type ${type}`);
}
