import type { JsonSchema, Prompt, Resource, ResourceTemplate, Tool } from "@mcpkit/core";

/** What a server promises its callers. A live server's lists fit, and a file's surface holds one. */
export interface Contract {
  readonly tools: readonly ContractTool[];
  readonly resources?: readonly ContractResource[];
  readonly resourceTemplates?: readonly ContractTemplate[];
  readonly prompts?: readonly ContractPrompt[];
  readonly instructions?: string;
}

export interface ContractTool extends Omit<Tool, "inputSchema" | "outputSchema"> {
  inputSchema: object;
  outputSchema?: object;
}

export interface ContractResource extends Resource {
  /** The type of its content, where it is known. */
  outputSchema?: JsonSchema;
}

export interface ContractTemplate extends ResourceTemplate, Pick<ContractResource, "outputSchema"> {
  /** The types of its variables, where they are known. */
  inputSchema?: JsonSchema;
}

export interface ContractPrompt extends Prompt {
  /** The types of its arguments, where they are known. */
  inputSchema?: JsonSchema;
}
