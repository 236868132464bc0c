import type { ErrorSummary } from "../protocol.ts";

const MAX_NAME_LENGTH = 200;
export const MAX_MESSAGE_LENGTH = 100_000;

/** The name, message and code of anything thrown: never its stack, its cause or its other fields. */
export function summarizeError(thrown: unknown): ErrorSummary {
  const { name, message, code } = Object(thrown) as Record<string, unknown>;
  const isPrimitive = Object(thrown) !== thrown;
  const fallback = isPrimitive ? String(thrown) : "An object that is not an error was thrown";
  return {
    name: typeof name === "string" ? name.slice(0, MAX_NAME_LENGTH) : "Error",
    message: (typeof message === "string" ? message : fallback).slice(0, MAX_MESSAGE_LENGTH),
    code: isCode(code) ? code : undefined,
  };
}

function isCode(code: unknown): code is string | number {
  return typeof code === "number" || (typeof code === "string" && code.length <= MAX_NAME_LENGTH);
}
