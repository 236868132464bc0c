// A hand-written SDK 2.x server. On HTTP it keeps legacy clients' sessions, which is its faster way.
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { SMALL_TOOLS } from "./small-tools.js";

function createServer() {
  const server = new McpServer({ name: "hand-written", version: "1.0.0" });
  for (const { name, description, parameters, execute } of SMALL_TOOLS) {
    server.registerTool(name, { description, inputSchema: parameters }, async (args) => ({
      content: [{ type: "text", text: await execute(args) }],
    }));
  }
  return server;
}

async function serveHttp() {
  const http = await import("node:http");
  const adapter = await import("@modelcontextprotocol/node");
  const serveModern = adapter.toNodeHandler(createMcpHandler(createServer));
  const sessions = new Map();

  async function openSession() {
    const id = crypto.randomUUID();
    const options = { sessionIdGenerator: () => id };
    sessions.set(id, new adapter.NodeStreamableHTTPServerTransport(options));
    await createServer().connect(sessions.get(id));
    return sessions.get(id);
  }

  async function serve(request, response) {
    if (request.headers["mcp-method"]) return serveModern(request, response);
    const session = sessions.get(request.headers["mcp-session-id"]) ?? (await openSession());
    await session.handleRequest(request, response);
  }

  const listener = http.createServer((request, response) => void serve(request, response));
  listener.listen(0, "127.0.0.1", () => {
    console.error(`http://127.0.0.1:${listener.address().port}/mcp`);
  });
}

if (process.argv.includes("--http")) await serveHttp();
else (await import("@modelcontextprotocol/server/stdio")).serveStdio(createServer);
