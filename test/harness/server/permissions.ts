import { getProperty, type Source } from "../shared/data.ts";
import type { Manifest, WriteRequest } from "../shared/protocol.ts";
import { ASSISTANT, OWNER, applyDelta, children, ownershipLevel } from "../shared/structure.ts";

const PLAYER_KEYS: Record<string, string[]> = {
  Combatant: ["_id", "initiative", "system", "flags", "defeated"],
  Combat: ["_id", "round", "turn", "combatants"],
  User: ["_id", "hotbar", "flags", "character", "color", "avatar"],
};

const CORE_TYPES: Record<string, string[]> = { Actor: [], Item: [], Combat: ["base"], Combatant: ["base"] };
CORE_TYPES.ChatMessage = CORE_TYPES.ActiveEffect = ["base"];

export interface Attempt {
  user: Source;
  request: WriteRequest;
  entry: Source;
  /** The stored document, or the new one. */
  document: Source;
  /** Its parents, outermost first. */
  parents: { documentName: string; source: Source }[];
  find: (documentName: string, id: unknown) => Source | undefined;
}

function ownsToken({ user, find }: Attempt, token: Source | undefined, actorId = token?.actorId): boolean {
  const base = find("Actor", actorId);
  if (!base) return false;
  const actor = token && !token.actorLink ? applyDelta(base, token.delta as Source | null) : base;
  return ownershipLevel(actor, user._id) >= OWNER;
}

function ownsCombatant(attempt: Attempt, combatant: Source | undefined): boolean {
  if (!combatant) return false;
  const scene = attempt.find("Scene", combatant.sceneId);
  const token = scene && children(scene, "tokens").find((each) => each._id === combatant.tokenId);
  return ownsToken(attempt, token, token?.actorId ?? combatant.actorId);
}

function onlyKeys(documentName: string, entry: Source): boolean {
  return Object.keys(entry).every((key) => PLAYER_KEYS[documentName]?.includes(key));
}

function playerMay(attempt: Attempt): boolean {
  const { user, request, entry, document, parents } = attempt;
  const { action, documentName } = request;
  if (request.pack) return false;
  switch (documentName) {
    case "ChatMessage":
      return document.author === user._id && (entry.author ?? user._id) === user._id;
    case "Macro":
      return action === "create" || ownershipLevel(document, user._id) >= OWNER;
    case "User":
      return action === "update" && document._id === user._id && onlyKeys("User", entry);
    case "Token":
      return action === "update" && ownsToken(attempt, document);
    case "Combatant":
      return ownsCombatant(attempt, document) && (action !== "update" || onlyKeys("Combatant", entry));
    case "Combat": {
      if (action !== "update" || !onlyKeys("Combat", entry)) return false;
      const stored = (id: string) => children(document, "combatants").find((each) => each._id === id);
      const patches = (entry.combatants ?? []) as Source[];
      return patches.every((patch) => onlyKeys("Combatant", patch) && ownsCombatant(attempt, stored(patch._id)));
    }
    default: {
      const owned = parents.find((parent) => parent.documentName === "Actor") ?? parents[0];
      if (owned) return ownershipLevel(owned.source, user._id) >= OWNER;
      return action === "update" && !("ownership" in entry) && ownershipLevel(document, user._id) >= OWNER;
    }
  }
}

/** Throws where Foundry's server would refuse the write. */
export function checkWrite(attempt: Attempt, manifest: Manifest): void {
  const { user, request, entry, document } = attempt;
  const type = String(entry.type ?? document.type);
  const declared = manifest.documentTypes?.[request.documentName]?.[type];
  if (request.action !== "delete" && CORE_TYPES[request.documentName]?.includes(type) === false && !declared) {
    throw new Error(`"${type}" is not a ${request.documentName} sub-type that system.json declares`);
  }
  if (Number(user.role) >= ASSISTANT) return;
  const gmOnly = request.action === "update" ? (declared?.gmOnlyFields ?? []) : [];
  if (playerMay(attempt) && gmOnly.every((path) => getProperty(entry, `system.${path}`) === undefined)) return;
  throw new Error(
    `User ${String(user.name)} lacks permission to ${request.action} ${request.documentName} [${entry._id}]`,
  );
}
