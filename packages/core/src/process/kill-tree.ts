import { spawnSync } from "node:child_process";

/** Windows has no process groups; there a tree is found through its parents. */
export const HAS_PROCESS_GROUPS: boolean = process.platform !== "win32";

/** Signals a process that leads its own group, and all that it started. Returns whether any was left. */
export function signalTree(pid: number, signal: "SIGTERM" | "SIGKILL"): boolean {
  if (!HAS_PROCESS_GROUPS) {
    const args = ["/pid", String(pid), "/T", "/F"];
    return spawnSync("taskkill", args, { stdio: "ignore", windowsHide: true }).status === 0;
  }
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

const liveTrees = new Set<number>();

/** Makes sure that a tree does not outlive this process. Returns the function that forgets it. */
export function killOnExit(pid: number): () => void {
  if (liveTrees.size === 0) process.once("exit", killLiveTrees);
  liveTrees.add(pid);
  return () => {
    liveTrees.delete(pid);
    if (liveTrees.size === 0) process.off("exit", killLiveTrees);
  };
}

function killLiveTrees(): void {
  for (const pid of liveTrees) signalTree(pid, "SIGKILL");
}
