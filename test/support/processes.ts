import { readFileSync } from "node:fs";

/** A process that has ended but that nobody has reaped, as happens in containers, is not running. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
