import type { PolicyRules } from "../model.ts";
import type { WrittenEntry } from "../schema.ts";

/** The policy that other clients' tool filters in an entry amount to. It never allows anything. */
export function entryFilters(server: string, entry: WrittenEntry): Partial<PolicyRules> {
  const { tools = {} } = entry;
  const perTool = Array.isArray(tools) ? [] : Object.entries(tools);
  const denied = [
    ...[entry.disabled_tools, entry.disabledTools, entry.excludeTools].flatMap(
      (list) => list ?? [],
    ),
    ...perTool.filter(([, tool]) => tool.enabled === false).map(([name]) => name),
  ];
  const asked = [
    ...(asks(entry.default_tools_approval_mode) ? ["*"] : []),
    ...perTool.filter(([, tool]) => asks(tool.approval_mode)).map(([name]) => name),
  ];
  const { enabled_tools, enabledTools, includeTools, allowedTools } = entry;
  const offered = [enabled_tools, enabledTools, includeTools, allowedTools, tools];
  return {
    deny: denied.map((tool) => `${server}.${tool}`),
    ask: asked.map((tool) => `${server}.${tool}`),
    only: offered.filter((list) => Array.isArray(list)).map((list) => ({ server, tools: list })),
  };
}

/** Codex's approval modes. One that we do not know is taken to be strict. */
function asks(mode: string | undefined): boolean {
  return mode !== undefined && mode !== "auto" && mode !== "approve";
}
