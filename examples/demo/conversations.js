// The same task done two ways through real MCP clients, keeping all the text that a model would
// read or write. No model takes part: the calls are the ones that it would have to make.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const CLI = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));
const SCRIPT = new URL("../scripts/top-customers.ts", import.meta.url);

/** One search for declarations, then one script. */
export async function withCodeMode(config, cacheFolder) {
  const transcript = [];
  const proxy = await connect(transcript, {
    command: process.execPath,
    args: [CLI, "proxy", "--config", config],
    env: { XDG_CACHE_HOME: cacheFolder },
  });
  try {
    await proxy.call("get_tool_definitions", {
      query: "search files, read text file, create entities",
    });
    const code = await readFile(SCRIPT, "utf8");
    const answer = await proxy.call("generate_and_execute_code", { code });
    return { code, answer, transcript };
  } finally {
    await proxy.close();
  }
}

/** Every tool's definition and every file pass through the model. */
export async function withDirectCalls(servers, best) {
  const transcript = [];
  const filesystem = await connect(transcript, servers.filesystem);
  const memory = await connect(transcript, servers.memory);
  try {
    const listing = await filesystem.call("search_files", {
      path: ".",
      pattern: "**/orders-*.json",
    });
    for (const path of listing.split("\n")) await filesystem.call("read_text_file", { path });
    const entities = Object.entries(best).map(([name, total]) => ({
      name,
      entityType: "customer",
      observations: [`Spent ${total} this year`],
    }));
    await memory.call("create_entities", { entities });
    return { transcript };
  } finally {
    await Promise.all([filesystem.close(), memory.close()]);
  }
}

async function connect(transcript, server) {
  const client = new Client({ name: "mcpkit-demo", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  const { tools } = await client.listTools();
  const definitions = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  transcript.push(client.getInstructions() ?? "", JSON.stringify(definitions));

  async function call(name, args) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    const text = content.map((block) => block.text).join("\n");
    if (isError) throw new Error(`${name} failed: ${text}`);
    transcript.push(JSON.stringify({ name, arguments: args }), text);
    return text;
  }
  return { call, close: () => client.close() };
}
