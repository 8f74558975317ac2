import type { Data } from "../../shared/data.ts";
import { SchemaField, type Schema } from "../data/nested-fields.ts";
import { ObjectField } from "../data/value-fields.ts";
import { canvas, game } from "../globals.ts";
import { unsupported } from "../strict.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, count, flag, listed, text } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** The length in grid spaces of a move, under each diagonal rule. */
function spacesMoved(long: number, short: number, diagonals: number): number {
  const extra = [0, Math.SQRT2 - 1, 0.5, 1][diagonals];
  if (extra !== undefined) return long + short * extra;
  if (diagonals === 6) return long + short;
  return long + (diagonals === 4 ? Math.floor(short / 2) : Math.ceil(short / 2));
}

export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare diagonals: number;

  constructor(config: Data) {
    Object.assign(this, { diagonals: game.system.grid?.diagonals ?? 0 }, config);
    if (this.type > 1) unsupported("hexagonal grids");
  }
  get sizeX(): number {
    return this.size;
  }
  get sizeY(): number {
    return this.size;
  }
  get isGridless(): boolean {
    return this.type === 0;
  }

  measurePath(points: Point[]): { distance: number; euclidean: number; spaces: number; cost: number } {
    const total = { distance: 0, euclidean: 0, spaces: 0 };
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const rise = from.elevation === undefined || to.elevation === undefined ? 0 : to.elevation - from.elevation;
      const sides = [(to.x - from.x) / this.size, (to.y - from.y) / this.size, rise / this.distance].map(Math.abs);
      const [long = 0, short = 0] = sides.toSorted((a, b) => b - a);
      const straight = Math.hypot(...sides);
      total.euclidean += straight * this.distance;
      total.distance += (this.isGridless ? straight : spacesMoved(long, short, this.diagonals)) * this.distance;
      total.spaces += this.isGridless ? 0 : Math.round(long);
    });
    return { ...total, cost: total.distance };
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare grid: Grid;
  declare width: number;
  declare height: number;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = (game.system.grid ?? {}) as Partial<Grid>;
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      tokenVision: flag(true),
      width: count(4000),
      height: count(3000),
      padding: count(0),
      background: new ObjectField(),
      grid: new SchemaField({ type: count(type), size: count(100), distance: count(distance), units: text(units) }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }
  get dimensions(): Data {
    const { width, height, grid } = this;
    return {
      width,
      height,
      sceneX: 0,
      sceneY: 0,
      sceneWidth: width,
      sceneHeight: height,
      size: grid.size,
      distance: grid.distance,
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.grid = new Grid(this._source.grid as Data);
  }

  async view(): Promise<this> {
    canvas.show(this);
    return this;
  }

  async activate(): Promise<this> {
    for (const scene of game.scenes) await scene.update({ active: scene === this });
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) canvas.show(this);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) canvas.show(this);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) canvas.show(null);
  }
}
