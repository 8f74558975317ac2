/** A plain map in place of Foundry's canvas: a grid of squares with a button for each token. */
import { TextEditor } from "../apps/text-editor.ts";
import type { Actor } from "../documents/actor.ts";
import type { Grid, Scene } from "../documents/scene.ts";
import { canvas, game, getDocumentClass, mode, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { byId } from "./html.ts";
import { TokenHUD } from "./hud.ts";
import { setOwnTargets, SQUARE, Token } from "./token.ts";

const tokens = new Map<string, Token>();

const tokenLayer = {
  get: (id: string): Token | undefined => tokens.get(id),
  get placeables(): Token[] {
    return [...tokens.values()];
  },
  get controlled(): Token[] {
    return tokenLayer.placeables.filter((token) => token.controlled);
  },
  get hud(): TokenHUD | undefined {
    return canvas.hud?.token;
  },
  releaseAll(): void {
    for (const token of tokenLayer.controlled) token.release();
  },
  setTargets: setOwnTargets,
};

export interface Board {
  ready: boolean;
  scene: Scene | null;
  grid: Grid | null;
  /** The layers are missing where the canvas is switched off. */
  tokens: typeof tokenLayer | undefined;
  hud: { token: TokenHUD } | undefined;
  show(scene: Scene | null): void;
  animatePan(): Promise<void>;
}

export function redrawBoard(): void {
  for (const [id, token] of tokens) {
    if (canvas.scene?.tokens.get(id) === token.document) continue;
    if (canvas.hud?.token.object === token) void canvas.hud.token.close();
    for (const user of game.users) user.targets.delete(token);
    token.element.remove();
    tokens.delete(id);
  }
  for (const document of canvas.scene?.tokens ?? []) {
    const token = tokens.get(document.id) ?? new Token(document);
    tokens.set(document.id, token);
    if (!token.element.isConnected) byId("board").append(token.element);
    token.draw();
  }
}

function show(scene: Scene | null): void {
  if (!mode.canvas) return;
  Object.assign(canvas, { scene, grid: scene?.grid ?? null, ready: scene !== null });
  redrawBoard();
  void ui.combat?.render();
  if (scene) Hooks.callAll("canvasReady", canvas);
}

async function dropActor(event: DragEvent): Promise<void> {
  const data = TextEditor.getDragEventData(event);
  const { scene } = canvas;
  if (data.type !== "Actor" || !scene || !game.user.isGM) return;
  const Class = getDocumentClass("Actor");
  const dropped = await Class.fromDropData(data);
  const actor = (dropped.pack ? await Class.create(game.actors.fromCompendium(dropped)) : dropped) as Actor;
  const snap = (pixels: number) => Math.floor(pixels / SQUARE) * scene.grid.size;
  const token = await actor.getTokenDocument({ x: snap(event.offsetX), y: snap(event.offsetY) });
  await scene.createEmbeddedDocuments("Token", [token]);
}

export function setUpBoard(): void {
  const layers = mode.canvas ? { tokens: tokenLayer, hud: { token: new TokenHUD() } } : {};
  const blank = { ready: false, scene: null, grid: null, tokens: undefined, hud: undefined };
  Object.assign(canvas, { ...blank, ...layers, show, animatePan: async () => {} } satisfies Board);
  const board = byId("board");
  board.addEventListener("click", ({ target }) => {
    if (target !== board) return;
    canvas.tokens?.releaseAll();
    void canvas.hud?.token.close();
  });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void dropActor(event));
}
