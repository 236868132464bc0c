import { readFileSync } from "node:fs";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { connect } from "../../../../test/support/clients.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";

test("the entry that init prints serves the starter, from any folder and with no PATH", async () => {
  const workspace = useWorkspace();
  const { code, stdout } = await runCli(workspace, ["init"]);
  expect(code).toBe(0);

  const entry = JSON.parse(stdout).mcpServers.mcpkit;
  const env = { ...workspace.env, PATH: "" };
  const client = await connect(
    "modern",
    new StdioClientTransport({ ...entry, env, cwd: "/", stderr: "ignore" }),
  );
  onTestFinished(client.close);
  const script =
    'return [await local.greet({ name: "Ada" }), await local.summarize({ numbers: [1, 3] })]';
  expect(await client.callText("execute_readonly_code", { code: script })).toContain(
    '["Hello, Ada!",{"count":2,"sum":4,"mean":2}]',
  );
});

test("init overwrites nothing", async () => {
  const workspace = useWorkspace({ "mcp.json": "mine" });
  const first = await runCli(workspace, ["init"]);
  expect(first.stderr).toMatch(/Wrote tools\.ts\nKept mcp\.json.*\nTo mount tools\.ts/);
  workspace.write("tools.ts", "edited");
  expect((await runCli(workspace, ["init"])).code).toBe(0);
  expect(
    ["mcp.json", "tools.ts"].map((name) => readFileSync(workspace.path(name), "utf8")),
  ).toEqual(["mine", "edited"]);
});
