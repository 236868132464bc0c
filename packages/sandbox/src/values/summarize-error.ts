import type { ErrorSummary } from "../protocol.ts";

/** The name, message and code of anything thrown: never its stack, its cause or its other fields. */
export function summarizeError(thrown: unknown): ErrorSummary {
  const { name, message, code } = Object(thrown) as Record<string, unknown>;
  const isPrimitive = Object(thrown) !== thrown;
  const fallback = isPrimitive ? String(thrown) : "An object that is not an error was thrown";
  return {
    name: typeof name === "string" ? name : "Error",
    message: typeof message === "string" ? message : fallback,
    code: typeof code === "string" || typeof code === "number" ? code : undefined,
  };
}
