import { readFileSync } from "node:fs";

function statusBytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024;
}

export const residentBytes = (pid) => statusBytes(pid, "VmRSS");

export const peakBytes = (pid) => statusBytes(pid, "VmHWM");

/** For work that is done in helper processes: the sum of the peaks of those that are alive. */
export function peakBytesWithChildren(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + peakBytesWithChildren(child), peakBytes(pid));
}
