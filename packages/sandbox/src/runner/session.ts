import { randomFillSync } from "node:crypto";
import type { CompiledScript } from "../compile/compile.ts";
import { limitError, runError, type RunError } from "../outcome.ts";
import type {
  ErrorSummary,
  GuestEvent,
  GuestSetup,
  RunnerMessage,
  RunRequest,
  RunServices,
} from "../protocol.ts";
import { tooLarge } from "../values/encode.ts";
import { summarizeError } from "../values/summarize-error.ts";
import { createBridge } from "./bridge.ts";
import { explainAbsent, explainThrown, placed } from "./explain.ts";
import { Log } from "./log.ts";
import { RealmError, type Engine, type Realm } from "./realm.ts";
import { inspectEncoded } from "./services/console.ts";
import { Timers } from "./timers.ts";
import { printFrames, scriptFrames, TraceReader, type Frame } from "./traces.ts";

type Ending = Extract<RunnerMessage, { type: "returned" | "failed" }>;

export interface SessionOptions {
  request: RunRequest;
  script: CompiledScript;
  positions: Engine["positions"];
  send(message: RunnerMessage): void;
}

/** How long timers may go on after a script has given its result. */
const LINGER_MS = 1000;
const NO_VALUE = '![["value",[1]],["undefined"]]';

