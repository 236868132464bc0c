import type { CompiledScript } from "../compile/compile.ts";
import { limitError, type RunError } from "../outcome.ts";
import type { ErrorSummary, RunnerMessage, RunRequest, RunServices } from "../protocol.ts";
import { checkSize } from "../values/check-size.ts";
import { encode } from "../values/encode.ts";
import { NODE_BASE64 } from "../values/node-base64.ts";
import { summarizeError } from "../values/summarize-error.ts";
import { explainAbsent, explainThrown, explainUnhandled, placed } from "./explain.ts";
import { Log } from "./log.ts";
import { inspectEncoded } from "./services/console.ts";
import { Timers } from "./timers.ts";
import { printFrames, scriptFrames, type Frame, type TraceReader } from "./traces.ts";

export interface RunContext {
  request: RunRequest;
  script: CompiledScript;
  traces: TraceReader;
  send: (message: RunnerMessage) => void;
}

export interface RunListener {
  onTimer: (id: number) => void;
  onFailure: (error: RunError) => void;
}

/** How long timers may go on after a script has given its result. */
const LINGER_MS = 1000;
const NO_VALUE = encode(undefined, { maxLength: Infinity, base64: NODE_BASE64 });

/** What a script has begun and what it has given, as the guest reports it. The guest is not trusted. */
export class RunState {
  readonly timers: Timers;
  /** The encoded result, once there is one. */
  value: string | undefined;
  readonly #context: RunContext;
  readonly #fail: RunListener["onFailure"];
  /** The place of each host call that is in flight. */
  readonly #calls = new Map<number, Frame[]>();
  readonly #startedAt = performance.now();
  #lastCall: Frame[] = [];
  #callsMade = 0;
  #lingerUntil = 0;

  constructor(context: RunContext, listener: RunListener) {
    this.#context = context;
    this.#fail = listener.onFailure;
    this.timers = new Timers(listener.onTimer);
  }

  get oldestCall(): Frame[] {
    return this.#calls.values().next().value ?? [];
  }

  get expectsEvents(): boolean {
    if (this.#calls.size > 0) return true;
    if (this.value === undefined) return this.timers.size > 0;
    return this.timers.hasDueBy(this.#lingerUntil, this.value === NO_VALUE);
  }

  noteAnswer(id: number): void {
    this.#calls.delete(id);
    this.#linger();
  }

  createServices(): RunServices {
    const { request, traces, send } = this.#context;
    const { limits } = request;
    const log = new Log({
      limits,
      write: (text) => send({ type: "log", text }),
      onFull: this.#fail,
    });
    return {
      call: (id, target, name, args, trace) =>
        this.#call(Number(id), Number(target), String(name as unknown), args, trace),
      setTimer: (id, delayMs, repeats) => this.timers.set(id, delayMs, repeats),
      clearTimer: (id) => this.timers.clear(id),
      log: (method, args) => log.call(method, args),
      inspect: inspectEncoded,
      frames: (trace) => printFrames(traces.frames(trace)),
      absent: (name) => explainAbsent(name, request),
      returned: (value) => {
        this.value = checkSize(value, limits.valueBytes);
        this.#linger();
      },
      threw: (thrown, wasUnhandled) => this.#threw(thrown, wasUnhandled),
      breach: (limit, trace) => this.#fail(placed(limitError(limits, limit), traces.frames(trace))),
    };
  }

  /** Work that nothing awaits may finish, but a forgotten timeout must not cost the result. */
  #linger(): void {
    const now = performance.now();
    const left = this.#startedAt + this.#context.request.limits.timeoutMs - now;
    this.#lingerUntil = now + Math.min(LINGER_MS, left / 2);
  }

  #call(id: number, target: number, name: string, args: string, trace: string | undefined): void {
    const { request, traces, send } = this.#context;
    const { limits } = request;
    // The guest keeps to these limits itself, unless a script has tampered with it.
    const isOver =
      ++this.#callsMade > limits.hostCalls || this.#calls.size >= limits.concurrentHostCalls;
    if (isOver || this.#calls.has(id)) return this.#fail(limitError(limits, "hostCalls"));
    checkSize(name, limits.valueBytes);
    checkSize(args, limits.valueBytes);
    if (trace !== undefined) this.#lastCall = traces.frames(trace);
    send({ type: "call", id, target, name, args, line: this.#lastCall[0]?.line });
    this.#calls.set(id, this.#lastCall);
  }

  #threw(json: string, wasUnhandled: boolean): void {
    const { stack = "", ...thrown } = JSON.parse(json) as ErrorSummary & { stack?: string };
    const summary = summarizeError(thrown);
    // A message may quote another error's stack.
    const frames = scriptFrames(stack.replace(`: ${summary.message}\n`, "\n"));
    this.#fail((wasUnhandled ? explainUnhandled : explainThrown)(summary, frames, this.#context));
  }
}
