import { MAX_MESSAGE_LENGTH, summarizeError } from "../values/summarize-error.ts";
import { ask } from "./bridge.ts";
import { captureTrace, formatStack } from "./stacks.ts";
import { encodeForReading } from "./values.ts";

const { stringify } = JSON;

const unhandled = new Map<unknown, unknown>();
let lastThrow: { value: unknown; trace: string } | undefined;

/** Notes where a value is thrown, unless it knows that itself. */
export function throwing<Value>(value: Value): Value {
  const isKnown = value instanceof Error || (lastThrow && lastThrow.value === value);
  if (!isKnown) lastThrow = { value, trace: captureTrace() };
  return value;
}

/** A rejection is only judged when the run ends, since the script may still await the promise. */
export function noteRejection(promise: unknown, reason: unknown, isHandled: boolean): void {
  if (isHandled) unhandled.delete(promise);
  else unhandled.set(promise, reason);
}

export function reportUnhandledRejection(): void {
  for (const reason of unhandled.values()) return fail(reason, true);
}

/** Ends the run with what the script threw. */
export function fail(thrown: unknown, wasUnhandled = false): void {
  let report: string;
  try {
    report = describe(thrown);
  } catch {
    report = '{"name":"Error","message":"The script threw a value that cannot be read"}';
  }
  ask("threw", report, wasUnhandled);
}

function describe(thrown: unknown): string {
  const summary = summarizeError(thrown);
  if (thrown instanceof Error) {
    return stringify({ ...summary, stack: String(thrown.stack).slice(-2 * MAX_MESSAGE_LENGTH) });
  }
  const message = typeof thrown === "string" ? thrown : ask("inspect", encodeForReading(thrown));
  const trace = lastThrow && lastThrow.value === thrown ? lastThrow.trace : "";
  return stringify({
    name: "Error",
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    code: summary.code,
    stack: formatStack({}, trace),
  });
}

/** Runs a callback that nothing can catch the error of. */
export function runDetached(callback: () => unknown): void {
  try {
    callback();
  } catch (thrown) {
    fail(thrown);
  }
}
