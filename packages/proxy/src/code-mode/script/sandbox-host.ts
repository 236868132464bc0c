import { createSandbox, type Outcome, type RunOptions, type Sandbox } from "@mcpkit/sandbox";
import type { Settings } from "../../config/model.ts";

/** Scripts mostly wait, for a server or a person, and each holds a thread while it does. */
const MOST_RUNNING = 64;

/** A sandbox for each engine that the config has named, so that an edit ends no running script. */
export class SandboxHost {
  readonly #settings: () => Settings["sandbox"];
  readonly #byEngine = new Map<string, Sandbox>();

  constructor(settings: () => Settings["sandbox"]) {
    this.#settings = settings;
  }

  run(code: string, options: RunOptions): Promise<Outcome> {
    const { memoryBytes } = this.#settings();
    const limits = { ...(memoryBytes && { memoryBytes }), ...options.limits };
    return this.#current().run(code, { ...options, limits });
  }

  /** Starts the engine while something else is waited for. A run reports any failure. */
  async warm(): Promise<void> {
    if (this.#byEngine.has(this.#settings().engine)) return;
    try {
      await this.#current().warm();
    } catch {}
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#byEngine.values(), (sandbox) => sandbox.close()));
  }

  #current(): Sandbox {
    const { engine } = this.#settings();
    const sandbox =
      this.#byEngine.get(engine) ?? createSandbox({ engine, pool: { size: MOST_RUNNING } });
    this.#byEngine.set(engine, sandbox);
    return sandbox;
  }
}
