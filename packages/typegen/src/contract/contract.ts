import type { JsonSchema, Prompt, Resource, ResourceTemplate, Tool } from "@mcpkit/core";

/** What a server promises its callers. A file's surface and a live server's lists both fit. */
export interface Contract {
  readonly tools: readonly ContractTool[];
  readonly resources?: readonly Resource[];
  readonly resourceTemplates?: readonly ContractTemplate[];
  readonly prompts?: readonly ContractPrompt[];
  readonly instructions?: string;
}

export interface ContractTool extends Omit<Tool, "inputSchema" | "outputSchema"> {
  inputSchema: object;
  outputSchema?: object;
}

export interface ContractTemplate extends ResourceTemplate {
  /** The types of its variables, where they are known. */
  inputSchema?: JsonSchema;
}

export interface ContractPrompt extends Prompt {
  /** The types of its arguments, where they are known. */
  inputSchema?: JsonSchema;
}
