export { change, isBreaking } from "./change.ts";
export type { Change, ChangeKind, SchemaChange, Severity } from "./change.ts";
export type {
  Contract,
  ContractPrompt,
  ContractResource,
  ContractTemplate,
  ContractTool,
} from "./contract.ts";
export { diffContracts, diffServers } from "./diff/diff-contracts.ts";
export { diffSchemas } from "./diff/diff-schemas.ts";
export type { Direction } from "./diff/comparison.ts";
export { fromMcpGen } from "./mcp-gen/from-mcp-gen.ts";
export type { McpGenTool } from "./mcp-gen/from-mcp-gen.ts";
export { readSourceHints } from "./mcp-gen/source-hints.ts";
export type { SourceHints } from "./mcp-gen/source-hints.ts";
export { parseSnapshot } from "./snapshot/parse.ts";
export { serializeSnapshot } from "./snapshot/serialize.ts";
export type { Servers, Snapshot, StoredSnapshot } from "./snapshot/snapshot.ts";
