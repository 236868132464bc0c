import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startHttpCli } from "../../../../test/support/cli.ts";
import { connectHttp, connectStdio } from "../../../../test/support/clients.ts";
import { createWorkspace } from "../../../../test/support/workspace.ts";

const PROXY = ["proxy", "--passthrough"];

function child(era) {
  const script = fileURLToPath(new URL(`../fixtures/asking-${era}.js`, import.meta.url));
  return { command: process.execPath, args: [script], roots: true };
}

const answering = {
  elicit: ({ message }) => (message === "first" ? { action: "decline" } : { action: "cancel" }),
  sample: () => ({ role: "assistant", model: "m", content: { type: "text", text: "sampled" } }),
  roots: [{ uri: "file:///work" }],
  logLevel: "warning",
};

describe.each([
  ["v1", "stdio"],
  ["v1", "http"],
  ["modern", "stdio"],
  ["modern", "http"],
])("a %s parent on %s", (kind, transport) => {
  let client;
  let server;
  const workspace = createWorkspace({
    "mcp.json": {
      mcpServers: { legacy: child("legacy"), modern: child("modern") },
      mcpkit: { policy: { allow: ["*"] } },
    },
  });

  beforeAll(async () => {
    if (transport === "http") server = await startHttpCli(workspace, [...PROXY, "--http"]);
    client = await (server
      ? connectHttp(kind, server.url, answering)
      : connectStdio(kind, workspace, PROXY, answering));
  });
  afterAll(async () => {
    await client?.close();
    await server?.stop();
    workspace.remove();
  });

  describe.each(["legacy", "modern"])("over a %s child", (era) => {
    const counts = async () => JSON.parse(await client.callText(`${era}__counts`));

    test("answers its questions, and the call runs once", async () => {
      expect(await client.callText(`${era}__interview`)).toBe(
        "decline cancel sampled file:///work",
      );
      expect(await counts()).toMatchObject({ runs: 1 });
    });

    test("gets its progress and logs, and cancels its call", async () => {
      client.notifications.length = 0;
      const controller = new AbortController();
      const updates = [];
      const options = { signal: controller.signal, onprogress: (update) => updates.push(update) };
      const call = client.callTool(`${era}__work`, {}, options);

      await expect.poll(() => updates).toContainEqual({ progress: 1, total: 2 });
      await expect
        .poll(() => client.received("notifications/message"))
        .toMatchObject([{ level: "error", data: "loud" }]);
      controller.abort("enough");
      await expect(call).rejects.toThrow("enough");
      await expect.poll(counts).toMatchObject({ cancelled: 1 });
    });
  });
});
