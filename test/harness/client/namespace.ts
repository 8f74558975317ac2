/** Makes Foundry's names global. Reading one that the harness lacks throws. */
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { SidebarTour } from "./apps/tour.ts";
import { DOCUMENTS } from "./config.ts";
import { CONST } from "./constants.ts";
import { DataField } from "./data/field.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import * as nestedFields from "./data/nested-fields.ts";
import * as valueFields from "./data/value-fields.ts";
import { ParentheticalTerm } from "./dice/formula.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { DocumentSheetConfig } from "./documents/sheet-registry.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.ts";
import { canvas, CONFIG, game, getDocumentClass, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { MODIFIER_KEYS } from "./keybindings.ts";
import { ChatLog } from "./screen/chat-log.ts";
import { CombatTracker } from "./screen/combat-tracker.ts";
import { strict, strictTree } from "./strict.ts";
import { utils } from "./utils.ts";

export function exposeGlobals(): void {
  const foundry = strictTree("foundry", {
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { ChatLog, CombatTracker } },
      ux: { FormDataExtended, TextEditor: { ...TextEditor, implementation: TextEditor } },
    },
    data: { fields: { DataField, ...nestedFields, ...valueFields } },
    dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection } },
    helpers: { interaction: { KeyboardManager: { MODIFIER_KEYS } } },
    nue: { tours: { SidebarTour } },
    utils: { ...utils, fromUuid, fromUuidSync, parseUuid },
  });
  Object.assign(globalThis, DOCUMENTS, { foundry, Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass });
  Object.assign(globalThis, {
    CONST: strictTree("CONST", CONST),
    CONFIG: strict("CONFIG", CONFIG),
    canvas: strict("canvas", canvas),
    game: strict("game", game),
    ui: strict("ui", ui),
  });
}