/** One run, from the runner's side: it feeds the guest its events and decides when the run is over. */
export class Session {
  readonly #options: SessionOptions;
  readonly #traces: TraceReader;
  readonly #timers = new Timers((id) => this.deliver("timer", id));
  /** The place of each host call that is in flight. */
  readonly #calls = new Map<number, Frame[]>();
  readonly #startedAt = performance.now();
  #events: [GuestEvent, number, string][] = [];
  #wake: (() => void) | undefined;
  #realm: Realm | undefined;
  #callsMade = 0;
  #value: string | undefined;
  #lingerUntil = 0;
  #error: RunError | undefined;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#traces = new TraceReader(options.script, options.positions);
  }

  deliver(event: GuestEvent, id: number, text = ""): void {
    this.#events.push([event, id, text]);
    this.#wake?.();
  }

  /** Ends the run with the host's error, at the oldest call that the script was waiting for. */
  stop(error: RunError): void {
    this.#fail(placed(error, this.#calls.values().next().value ?? []));
  }

  async run(realm: Realm): Promise<Ending> {
    this.#realm = realm;
    try {
      if (!this.#error) await this.#drive(realm);
    } catch (thrown) {
      const error = this.#explainCut(thrown);
      this.#error ??= error;
    }
    const dropped = this.#timers.size;
    this.#timers.clearAll();

    if (this.#error) return { type: "failed", error: this.#error };
    if (this.#value === undefined) {
      const message = "The script waits for a promise that can never settle: nothing is pending.";
      return { type: "failed", error: runError("STALLED", message) };
    }
    if (dropped > 0) {
      const text = `[The script ended with ${dropped} pending timer(s), which were cancelled.]`;
      this.#options.send({ type: "log", text });
    }
    return { type: "returned", value: this.#value };
  }

  async #drive(realm: Realm): Promise<void> {
    const { globals, limits } = this.#options.request;
    const setup: GuestSetup = { limits, seed: [...randomFillSync(new Int32Array(4))] };
    const bridge = createBridge(this.#createServices(), () => !this.#error);
    const { code } = this.#options.script;
    await realm.start({ code, globals, setup: JSON.stringify(setup) }, bridge);

    while (!this.#error && (this.#events.length > 0 || this.#expectsEvents())) {
      if (this.#events.length === 0) await new Promise<void>((wake) => (this.#wake = wake));
      const events = this.#events;
      this.#events = [];
      for (const [event, id, text] of events) {
        if (this.#error) return;
        if (event !== "timer" && this.#calls.delete(id)) this.#linger();
        await realm.deliver(event, id, text);
      }
    }
    if (!this.#error) await realm.deliver("close", 0, "");
  }

  #expectsEvents(): boolean {
    if (this.#calls.size > 0) return true;
    if (this.#value === undefined) return this.#timers.size > 0;
    return this.#timers.hasDueBy(this.#lingerUntil, this.#value === NO_VALUE);
  }

  /** Work that nothing awaits may finish, but a forgotten timeout must not cost the result. */
  #linger(): void {
    const now = performance.now();
    const left = this.#startedAt + this.#options.request.limits.timeoutMs - now;
    this.#lingerUntil = now + Math.min(LINGER_MS, left / 2);
  }

  #fail(error: RunError): void {
    this.#error ??= error;
    this.#realm?.interrupt();
    this.#wake?.();
  }

  #checkSize(text: string): string {
    const { valueBytes } = this.#options.request.limits;
    if (Buffer.byteLength(text) > valueBytes) throw tooLarge(valueBytes);
    return text;
  }

  #createServices(): RunServices {
    const { request } = this.#options;
    const log = new Log({
      maxBytes: request.limits.logBytes,
      write: (text) => this.#options.send({ type: "log", text }),
      onFull: (entryLimit) => {
        const message = `The console output passed the limit of ${entryLimit} log entries. Log less.`;
        this.#fail(
          entryLimit ? runError("LOG_LIMIT", message) : limitError(request.limits, "logBytes"),
        );
      },
    });
    return {
      call: (id, target, name, args, trace) => this.#call(id, target, name, args, trace),
      setTimer: (id, delayMs, repeats) => this.#timers.set(id, delayMs, repeats),
      clearTimer: (id) => this.#timers.clear(id),
      log: (method, args) => log.call(method, args),
      inspect: inspectEncoded,
      frames: (trace) => printFrames(this.#traces.frames(trace)),
      absent: (name) => explainAbsent(name, request),
      returned: (value) => {
        this.#value = this.#checkSize(value);
        this.#linger();
      },
      threw: (json, wasUnhandled) => {
        const { stack, ...thrown } = JSON.parse(json) as ErrorSummary & { stack?: string };
        const frames = scriptFrames(stack?.replace(thrown.message, "") ?? "");
        this.#fail(this.#explainThrown(thrown, frames, wasUnhandled));
      },
      breach: (limit, trace) =>
        this.#fail(placed(limitError(request.limits, limit), this.#traces.frames(trace))),
    };
  }

  #call(id: number, target: number, name: string, args: string, trace: string): void {
    const { limits } = this.#options.request;
    const frames = this.#traces.frames(trace);
    // The guest keeps to these limits itself, unless a script has tampered with it.
    const isOver =
      ++this.#callsMade > limits.hostCalls || this.#calls.size >= limits.concurrentHostCalls;
    if (isOver || this.#calls.has(id)) return this.#fail(limitError(limits, "hostCalls"));
    const line = frames[0]?.line;
    this.#options.send({ type: "call", id, target, name, args: this.#checkSize(args), line });
    this.#calls.set(id, frames);
  }

  #explainThrown(thrown: unknown, frames: Frame[], wasUnhandled: boolean): RunError {
    const error = explainThrown(summarizeError(thrown), frames, this.#options);
    if (!wasUnhandled || error.code !== "RUNTIME_ERROR") return error;
    const message = `A promise that nothing awaited was rejected: ${error.message}`;
    return placed({ ...error, ...runError("UNHANDLED_REJECTION", message, error.name) }, frames);
  }

  /** The error for a run that the engine, and not the guest, cut short. */
  #explainCut(cut: unknown): RunError {
    if (!(cut instanceof RealmError)) {
      return runError("CRASHED", `The engine failed: ${summarizeError(cut).message}`);
    }
    const frames = [...this.#traces.frames(cut.trace), ...scriptFrames(cut.trace)];
    switch (cut.kind) {
      case "syntax":
        return placed(runError("SYNTAX_ERROR", cut.message, "SyntaxError"), frames);
      case "memory":
        return placed(limitError(this.#options.request.limits, "memoryBytes"), frames);
      case "interrupted":
        return placed(runError("ABORTED", cut.message), frames);
      default:
        return this.#explainThrown(cut, frames, cut.kind === "rejection");
    }
  }
}
