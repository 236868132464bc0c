import { McpServer, type Server, type Tool } from "@modelcontextprotocol/server";

/**
 * Has the SDK's handler compare a call's `Mcp-Param-*` headers with its arguments, since a gateway
 * may have routed or permitted the call by them. The handler does so only for an `McpServer`.
 */
export function checkingParamHeaders(server: Server, tool: Tool | undefined): Server | McpServer {
  const schema = tool?.inputSchema;
  if (!schema || !JSON.stringify(schema).includes('"x-mcp-header"')) return server;
  const shell = new McpServer({ name: "unused", version: "0" });
  return Object.assign(shell, { server, toolInputSchemaJson: () => schema });
}

export function hasParamHeaders(headers: object): boolean {
  return Object.keys(headers).some((name) => name.startsWith("mcp-param-"));
}
