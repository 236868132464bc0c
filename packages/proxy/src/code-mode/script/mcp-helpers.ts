import type { Caller, ReadResourceResult } from "@mcpkit/core";
import { hostFunction, jsonText } from "@mcpkit/sandbox";
import type { Services } from "../services.ts";
import { dataOf } from "./result-data.ts";
import type { ToolCalls } from "./tool-calls.ts";

/** The `mcp` global: resources, and results that were too large to show. */
export function bindHelpers(
  services: Services,
  caller: Caller,
  calls: ToolCalls,
): Record<string, unknown> {
  const childOf = (name: unknown) => services.api(caller).server(String(name)).child;
  return {
    held: (handle: unknown) => jsonText(services.held.read(caller, String(handle))),
    listResources: hostFunction((call, server: unknown) =>
      childOf(server).listResources(calls.contextFor(call)),
    ),
    readResource: hostFunction(async (call, server: unknown, uri: unknown) =>
      resourceData(await childOf(server).readResource(String(uri), calls.contextFor(call))),
    ),
  };
}

/** One text is read as a tool's text is; anything else stays the list of contents. */
function resourceData({ contents }: ReadResourceResult): unknown {
  const [only] = contents;
  if (contents.length !== 1 || !only || !("text" in only)) return contents;
  return dataOf({ content: [{ type: "text", text: only.text }] }).value;
}
