// Makes `error.stack` read as in Node, with the script's own lines and no others.
import type { EngineName } from "../protocol.ts";
import { defineHidden } from "../values/decode.ts";
import { ask } from "./bridge.ts";

const NativeError = Error;
const { apply } = Reflect;
const FRAMES_KEPT = 16;

let traceOf: (error: Error) => string;

/** The engine's own text for the current stack. Cheap: nothing is mapped until it is needed. */
export function captureTrace(): string {
  return traceOf(new NativeError());
}

export function formatStack(error: unknown, trace: string): string {
  return NativeError.prototype.toString.call(error) + ask("frames", trace);
}

export function installStacks(engine: EngineName): void {
  Error.stackTraceLimit = FRAMES_KEPT;
  if (engine === "v8") installOnV8();
  else installOnQuickJs();
}

function installOnV8(): void {
  let wantsTrace = false;
  Error.prepareStackTrace = (error, sites) => {
    const trace = sites.map((site) => `at ${String(site as unknown)}`).join("\n");
    return wantsTrace ? trace : formatStack(error, trace);
  };
  traceOf = (error) => {
    wantsTrace = true;
    try {
      return String(error.stack);
    } finally {
      wantsTrace = false;
    }
  };
}

// Its `prepareStackTrace` runs as an error is made, when an overflowed stack has no room for it.
function installOnQuickJs(): void {
  const native: { get?: unknown } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
  const readTrace = native.get as () => unknown;
  traceOf = (error) => {
    const trace: unknown = apply(readTrace, error, []);
    return typeof trace === "string" ? trace : "";
  };
  Object.defineProperty(Error.prototype, "stack", {
    get(this: Error) {
      return formatStack(this, withoutConstructors(traceOf(this), this));
    },
    set(this: Error, stack: unknown) {
      defineHidden(this, "stack", stack);
    },
  });
  Error.captureStackTrace = (target) => {
    if (target instanceof NativeError) return;
    defineHidden(target, "stack", formatStack(target, captureTrace()));
  };
}

/** An error of a script's own class comes from its `new`, and not from the class's constructor. */
function withoutConstructors(trace: string, error: Error): string {
  const starts: string[] = [];
  let prototype: unknown = Object.getPrototypeOf(error);
  for (; prototype instanceof NativeError; prototype = Object.getPrototypeOf(prototype)) {
    starts.push(`    at ${prototype.constructor.name} (`);
  }
  const frames = trace.split("\n");
  const first = frames.findIndex((frame) => !starts.some((start) => frame.startsWith(start)));
  return frames.slice(first).join("\n");
}
