import type { ArxResult } from "../result.ts";
import { formatArx } from "../source/format.ts";
import { requireWithinSize } from "./request.ts";

/** The formatter's answer in the shape of the runtime's. It is never cut: a part would be lost code. */
export function formatSource(source: string): ArxResult {
  requireWithinSize([source]);
  const startedAt = performance.now();
  const { code, fault } = formatArx(source);
  return {
    success: !fault,
    exitCode: fault ? 1 : 0,
    signal: null,
    timedOut: false,
    stdout: code,
    stderr: "",
    truncated: false,
    durationMs: Math.round(performance.now() - startedAt),
    diagnostics: fault ? [fault] : [],
  };
}
