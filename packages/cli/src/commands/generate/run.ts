import type { Tool } from "@mcpkit/core";
import { readSurface, refuseEmpty } from "@mcpkit/typegen";
import { EXIT } from "../../exit-codes.ts";
import { printJson } from "../../output.ts";
import { tellProblems } from "../../surface-problems.ts";
import type { GenerateFlags } from "./command.ts";

export async function generate(file: string, flags: GenerateFlags): Promise<void> {
  const surface = await readSurface(file, flags);
  refuseEmpty(surface, file);
  tellProblems(surface);

  const { resources, resourceTemplates, errors, warnings, rawTypeDebug } = surface;
  const prompts = surface.prompts.map(({ inputSchema: _schema, ...prompt }) => prompt);
  const lists = Object.entries({ resources, resourceTemplates, prompts, errors, warnings });
  printJson({
    tools: surface.tools.map(withObjectOutput),
    ...Object.fromEntries(lists.filter(([, list]) => list.length > 0)),
    rawTypeDebug,
  });
  if (errors.length > 0) process.exitCode = EXIT.fault;
}

/** As `serve` lists it for clients before revision 2026-07-28, which refuse any other root. */
function withObjectOutput(tool: Tool): Tool {
  if (!tool.outputSchema || tool.outputSchema.type === "object") return tool;
  const { $defs, ...result } = tool.outputSchema;
  return {
    ...tool,
    outputSchema: { type: "object", properties: { result }, required: ["result"], $defs },
  };
}
