// All that the page and its server tell each other beyond MCP. The page imports these types.
import type {
  CallToolResult,
  JsonSchema,
  Problem,
  Prompt,
  Resource,
  ResourceTemplate,
  Tool,
} from "@mcpkit/core";
import type { SurfaceError } from "@mcpkit/typegen";

export interface PlaygroundState {
  /** As it was typed. */
  file: string;
  hasScripts: boolean;
  /** Why the last save of a config could not be used. */
  error?: string;
  warnings: readonly string[];
  servers: ServerView[];
  /** Absent when there is no snapshot. */
  contract?: ContractView;
  lastLoad?: { count: number; durationMs: number };
}

export interface ServerView {
  name: string;
  state: "idle" | "starting" | "ready" | "failed" | "needs-login";
  error?: string;
  stderr?: string;
  /** The path at which it speaks MCP. */
  endpoint: string;
  canRestart: boolean;
  tools: readonly Tool[];
  resources: readonly Resource[];
  /** A module also knows the types of the arguments that travel as text. */
  resourceTemplates: readonly (ResourceTemplate & { inputSchema?: JsonSchema })[];
  prompts: readonly (Prompt & { inputSchema?: JsonSchema })[];
  leftOut: readonly SurfaceError[];
  warnings: readonly string[];
}

export interface ContractView {
  snapshot: string;
  breaking: string[];
  /** Why it could not be compared. */
  error?: string;
}

/** What `/events` streams. */
export interface FeedEvents {
  state: PlaygroundState;
  output: string;
}

/** The tools at `/mcp?control`, which do the page's own chores. */
export interface ControlTools {
  validate(args: { schema: JsonSchema; value: unknown }): Problem[];
  restart(args: { server: string }): null;
  run_script(args: { code: string; timeoutMs: number }): ScriptReport;
  complete(args: { code: string; position: number }): Completion[];
  describe(args: { code: string; position: number }): Description | null;
  diagnose(args: { code: string }): Diagnostic[];
}

export interface ScriptReport {
  /** What the model would receive. */
  result: CallToolResult;
  calls: TimelineCall[];
  callCount: number;
}

/** While a script runs, these also arrive as log messages from the logger `timeline`. */
export interface TimelineCall {
  id: number;
  label: string;
  startMs: number;
  /** Absent until it has ended. */
  durationMs?: number;
  failed: boolean;
  /** Both are cut to a length that is worth reading. */
  args: string;
  answer?: string;
}

export interface Completion {
  label: string;
  kind: string;
  /** Lower is likelier. */
  rank: number;
  /** Where the text that it replaces starts, if that is not the start of the word. */
  from?: number;
}

export interface Description {
  signature: string;
  documentation: string;
}

export interface Diagnostic {
  from: number;
  to: number;
  message: string;
}
