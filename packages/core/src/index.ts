// This entry loads no MCP SDK. Serving is in ./server, and child processes are in ./process.
export { isMcpkitError, McpkitError, messageOf, systemCodeOf } from "./errors.ts";
export type { ErrorCode } from "./errors.ts";

export { createCallContext, LOCAL_CALLER } from "./provider/context.ts";
export type { AskOptions, CallContext, Caller } from "./provider/context.ts";
export { ListChanges } from "./provider/list-changes.ts";
export type {
  ListKind,
  Provider,
  ProviderInfo,
  ToolArguments,
  Unsubscribe,
} from "./provider/provider.ts";
export { errorResult, textOf, textResult, toText } from "./provider/results.ts";

export { defineTool, isRawResult, rawResult } from "./registry/define-tool.ts";
export type { DefinedTool, DefineToolOptions, RawResult } from "./registry/define-tool.ts";
export { createRegistry, unknownName } from "./registry/registry.ts";
export type { CreateRegistryOptions, Registry } from "./registry/registry.ts";
export type { ToolSchema } from "./registry/tool-schema.ts";

export { isRecord, resolveRef } from "./schema/json-schema.ts";
export type { JsonSchema, JsonSchemaTypeName, Subschema } from "./schema/json-schema.ts";
export { entriesOf, itemsOf, listOf } from "./schema/keywords.ts";
export { formatPath, formatProblems } from "./schema/problems.ts";
export type { Problem } from "./schema/problems.ts";
export { createValidator, describeUnknownProperty } from "./schema/validator.ts";
export type { Validator } from "./schema/validator.ts";

export { abbreviate, cutText, keepHead, keepTail } from "./text/bounded-text.ts";
export type { BoundedText } from "./text/bounded-text.ts";
export { didYouMean, nearest } from "./text/nearest.ts";
export { shellWord } from "./text/shell-word.ts";

export { readCache, writeCache } from "./files/cache.ts";
export { cachePath, dataPath } from "./files/folders.ts";
export { decodeUserText, readUserText } from "./files/read-text.ts";
export { VERSION } from "./files/version.ts";
export { writeAtomic } from "./files/write-atomic.ts";
export type { WriteAtomicOptions } from "./files/write-atomic.ts";

// The protocol's types that providers speak, so that their authors need not depend on the SDK.
export type {
  CallToolResult,
  ClientCapabilities,
  CompleteRequestParams,
  CompleteResult,
  ContentBlock,
  CreateMessageRequestParams,
  CreateMessageResultWithTools,
  ElicitRequestFormParams,
  ElicitRequestParams,
  ElicitResult,
  GetPromptResult,
  LoggingLevel,
  Progress,
  Prompt,
  PromptMessage,
  ReadResourceResult,
  Resource,
  ResourceTemplateType as ResourceTemplate,
  Root,
  Tool,
  ToolAnnotations,
} from "@modelcontextprotocol/server";
