import type { ListKind, Unsubscribe } from "./provider.ts";

/** Those who listen through a provider's `onListChanged`. */
export class ListChanges {
  readonly #listeners = new Set<(kind: ListKind) => void>();

  readonly listen = (listener: (kind: ListKind) => void): Unsubscribe => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly announce = (kind: ListKind): void => {
    for (const listener of this.#listeners) listener(kind);
  };

  /** Drops every listener. */
  clear(): void {
    this.#listeners.clear();
  }
}
