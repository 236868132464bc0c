// @utcp/code-mode behind the least server that offers it. It lists its children as it starts.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { openUtcp } from "./utcp.js";

// The library logs on stdout, which belongs to the protocol.
console.log = console.error;
const client = await openUtcp("mcp.json");

serveStdio(() => {
  const server = new McpServer({ name: "utcp", version: "1.0.0" });
  server.registerTool("run", { inputSchema: z.object({ code: z.string() }) }, async ({ code }) => ({
    content: [{ type: "text", text: JSON.stringify(await client.callToolChain(code)) }],
  }));
  return server;
});
