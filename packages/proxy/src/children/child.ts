import type {
  CallContext,
  Caller,
  ListKind,
  Prompt,
  Provider,
  Resource,
  ResourceTemplate,
  Root,
  Tool,
  Unsubscribe,
} from "@mcpkit/core";
import type { ServerEntry } from "../config/model.ts";

/** All that a server offers. A change makes a new object, so a catalog can key a WeakMap. */
export interface Catalog {
  readonly tools: readonly Tool[];
  readonly resources: readonly Resource[];
  readonly resourceTemplates: readonly ResourceTemplate[];
  readonly prompts: readonly Prompt[];
  readonly instructions?: string;
  /** Why part of what the server offers is missing here. Absent when all of it was read. */
  readonly problems?: readonly string[];
}

export interface ChildStatus {
  name: string;
  /** `idle`: its catalog is known from the cache, and it starts on first use. */
  state: "idle" | "starting" | "ready" | "failed" | "needs-login";
  /** The cause of a failure and its fix. Holds no secret. */
  error?: string;
  /** The last lines that a failed process wrote. Holds no secret. */
  stderr?: string;
  /** The roots that it was given. */
  roots?: Root[];
}

/** The context of a call that runs against a clock. */
export interface TimedContext extends CallContext {
  /** Stops the clock until a question is answered, whichever call it was put to. */
  pauseClock?: <T>(answer: Promise<T>) => Promise<T>;
}

/**
 * One configured server, as a provider. Each caller has its own connection unless the entry is
 * shared. A call starts the server if need be, is never sent twice, and ends only by its signal.
 */
export interface Child extends Required<Omit<Provider, "close">> {
  readonly name: string;
  /** Names this entry's files in the cache, and changes when the entry does. Holds no secret. */
  readonly fingerprint: string;
  status(caller: Caller): ChildStatus;
  /** The catalog, if it is known without waiting. */
  knownCatalog(caller: Caller): Catalog | undefined;
  /** The known catalog; else waits for the server, and rejects with why it cannot start. */
  catalog(context: CallContext): Promise<Catalog>;
  /**
   * The catalog of this caller's own connection, never the cache, so it starts the server if need
   * be. With `refresh` the server is asked for its tools again.
   */
  liveCatalog(context: CallContext, options?: { refresh?: boolean }): Promise<Catalog>;
}

/** The configured servers. */
export interface Fleet {
  /** In the order of the config file. */
  children(): readonly Child[];
  get(name: string): Child | undefined;
  /** Reads the cached catalogs, which are otherwise read on first use. It starts no server. */
  recall(): Promise<void>;
  /**
   * Waits until each named child (all by default) has a known catalog or has failed, but only for
   * a bounded time from its start, so a server that never answers does not slow every request.
   */
  settle(context: CallContext, names?: readonly string[]): Promise<void>;
  /** Fires when any child's list changes, and when children come or go. */
  onListChanged(listener: (kind: ListKind) => void): Unsubscribe;
  /** Starts, stops and restarts only the children whose entries changed. */
  update(entries: readonly ServerEntry[]): Promise<void>;
  /** Ends every connection and process tree. */
  close(): Promise<void>;
}
