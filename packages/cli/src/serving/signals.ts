import type { Serving } from "@mcpkit/core/server";
import { tell } from "../output.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A wrapper such as npx passes on a signal that its whole group has already had. */
const ECHO_MS = 250;
const QUIET_DRAIN_MS = 1000;

/** The first signal lets calls in flight finish, the second fails them, and the third waits for nothing. */
export function stopOnSignals(current: () => Serving | undefined): void {
  let count = 0;

  function stop(): void {
    const serving = current();
    count += 1;
    if (!serving || count > 2) process.exit();
    // The end of input counts as the first: an MCP client follows it with SIGTERM, and two
    // seconds later with SIGKILL, which would orphan our children.
    if (serving.closing) return void serving.close(0);

    const notice = "Waiting for calls in flight. Send the signal again to stop now.";
    const timer = setTimeout(tell, QUIET_DRAIN_MS, notice);
    void serving.close().finally(() => clearTimeout(timer));
  }

  for (const signal of STOP_SIGNALS) {
    let lastAt = -Infinity;
    process.on(signal, () => {
      if (performance.now() - lastAt < ECHO_MS) return;
      lastAt = performance.now();
      stop();
    });
  }
}
