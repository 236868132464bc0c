import type { Tool } from "@modelcontextprotocol/server";
import type { CallContext, Caller } from "../provider/context.ts";
import type { ListKind, Provider, Unsubscribe } from "../provider/provider.ts";
import { CallRunner } from "./calls/call-runner.ts";
import type { ServeOptions } from "./options.ts";

/** A provider being served: all that its clients have in common, whatever carries them. */
export class Service {
  readonly provider: Provider;
  readonly calls: CallRunner;
  readonly onError: (error: unknown) => void;
  readonly #listeners = new Set<(kind: ListKind) => void>();
  readonly #changed = new Set<ListKind>();
  #outputSchemas = new Map<Caller, Map<string, Tool["outputSchema"]>>();
  readonly #unsubscribe: Unsubscribe | undefined;

  constructor(provider: Provider, options: ServeOptions) {
    this.provider = provider;
    this.calls = new CallRunner(options);
    this.onError = options.onError ?? (() => {});
    this.#unsubscribe = provider.onListChanged?.((kind) => this.#noteChange(kind));
  }

  async listTools(context: CallContext): Promise<Tool[]> {
    // A change during the listing replaces this map, so a stale list is not kept.
    const byCaller = this.#outputSchemas;
    const tools = await this.provider.listTools(context);
    byCaller.set(context.caller, new Map(tools.map((tool) => [tool.name, tool.outputSchema])));
    return tools;
  }

  /** Never rejects: the tool has already run, and its result must not be lost. */
  async outputSchemaOf(name: string, context: CallContext): Promise<Tool["outputSchema"]> {
    const known = this.#outputSchemas.get(context.caller);
    if (known?.has(name)) return known.get(name);
    const tools = await this.listTools(context).catch(() => []);
    return tools.find((tool) => tool.name === name)?.outputSchema;
  }

  /** Changes made in one go are announced once. */
  onListChanged(listener: (kind: ListKind) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#unsubscribe?.();
    this.calls.abortAll();
  }

  #noteChange(kind: ListKind): void {
    if (kind === "tools") this.#outputSchemas = new Map();
    if (this.#changed.has(kind)) return;
    this.#changed.add(kind);
    queueMicrotask(() => {
      this.#changed.delete(kind);
      for (const listener of this.#listeners) listener(kind);
    });
  }
}
