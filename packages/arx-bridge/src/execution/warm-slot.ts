import { LIMITS } from "../limits.ts";
import { type JitProfile, recordProfile } from "./jit-profile.ts";
import type { Job, JobShape, Launcher, Outcome } from "./launch.ts";
import { Spare } from "./spare.ts";
import { trainingProgram } from "./training.ts";

const IDLE_MS = 10 * 60_000;

/** Keeps one spare process ready for one of the runtime's modes, once that mode has been used. */
export class WarmSlot {
  readonly #launcher: Launcher;
  readonly #closing = new AbortController();
  readonly #chores = new Set<Promise<unknown>>();
  /** Set once a spare has been seen to answer as a cold process does. */
  #profile: JitProfile | undefined;
  #hasTrained = false;
  #next: { gcMaxObjects?: number; spare: Promise<Spare | undefined> } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(launcher: Launcher) {
    this.#launcher = launcher;
  }

  /** Resolves to nothing if the job was not started. */
  async run(job: Job): Promise<Outcome | undefined> {
    const next = this.#next;
    if (!next || next.gcMaxObjects !== job.gcMaxObjects) return undefined;
    this.#next = undefined;
    // One that is still starting has a lead on any that could be started now.
    const spare = await withinDeadline(next.spare, job);
    if (!spare) this.#discard(next.spare);
    return spare?.run(job);
  }

  /** Gets ready, in the background, for another job of this shape. */
  refill({ mode, gcMaxObjects }: JobShape): void {
    const shape = { mode, gcMaxObjects };
    if (this.#closing.signal.aborted) return;
    if (!this.#hasTrained) {
      this.#hasTrained = true;
      void this.#inBackground(() => this.#train(shape));
    }
    const profile = this.#profile;
    if (!profile || (this.#next && this.#next.gcMaxObjects === gcMaxObjects)) return;

    this.#dropSpare();
    const start = () => Spare.start(this.#launcher, shape, profile, this.#closing.signal);
    this.#next = { gcMaxObjects, spare: this.#inBackground(start) };
    this.#idleTimer = setTimeout(() => this.#dropSpare(), IDLE_MS).unref();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#dropSpare();
    await Promise.all(this.#chores);
  }

  /** Not every runtime can read a FIFO, and that must show on our program, never on the user's. */
  async #train(shape: JobShape): Promise<void> {
    const { mode } = shape;
    const { signal } = this.#closing;
    const job = { mode, code: trainingProgram(mode), timeoutMs: LIMITS.timeoutMs.max, signal };
    const { outcome: cold, profile } = await recordProfile(this.#launcher, job);
    const warm = await (await Spare.start(this.#launcher, job, profile, signal))?.run(job);
    const fields = ["exitCode", "stdout", "stderr"] as const;
    if (cold.timedOut || !fields.every((field) => warm?.[field] === cold[field])) return;
    this.#profile = profile;
    this.refill(shape);
  }

  #dropSpare(): void {
    const next = this.#next;
    this.#next = undefined;
    clearTimeout(this.#idleTimer);
    if (next) this.#discard(next.spare);
  }

  #discard(spare: Promise<Spare | undefined>): void {
    void this.#inBackground(async () => (await spare)?.discard());
  }

  /** Starts after the caller has its answer. A failure here costs speed and nothing else. */
  #inBackground<T>(work: () => Promise<T>): Promise<T | undefined> {
    const chore = new Promise((resolve) => setImmediate(resolve))
      .then(work)
      .catch(() => undefined)
      .finally(() => this.#chores.delete(chore));
    this.#chores.add(chore);
    return chore;
  }
}

/** Resolves to nothing if the job is cancelled, or its time passes, first. */
function withinDeadline<T>(
  pending: Promise<T>,
  { timeoutMs, signal }: Job,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const giveUp = () => resolve(undefined);
    const timer = setTimeout(giveUp, timeoutMs);
    signal.addEventListener("abort", giveUp);
    void pending.then(resolve).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    });
  });
}
