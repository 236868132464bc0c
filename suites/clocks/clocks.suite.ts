// Waits in real time, past the 60 s at which the SDK's requests give up. All run at once.
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { rawServer, sdkServer } from "../../packages/proxy/test/children/fixtures/servers.ts";
import { connectStdio } from "../../test/support/clients.ts";
import { createWorkspace } from "../../test/support/workspace.ts";

async function useProxy(onTestFinished, kind, mcpServers, options = {}) {
  const workspace = createWorkspace({
    "mcp.json": { mcpServers, mcpkit: { policy: { allow: ["*"] } } },
  });
  const client = await connectStdio(kind, workspace, ["proxy"], options);
  onTestFinished(async () => {
    await client.close();
    workspace.remove();
  });
  const run = (code: string, timeout?: number) =>
    client.callText("generate_and_execute_code", { code, timeout });
  return { workspace, client, run };
}

test.concurrent("a 70 s tool completes under a 120 s timeout", async ({
  expect,
  onTestFinished,
}) => {
  const { run } = await useProxy(onTestFinished, "v1", { raw: rawServer() });
  const code = `return (await raw.record({ id: "slow", ms: 70000 })).id.toUpperCase()`;
  expect(await run(code, 120_000)).toMatch(/^=== Result ===\n"?SLOW"?$/);
});

test.concurrent("a child that sleeps 40 s joins later", async ({ expect, onTestFinished }) => {
  const servers = { quick: rawServer(), slow: rawServer({ gate: "go" }) };
  const { workspace, client, run } = await useProxy(onTestFinished, "modern", servers);
  expect(await run("return await quick.echo({ a: 1 })")).toContain('{"a":1}');
  expect(await client.callText("get_tool_definitions")).toMatch(/slow.*starting|starting.*slow/is);
  await sleep(40_000);
  workspace.write("go", "");
  await expect.poll(() => client.callText("list_servers")).toContain("slow: ready");
  expect(await run("return await slow.echo({ a: 2 })")).toContain('{"a":2}');
});

test.concurrent.for(["v1", "modern"])(
  "a person at a %s client answers after 61 s",
  async (kind, { expect, onTestFinished }) => {
    const elicit = () => sleep(61_000, { action: "accept", content: { name: "Ada" } });
    const servers = { legacy: rawServer(), modern: sdkServer("modern") };
    const { run } = await useProxy(onTestFinished, kind, servers, { elicit });
    const code = `
    await Promise.all([legacy.pid(), modern.era()]);
    const asked = [legacy.ask_after({ file: ".", message: "Who?" }), modern.elicit({ message: "Who?" })];
    return (await Promise.all(asked)).map(({ content }) => content.name);`;
    expect(await run(code)).toContain('["Ada","Ada"]');
  },
);
