import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { measureDeclarations } from "../../../../bench/catalogs/declarations.js";
import * as official from "../../../../test/support/official-servers.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";

async function listTools(name: string, entry) {
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...entry, stderr: "ignore" }));
  try {
    return { name, tools: (await client.listTools()).tools };
  } finally {
    await client.close();
  }
}

test("the official servers' declarations compile, lose nothing and fit the token budget", async () => {
  const workspace = useWorkspace();
  const servers = await Promise.all([
    listTools("filesystem", official.filesystemServer(workspace.dir)),
    listTools("memory", official.memoryServer(workspace.path("memory.jsonl"))),
    listTools("everything", official.everythingServer()),
  ]);
  const { errors, losses, facts, total } = await measureDeclarations(servers);
  expect({ errors, losses }).toEqual({ errors: "", losses: [] });
  expect(facts).toBeGreaterThan(300);
  expect(total.ratio).toBeLessThanOrEqual(0.65);
});
