// The entry point that system.json names. Registration is synchronous: Foundry does not await its hooks.
import { registerApi } from "./foundry/api.ts";
import { registerBattlefield } from "./foundry/battlefield/targets.ts";
import { registerCombat } from "./foundry/combat/register.ts";
import { registerDocuments } from "./foundry/documents/register.ts";
import { registerExchange } from "./foundry/exchange/register.ts";
import { registerMigration } from "./foundry/migration/register.ts";
import { registerSelfCheck } from "./foundry/self-check/register.ts";
import { registerSettingsWindows } from "./foundry/settings/open.ts";
import { registerSettings } from "./foundry/settings/register.ts";
import { registerSheets } from "./foundry/sheets/register.ts";
import { registerShortcuts } from "./foundry/shortcuts/register.ts";
import { registerStatBlocks } from "./foundry/statblock/register.ts";
import { registerWelcome } from "./foundry/welcome/register.ts";

Hooks.once("init", () => {
  registerSettings();
  registerSettingsWindows();
  registerDocuments();
  registerSheets();
  registerExchange();
  registerCombat();
  registerApi();
  registerBattlefield();
  registerShortcuts();
  registerStatBlocks();
  registerMigration();
  registerWelcome();
  registerSelfCheck();
});
