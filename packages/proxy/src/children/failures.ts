import { isMcpkitError, McpkitError } from "@mcpkit/core";
import type { Failure, Reporter } from "./reporter.ts";
import type { Explanation, Link } from "./transports/link.ts";

/** A remote server turned a request away, unrun, because it does not know our session. */
export class SessionForgotten extends McpkitError {
  constructor(message: string) {
    super("UNAVAILABLE", message);
  }
}

/** The code of the error that we make up for a request whose stream ended before its answer. */
export const BROKEN_STREAM = -32000;

/** Whether a call failed because the server answered it with a JSON-RPC error. */
export function isErrorAnswer(thrown: unknown): boolean {
  const code = isMcpkitError(thrown) && (thrown.cause as { code?: unknown } | undefined)?.code;
  return typeof code === "number" && code !== BROKEN_STREAM;
}

export function toFailure(
  { kind, cause }: Explanation,
  link: Link | undefined,
  reporter: Reporter,
): Failure {
  const stderr = link?.stderrTail();
  return {
    needsLogin: kind === "needs-login",
    cause: reporter.cause(cause),
    ...(stderr && { stderr }),
  };
}
