import { isDeepStrictEqual } from "node:util";
import { messageOf, type ListKind, type Tool } from "@mcpkit/core";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import type { Catalog } from "../child.ts";
import type { ChildClient } from "../connection/client.ts";
import type { Reporter } from "../reporter.ts";
import { NO_TIMEOUT_MS } from "../waiting.ts";
import { EMPTY_CATALOG, LIST_KINDS } from "./changes.ts";

/** At the start, tools are not kept waiting long for the lists that matter less. */
const FIRST_EXTRA_PAGE_MS = 5000;
const PAGE_MS = 60_000;

/** What a connected server offers, kept up to date. */
export class LiveCatalog {
  onChange?: () => void;
  /** Told why a list could not be read again. What was known of it stays. */
  onError?: (error: unknown) => void;

  readonly #client: ChildClient;
  readonly #reporter: Reporter;
  readonly #problems = new Map<ListKind, string>();
  /** Many servers claim to announce changes and never do, so only a notice counts. */
  readonly #announced = new Set<ListKind>();
  readonly #outdated = new Set<ListKind>();
  #catalog = EMPTY_CATALOG;
  #toolsByName = new Map<string, Tool>();
  #reading: Promise<void> = Promise.resolve();
  #queuedReads = 0;

  constructor(client: ChildClient, reporter: Reporter) {
    this.#client = client;
    this.#reporter = reporter;
    for (const kind of LIST_KINDS) {
      client.setNotificationHandler(`notifications/${kind}/list_changed`, () => {
        this.#announced.add(kind);
        void this.refresh([kind]);
      });
    }
  }

  get value(): Catalog {
    return this.#catalog;
  }

  /** Settles when the changes that were announced so far have been read. */
  get pending(): Promise<void> | undefined {
    return this.#queuedReads > 0 ? this.#reading : undefined;
  }

  tool(name: string): Tool | undefined {
    return this.#toolsByName.get(name);
  }

  /** The first reading. It rejects only if the tools cannot be listed. */
  load(): Promise<void> {
    const loading = Promise.all([
      this.#read("tools", NO_TIMEOUT_MS),
      ...(["resources", "prompts"] as const).map((kind) =>
        this.#read(kind, FIRST_EXTRA_PAGE_MS).catch((error: unknown) => {
          const problem = `Its ${kind} could not be listed: ${messageOf(error)}`;
          this.#problems.set(kind, this.#reporter.cause(problem));
        }),
      ),
    ]).then(() => this.#merge({}));
    this.#reading = loading.catch(() => {});
    return loading;
  }

  poll(): void {
    if (this.pending) return;
    const isDue = (kind: ListKind) => !this.#announced.has(kind) || this.#problems.has(kind);
    void this.refresh(LIST_KINDS.filter(isDue));
  }

  /** Reads lists again, after any reading under way, so that a burst of notices costs two. */
  refresh(kinds: readonly ListKind[] = LIST_KINDS): Promise<void> {
    const isQueued = this.#outdated.size > 0;
    for (const kind of kinds) this.#outdated.add(kind);
    if (isQueued || kinds.length === 0) return this.#reading;
    this.#queuedReads++;
    this.#reading = this.#reading.then(async () => {
      const due = [...this.#outdated];
      this.#outdated.clear();
      await Promise.all(due.map((kind) => this.#reread(kind)));
      this.#queuedReads--;
    });
    return this.#reading;
  }

  async #reread(kind: ListKind): Promise<void> {
    try {
      await this.#read(kind, PAGE_MS);
    } catch (error) {
      this.#announced.delete(kind);
      this.onError?.(error);
    }
  }

  async #read(kind: ListKind, timeout: number): Promise<void> {
    const lists = await readList(this.#client, kind, timeout);
    this.#problems.delete(kind);
    if (lists.tools) this.#toolsByName = new Map(lists.tools.map((tool) => [tool.name, tool]));
    this.#merge(lists);
  }

  #merge(lists: Partial<Catalog>): void {
    const { tools, resources, resourceTemplates, prompts } = { ...this.#catalog, ...lists };
    const instructions = this.#client.getInstructions();
    const next: Catalog = {
      tools,
      resources,
      resourceTemplates,
      prompts,
      ...(instructions && { instructions }),
      ...(this.#problems.size > 0 && { problems: [...this.#problems.values()] }),
    };
    if (isDeepStrictEqual(next, this.#catalog)) return;
    this.#catalog = next;
    this.onChange?.();
  }
}

async function readList(
  client: ChildClient,
  kind: ListKind,
  timeout: number,
): Promise<Partial<Catalog>> {
  const options = { timeout, cacheMode: "bypass" } as const;
  const offered = client.getServerCapabilities() ?? {};
  // A server that claims nothing at all has most likely left out its tools by mistake.
  if (kind === "tools" && Object.keys(offered).length === 0) {
    return client.request({ method: "tools/list" }, options).catch(unlessNotOffered);
  }
  if (!offered[kind]) return {};
  if (kind === "tools") return client.listTools(undefined, options).catch(unlessNotOffered);
  if (kind === "prompts") return client.listPrompts(undefined, options).catch(unlessNotOffered);
  const [resources, templates] = await Promise.all([
    client.listResources(undefined, options).catch(unlessNotOffered),
    client.listResourceTemplates(undefined, options).catch(unlessNotOffered),
  ]);
  return { ...resources, ...templates };
}

function unlessNotOffered(error: unknown): Partial<Catalog> {
  if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return {};
  throw error;
}
