import { McpkitError } from "@mcpkit/core";
import type { Surface, SurfaceError } from "@mcpkit/typegen";
import {
  type Change,
  change,
  diffContracts,
  diffServers,
  fromMcpGen,
  readSourceHints,
  type Servers,
  type Snapshot,
  type StoredSnapshot,
} from "@mcpkit/typegen/contract";
import { type BaselineOptions, snapshotPathOf, updateCommand } from "./baseline.ts";

export interface CurrentConfig {
  kind: "config";
  servers: Servers;
  /** The functions of its modules that do not convert. */
  errors: (SurfaceError & { server: string })[];
}

/** What a target offers now: a file's surface, or the contracts of a config's servers. */
export type Current = { kind: "server"; surface: Surface } | CurrentConfig;

export function isConfigFile(target: string): boolean {
  return !/\.[cm]?[jt]sx?$/i.test(target);
}

export function snapshotOf(current: Current): Snapshot {
  return current.kind === "server"
    ? { kind: "server", contract: current.surface.contract }
    : { kind: "config", servers: current.servers };
}

export function toolNamesOf(current: Current): string[] {
  if (current.kind === "server") return current.surface.tools.map(({ name }) => name).sort();
  return Object.entries(current.servers)
    .flatMap(([server, { tools }]) => tools.map(({ name }) => `${server}.${name}`))
    .sort();
}

/** Every change from a snapshot to what the target offers now, the breaking ones first. */
export async function compare(
  baseline: StoredSnapshot,
  current: Current,
  target: string,
  options: BaselineOptions = {},
): Promise<Change[]> {
  if (baseline.kind === "config" && current.kind === "config") {
    const failures = current.errors.map(({ server, function: name, message }) => ({
      server,
      tool: name === null ? server : `${server}.${name}`,
      ...change("conversion-failed", message),
    }));
    return [...failures, ...(await diffServers(baseline.servers, current.servers))];
  }
  if (baseline.kind === "config" || current.kind === "config") {
    const source = baseline.kind === "config" ? "a config" : "a TypeScript file";
    const cause = `${snapshotPathOf(target, options)} is the snapshot of ${source}, which ${target} is not.`;
    throw new McpkitError("BAD_INPUT", `${cause} To replace it: ${updateCommand(target, options)}`);
  }

  const surface = current.surface;
  // mcp-gen recorded no more than clients are told.
  const [before, after] =
    baseline.kind === "server"
      ? [baseline.contract, surface.contract]
      : [
          fromMcpGen(baseline.tools, surface, await readSourceHints(target, options.tsconfig)),
          surface,
        ];
  const failures = surface.errors.map((error): Change => {
    // mcp-gen left such a function out of its snapshot, and passed.
    const wasLeftOut =
      baseline.kind === "mcp-gen" && !baseline.tools.some(({ name }) => name === error.function);
    const kind = wasLeftOut ? "function-left-out" : "conversion-failed";
    return { tool: error.function ?? "", ...change(kind, error.message) };
  });
  return [
    ...failures.filter(({ severity }) => severity === "BREAKING"),
    ...(await diffContracts(before, after)),
    ...failures.filter(({ severity }) => severity !== "BREAKING"),
  ];
}
