import type { Contract } from "../contract.ts";
import type { McpGenTool } from "../mcp-gen/from-mcp-gen.ts";

export const SNAPSHOT_SCHEMA = "mcpkit/contract";
export const SNAPSHOT_VERSION = 1;

/** Contracts by the name of their server. */
export type Servers = Readonly<Record<string, Contract>>;

/** The contract of one file or server, or those of all the servers in a config. */
export type Snapshot =
  | { kind: "server"; contract: Contract }
  | { kind: "config"; servers: Servers };

/** What a snapshot file can hold. `fromMcpGen` makes a contract of the last kind. */
export type StoredSnapshot = Snapshot | { kind: "mcp-gen"; tools: McpGenTool[] };
