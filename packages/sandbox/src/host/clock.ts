/** A deadline that can stand still. */
export class Clock {
  readonly #onExpiry: () => void;
  #leftMs: number;
  #runningSince = 0;
  #pauses = 0;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(timeoutMs: number, onExpiry: () => void) {
    this.#leftMs = timeoutMs;
    this.#onExpiry = onExpiry;
    this.#resume();
  }

  async pauseFor<Value>(promise: PromiseLike<Value>): Promise<Value> {
    if (this.#pauses++ === 0) {
      clearTimeout(this.#timer);
      this.#leftMs -= performance.now() - this.#runningSince;
    }
    try {
      return await promise;
    } finally {
      if (--this.#pauses === 0) this.#resume();
    }
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #resume(): void {
    if (this.#isStopped) return;
    this.#runningSince = performance.now();
    this.#timer = setTimeout(this.#onExpiry, Math.max(0, this.#leftMs));
  }
}
