const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/** Many runs may share a signal, and Node warns of a leak past ten listeners, so each gets one. */
export function onAbort(signal: AbortSignal, watcher: () => void): () => void {
  const known = watchers.get(signal);
  const set = known ?? new Set();
  if (!known) {
    watchers.set(signal, set);
    signal.addEventListener("abort", () => set.forEach((notify) => notify()), { once: true });
  }
  set.add(watcher);
  return () => set.delete(watcher);
}
