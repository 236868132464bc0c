import { CONSOLE_METHODS } from "../../protocol.ts";
import { ValueLimitError } from "../../values/format.ts";
import { ask } from "../bridge.ts";
import { limits } from "../run-limits.ts";
import { captureTrace } from "../stacks.ts";
import { encodeForReading } from "../values.ts";

// A value's text can be longer than what is printed of it.
const ENCODING_ALLOWANCE = 4;
const SPARE_LENGTH = 1024 * 1024;

export const console: object = Object.fromEntries(
  CONSOLE_METHODS.map((method) => [method, (...args: unknown[]) => write(method, args)]),
);

function write(method: string, args: unknown[]): void {
  try {
    ask("log", method, encodeForReading(args, limits.logBytes * ENCODING_ALLOWANCE + SPARE_LENGTH));
  } catch (error) {
    const isTooLong = error instanceof ValueLimitError && error.message.includes("size");
    if (!isTooLong) throw error;
    ask("breach", "logBytes", captureTrace());
  }
}
