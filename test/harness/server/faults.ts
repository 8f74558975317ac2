import type { WriteRequest } from "../shared/protocol.ts";

export interface Write extends WriteRequest {
  /** The name of the user who wrote. */
  user: string;
}

/**
 * - `fail`: nothing is stored, and the writer's promise rejects.
 * - `veto`: nothing is stored, and the promise resolves to nothing, as when a module's hook returns false.
 * - `close-before`: the writer's page closes, and the write is lost.
 * - `close-after`: the write is stored, and the writer's page closes without hearing so.
 */
export type WriteFault = "fail" | "veto" | "close-before" | "close-after";

export interface Delivery {
  from: string;
  to: string;
  channel: string;
  payload: unknown;
}

export interface Faults {
  /** Asked before each write. */
  onWrite?: (write: Write) => WriteFault | undefined;
  /**
   * Asked for each recipient of a socket message. Gives the delay in milliseconds of each copy to deliver:
   * `[]` drops it, `[0, 0]` repeats it, and `[200]` lets later messages overtake it.
   */
  onMessage?: (delivery: Delivery) => number[] | undefined;
}

/** A fault at the `count`th write from now (1 is the next), among those that `matches` accepts. */
export function atWrite(
  count: number,
  fault: WriteFault,
  matches: (write: Write) => boolean = () => true,
): NonNullable<Faults["onWrite"]> {
  let seen = 0;
  return (write) => (matches(write) && ++seen === count ? fault : undefined);
}
