import { CONSOLE_METHODS } from "../../protocol.ts";
import { ValueTooLargeError } from "../../values/format.ts";
import { summarizeError } from "../../values/summarize-error.ts";
import { ask } from "../bridge.ts";
import { limits } from "../run-limits.ts";
import { captureTrace } from "../stacks.ts";
import { encodeForReading } from "../values.ts";

// A value's text can be longer than what is printed of it.
const SPARE_LENGTH = 4 * 1024 * 1024;

export const console: object = Object.fromEntries(
  CONSOLE_METHODS.map((method) => [method, (...args: unknown[]) => write(method, args)]),
);

/** As in Node, a value that is hard to print does not make the call throw. */
function write(method: string, args: unknown[]): void {
  if (method === "assert" && args[0]) return;
  let text: string;
  try {
    text = encodeForReading(args, limits.logBytes + SPARE_LENGTH);
  } catch (error) {
    if (error instanceof ValueTooLargeError) return ask("breach", "logBytes", captureTrace());
    text = encodeForReading([`[Cannot print this value: ${summarizeError(error).message}]`]);
  }
  ask("log", method, text);
}
