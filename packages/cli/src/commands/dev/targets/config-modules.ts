import type { ServerEntry } from "@mcpkit/proxy/config";
import type { Surface } from "@mcpkit/typegen";
import { ModuleSources } from "./module-sources.ts";

interface Followed {
  key: string;
  sources: ModuleSources;
}

/** Follows the source files of a config's `module` entries. */
export class ConfigModules {
  readonly #followed = new Map<string, Followed>();
  readonly #onRead: () => void;
  readonly #onSave: (server: string) => void;

  constructor(onRead: () => void, onSave: (server: string) => void) {
    this.#onRead = onRead;
    this.#onSave = onSave;
  }

  surfaceOf(server: string): Surface | undefined {
    return this.#followed.get(server)?.sources.surface;
  }

  update(entries: readonly ServerEntry[]): void {
    const modules = entries.filter((entry) => entry.kind === "module");
    const keys = new Map(
      modules.map((entry) => [entry.name, `${entry.module}\0${entry.tsconfig}`]),
    );
    for (const [name, { key, sources }] of this.#followed) {
      if (keys.get(name) === key) continue;
      sources.close();
      this.#followed.delete(name);
    }
    for (const { name, module, tsconfig } of modules) {
      if (this.#followed.has(name)) continue;
      // The server meets the same fault as it starts, and its status shows it.
      const read = () => sources.read().catch(() => {});
      const onSave = () => void read().then(() => this.#onSave(name));
      const sources: ModuleSources = new ModuleSources(module, tsconfig, onSave);
      this.#followed.set(name, { key: keys.get(name) ?? "", sources });
      void read().then(this.#onRead);
    }
  }
}
