import type { Caller } from "@mcpkit/core";
import type { Fleet } from "../children/child.ts";
import type { Settings } from "../config/model.ts";
import type { Policy } from "../policy/policy.ts";
import { createShapeStore, type ShapeStore } from "../shapes/index.ts";
import { type Api, createApiSource } from "./api.ts";
import { HeldResults } from "./output/held-results.ts";
import { SandboxHost } from "./script/sandbox-host.ts";

/** What code mode is built on. The functions give what holds now, since the config may be edited. */
export interface Sources {
  fleet: Fleet;
  policy: () => Policy;
  settings: () => Settings;
}

/** What all of a proxy's scripts and definitions share. */
export interface Services extends Sources {
  api: (caller: Caller) => Api;
  shapes: ShapeStore;
  held: HeldResults;
  sandbox: SandboxHost;
  close(): Promise<void>;
}

export function createServices(sources: Sources): Services {
  const shapes = createShapeStore();
  const held = new HeldResults();
  const sandbox = new SandboxHost(() => sources.settings().sandbox);
  return {
    ...sources,
    api: createApiSource(sources.fleet, sources.policy),
    shapes,
    held,
    sandbox,
    async close() {
      held.clear();
      await Promise.all([sandbox.close(), shapes.flush()]);
    },
  };
}
