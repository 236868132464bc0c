import { availableParallelism } from "node:os";
import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers";

const AWAKE_MS = 0.2;
/** On one core, the thread that is waited for could not run meanwhile. */
const HAS_SPARE_CORE = availableParallelism() > 1;

let until: number | undefined;

/**
 * Keeps this thread's event loop turning for a moment, when a reply is likely to come at once.
 * Waking a thread that has gone to sleep takes longer than a quick host call does.
 */
export function stayAwake(): void {
  if (!HAS_SPARE_CORE) return;
  if (until === undefined) setImmediate(turn);
  until = performance.now() + AWAKE_MS;
}

function turn(): void {
  if (performance.now() < (until ?? 0)) setImmediate(turn);
  else until = undefined;
}
