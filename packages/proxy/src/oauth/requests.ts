import type { FetchLike } from "@modelcontextprotocol/client";

const DEADLINE_MS = 30_000;

/** For requests about signing in, which no call's timeout covers. */
export const fetchWithDeadline: FetchLike = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(DEADLINE_MS) });
