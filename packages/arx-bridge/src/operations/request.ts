import { McpkitError } from "@mcpkit/core";
import { LIMITS } from "../limits.ts";

export interface CallOptions {
  /** From 100 to 60,000. Default: 10,000. Time spent waiting for a turn does not count. */
  timeoutMs?: number;
  /** Kills the program, and rejects with `CANCELLED`. */
  signal?: AbortSignal;
}

/** The options of a call, checked and completed. */
export type Deadline = Required<CallOptions>;

export function requireInteger(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const message = `${name} must be a whole number from ${min} to ${max}, not ${value}.`;
  throw new McpkitError("INVALID_ARGUMENTS", message);
}

export function requireWithinSize(texts: string[]): void {
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  if (bytes <= LIMITS.inputBytes) return;
  const message = `The source, its files and its input come to ${bytes} bytes, and the limit is ${LIMITS.inputBytes}. Send less.`;
  throw new McpkitError("LIMIT_EXCEEDED", message);
}

/** The runtime drops a byte order mark, so positions are counted without it. */
export function withoutBom(code: string): string {
  return code.replace(/^\uFEFF/, "");
}
