import { isDeepStrictEqual } from "node:util";
import type { JsonSchema, ToolAnnotations } from "@mcpkit/core";
import { change, type ChangeKind, type SchemaChange } from "../change.ts";
import type { ContractPrompt, ContractTool } from "../contract.ts";
import { diffSchemas } from "./diff-schemas.ts";

interface Worded {
  title?: string;
  description?: string;
}

export function diffWording(kind: ChangeKind, noun: string, before: Worded, after: Worded) {
  return (["description", "title"] as const)
    .filter((field) => (before[field] ?? "") !== (after[field] ?? ""))
    .map((field) => change(kind, `${noun} ${field} changed`));
}

export async function diffTool(before: ContractTool, after: ContractTool): Promise<SchemaChange[]> {
  const worded = (tool: ContractTool) => ({
    ...tool,
    title: tool.title ?? tool.annotations?.title,
  });
  const needsTask = (tool: ContractTool) => tool.execution?.taskSupport === "required";
  return [
    ...diffWording("tool-description-changed", "tool", worded(before), worded(after)),
    ...diffHints(before.annotations, after.annotations),
    ...(needsTask(after) && !needsTask(before)
      ? [change("task-required", "the tool can now be called only as a task")]
      : []),
    ...(await diffSchemas(
      before.inputSchema as JsonSchema,
      after.inputSchema as JsonSchema,
      "input",
    )),
    ...(await diffOutput(before.outputSchema as JsonSchema, after.outputSchema as JsonSchema)),
  ];
}

export async function diffOutput(before?: JsonSchema, after?: JsonSchema): Promise<SchemaChange[]> {
  if (!before) return after ? [change("return-type-changed", "the output now has a schema")] : [];
  if (after) return diffSchemas(before, after, "output");
  return [change("output-schema-removed", "the output no longer has a schema")];
}

/** With the protocol's defaults, so that stating a default changes nothing. */
function hintsOf(annotations: ToolAnnotations = {}) {
  const readOnlyHint = annotations.readOnlyHint === true;
  return {
    readOnlyHint,
    destructiveHint: !readOnlyHint && annotations.destructiveHint !== false,
    idempotentHint: readOnlyHint || annotations.idempotentHint === true,
    openWorldHint: annotations.openWorldHint !== false,
  };
}

function diffHints(before?: ToolAnnotations, after?: ToolAnnotations): SchemaChange[] {
  const [was, is] = [hintsOf(before), hintsOf(after)];
  if (was.readOnlyHint && !is.readOnlyHint) {
    return [change("read-only-removed", "the tool is no longer read-only")];
  }
  const hints = Object.keys(is) as (keyof typeof is)[];
  const changed = hints
    .filter((hint) => was[hint] !== is[hint])
    .map((hint) => `${hint} is now ${is[hint]}`);
  return changed.length > 0 ? [change("annotation-changed", changed.join(", "))] : [];
}

export async function diffPrompt(before: ContractPrompt, after: ContractPrompt) {
  const isTyped = before.inputSchema && after.inputSchema;
  const schemaOf = (prompt: ContractPrompt) =>
    (isTyped && prompt.inputSchema) || argumentsOf(prompt);
  return [
    ...diffWording("prompt-description-changed", "prompt", before, after),
    ...(await diffTextArguments(schemaOf(before), schemaOf(after))),
  ];
}

function argumentsOf({ arguments: list = [] }: ContractPrompt): JsonSchema {
  return {
    type: "object",
    properties: Object.fromEntries(
      list.map(({ name, description = "" }) => [name, { type: "string", description }]),
    ),
    required: list.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** The arguments of prompts and templates travel as text, so a plain string takes any that were sent. */
export function diffTextArguments(before: JsonSchema, after: JsonSchema): Promise<SchemaChange[]> {
  const properties = Object.entries(before.properties ?? {}).map(([name, was]) => {
    const {
      description: _text,
      default: _value,
      ...rules
    } = Object(after.properties?.[name]) as JsonSchema;
    const { type, description } = Object(was) as JsonSchema;
    const isText = type !== "string" && isDeepStrictEqual(rules, { type: "string" });
    return [name, isText ? { type: "string", description } : was];
  });
  return diffSchemas({ ...before, properties: Object.fromEntries(properties) }, after, "input");
}
