import { setImmediate } from "node:timers/promises";

/** Counts work in flight, so that a shutdown can wait for it. */
export class Activity {
  #count = 0;
  #waiters: (() => void)[] = [];

  /** Returns the function to call, once, when the work has ended. */
  begin(): () => void {
    this.#count += 1;
    return () => {
      this.#count -= 1;
      if (this.#count === 0) for (const wake of this.#waiters.splice(0)) wake();
    };
  }

  /** Resolves after a whole turn with no work, since the SDK holds a message for some ticks on its way in and out. */
  async idle(): Promise<void> {
    do {
      if (this.#count > 0) await new Promise<void>((wake) => this.#waiters.push(wake));
      await setImmediate();
    } while (this.#count > 0);
  }
}
