import type { Progress } from "@mcpkit/core";

/**
 * A client expects one rising number for its call, while each of a script's calls counts from
 * zero. Returns a function that makes the reporter for one inner call; the client sees their sum.
 */
export function sumProgress(report: (update: Progress) => void): () => (update: Progress) => void {
  const sum = { progress: 0, total: 0, callsWithoutTotal: 0 };

  function count({ progress, total }: Progress, sign: 1 | -1): void {
    sum.progress += sign * progress;
    if (total === undefined) sum.callsWithoutTotal += sign;
    else sum.total += sign * total;
  }

  return () => {
    let last: Progress | undefined;
    return (update) => {
      if (last) count(last, -1);
      count(update, 1);
      last = update;
      const total = sum.callsWithoutTotal === 0 ? sum.total : undefined;
      report({ progress: sum.progress, total, message: update.message });
    };
  };
}
