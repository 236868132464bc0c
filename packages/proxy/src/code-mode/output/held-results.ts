import { randomBytes } from "node:crypto";
import { type Caller, McpkitError } from "@mcpkit/core";

export interface HeldResultLimits {
  /** For all callers together. */
  maxCharacters: number;
  maxPerCaller: number;
  /** Counted from the last use. */
  lifetimeMs: number;
}

const DEFAULT_LIMITS: HeldResultLimits = {
  maxCharacters: 128 * 1024 * 1024,
  maxPerCaller: 50,
  lifetimeMs: 30 * 60_000,
};

interface Held {
  caller: Caller;
  json: string;
  expiry: NodeJS.Timeout;
}

/** Results too large to show, kept as JSON text for their caller's later scripts. */
export class HeldResults {
  /** Least recently used first. */
  readonly #held = new Map<string, Held>();
  readonly #limits: HeldResultLimits;

  constructor(limits: Partial<HeldResultLimits> = {}) {
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
  }

  /** Returns the handle, or nothing for a result that is too large to keep. */
  hold(caller: Caller, json: string): string | undefined {
    if (json.length > this.#limits.maxCharacters) return undefined;
    const handle = `r${randomBytes(5).toString("hex")}`;
    const expiry = setTimeout(() => this.#drop(handle), this.#limits.lifetimeMs).unref();
    this.#held.set(handle, { caller, json, expiry });
    this.#makeRoom(caller, handle);
    return handle;
  }

  read(caller: Caller, handle: string): string {
    const held = this.#held.get(handle);
    if (held?.caller !== caller) {
      const minutes = Math.round(this.#limits.lifetimeMs / 60_000);
      const message = `Nothing is held under ${JSON.stringify(handle)}. A result is dropped ${minutes} minutes after its last use, or when newer ones need the room. Fetch the data again.`;
      throw new McpkitError("NOT_FOUND", message);
    }
    held.expiry.refresh();
    this.#held.delete(handle);
    this.#held.set(handle, held);
    return held.json;
  }

  clear(): void {
    for (const handle of this.#held.keys()) this.#drop(handle);
  }

  /** A caller's own results go first, so that one caller does not push out another's. */
  #makeRoom(caller: Caller, newest: string): void {
    const older = [...this.#held].filter(([handle]) => handle !== newest);
    const own = older.filter(([, held]) => held.caller === caller);
    const others = older.filter(([, held]) => held.caller !== caller);
    const overCount = own.length + 1 - this.#limits.maxPerCaller;
    let size = [...this.#held.values()].reduce((sum, { json }) => sum + json.length, 0);

    for (const [index, [handle, { json }]] of [...own, ...others].entries()) {
      if (index >= overCount && size <= this.#limits.maxCharacters) break;
      this.#drop(handle);
      size -= json.length;
    }
  }

  #drop(handle: string): void {
    clearTimeout(this.#held.get(handle)?.expiry);
    this.#held.delete(handle);
  }
}
