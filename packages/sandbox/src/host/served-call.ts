import type { HostCall } from "./bindings.ts";

export class ServedCall implements HostCall {
  declare readonly signal: AbortSignal;
  readonly line: HostCall["line"];
  readonly pauseClock: HostCall["pauseClock"];
  readonly #controller: AbortController;

  // Node makes a controller's signal on first use, and most calls never look at it. The getter is
  // shared, since V8 would keep a new one, and all that it sees, until a full collection.
  static readonly #lazySignal = {
    enumerable: true,
    get(this: ServedCall): AbortSignal {
      return this.#controller.signal;
    },
  };

  constructor(
    line: HostCall["line"],
    controller: AbortController,
    pauseClock: HostCall["pauseClock"],
  ) {
    this.line = line;
    this.pauseClock = pauseClock;
    this.#controller = controller;
    Object.defineProperty(this, "signal", ServedCall.#lazySignal);
  }
}
