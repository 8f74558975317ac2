/** Where die faces come from: a test's queue, a person typing them, or the generator. */
import type { QueuedDice } from "../../shared/protocol.ts";

const queue: { size: number | null; face: number }[] = [];
const waiting: (() => void)[] = [];
export const manualDice = { on: false };

export function queueDice(dice: QueuedDice[]): void {
  for (const each of dice) {
    if (typeof each === "number") queue.push({ size: null, face: each });
    else
      for (const [die, faces] of Object.entries(each))
        queue.push(...faces.map((face) => ({ size: Number(die.slice(1)), face })));
  }
  for (const wake of waiting.splice(0)) wake();
}

export const unusedDice = (): number[] => queue.map(({ face }) => face);

export function takeQueued(size: number): number | undefined {
  const index = queue.findIndex((each) => each.size === null || each.size === size);
  const face = index < 0 ? undefined : queue.splice(index, 1)[0]?.face;
  if (face !== undefined && (face < 1 || face > size)) throw new Error(`The queued face ${face} is not on a d${size}`);
  return face;
}

export async function takeTyped(size: number): Promise<number> {
  for (;;) {
    const face = takeQueued(size);
    if (face !== undefined) return face;
    await new Promise<void>((wake) => waiting.push(wake));
  }
}

/** Mulberry32, seeded differently for each user. */
export function seededUniform(seed: number, userId: string): () => number {
  let state = userId.split("").reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
