import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { repeatServers } from "./repeat-servers.js";
import { tokensOf } from "./tokens.js";

const CLI = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));
const REPLAY_SERVER = fileURLToPath(new URL("replay-server.js", import.meta.url));
const MAX_TRIES = 120;

/** What a client of `mcpkit proxy` gets before its first call: the tool list and instructions. */
export async function measureUpFront(catalogs) {
  const servers = repeatServers(catalogs, { servers: 14, tools: 600 });
  const dir = await mkdtemp(join(tmpdir(), "mcpkit-bench-"));
  try {
    await writeConfig(dir, servers);
    // The first run fills the catalog cache, so the second says all that it can about the servers.
    await withProxy(dir, (client) => waitForServers(client, servers));
    const text = await withProxy(dir, async (client) => {
      const { tools } = await client.listTools();
      return JSON.stringify(tools) + (client.getInstructions() ?? "");
    });
    const tools = servers.flatMap((server) => server.tools).length;
    return { servers: servers.length, tools, tokens: tokensOf(text) };
  } finally {
    await rm(dir, { recursive: true, maxRetries: 5 });
  }
}

async function writeConfig(dir, servers) {
  const mcpServers = {};
  for (const [index, { name, tools }] of servers.entries()) {
    const file = join(dir, `${index}.json`);
    await writeFile(file, JSON.stringify(tools));
    mcpServers[name] = { command: process.execPath, args: [REPLAY_SERVER, file] };
  }
  await writeFile(join(dir, "mcp.json"), JSON.stringify({ mcpServers }));
}

async function withProxy(dir, use) {
  const env = { HOME: dir, XDG_CACHE_HOME: join(dir, "cache"), XDG_DATA_HOME: join(dir, "data") };
  const launch = { command: process.execPath, args: [CLI, "proxy"], cwd: dir, env };
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...launch, stderr: "ignore" }));
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

async function waitForServers(client, servers) {
  let listing = "";
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { content } = await client.callTool({ name: "list_servers", arguments: {} });
    listing = content[0].text;
    if (listing.match(/\b(?:ready|idle)\b/g)?.length >= servers.length) return;
    if (/\bfailed\b/.test(listing)) break;
    await sleep(500);
  }
  throw new Error(`Not every replayed server started:\n${listing}`);
}
