import type { Unsubscribe } from "@mcpkit/core";
import type { Connection } from "./connection/connection.ts";

interface Watch {
  listeners: Set<() => void>;
  subscription: Promise<Unsubscribe>;
}

/** One subscription for each URI, however many listen, kept up across restarts. */
export class ResourceWatches {
  readonly #watches = new Map<string, Watch>();

  get isEmpty(): boolean {
    return this.#watches.size === 0;
  }

  async add(connection: Connection, uri: string, onUpdate: () => void): Promise<Unsubscribe> {
    const watch = this.#watches.get(uri) ?? {
      listeners: new Set(),
      subscription: connection.subscribe(uri),
    };
    this.#watches.set(uri, watch);
    const listener = () => onUpdate();
    watch.listeners.add(listener);

    const remove = () => {
      if (!watch.listeners.delete(listener) || watch.listeners.size > 0) return;
      this.#watches.delete(uri);
      watch.subscription.then((unsubscribe) => unsubscribe()).catch(() => {});
    };
    try {
      await watch.subscription;
      return remove;
    } catch (error) {
      remove();
      throw error;
    }
  }

  /** A server may report a change to a part of the resource that is watched. */
  notify(updated: string): void {
    for (const [uri, { listeners }] of this.#watches) {
      const isWithin = updated.startsWith(uri.endsWith("/") ? uri : `${uri}/`);
      if (updated === uri || isWithin) listeners.forEach((listener) => listener());
    }
  }

  /** Anything may have changed while the server was away, so listeners are told. */
  moveTo(connection: Connection): void {
    for (const [uri, watch] of this.#watches) {
      watch.subscription = connection.subscribe(uri);
      watch.subscription.then(() => this.notify(uri)).catch(() => {});
    }
  }
}
