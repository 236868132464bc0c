import { expect, test } from "vitest";
import { CLI, runCli } from "../../../../test/support/cli.ts";
import { everythingServer } from "../../../../test/support/official-servers.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";

const { command, args } = everythingServer();
const json = JSON.stringify;
const READ_ENV = 'const { PORT, T, DIR } = await e["get-env"](); return [PORT, T, DIR]';

test("a VS Code file saved on Windows gives a real server its values, beside a broken one", async () => {
  const workspace = useWorkspace({
    ".vscode/mcp.json": `\uFEFF{\r\n// mine\r\n"servers": {
      "e": { "type": "stdio", "command": ${json(command)}, "args": ${json(args)},
        "env": { "PORT": 8080, "T": "\${env:T}-\${U:-d}", "DIR": "\${workspaceFolder}" }, },
      "bad": { "command": "\${UNSET}" },\r\n},}`,
  });
  const flags = ["--config", ".vscode/mcp.json"];
  const { stdout } = await runCli(workspace, ["run", "-e", READ_ENV, ...flags], {
    env: { T: "t" },
  });
  expect(stdout).toContain(json(["8080", "t-d", workspace.dir]));
});

test("a tool that Codex's file leaves out cannot be called", async () => {
  const workspace = useWorkspace({
    "config.toml": `[mcp_servers.e]\ncommand = ${json(command)}\nargs = ${json(args)}\nenabled_tools = ["echo"]`,
  });
  const run = (script) => runCli(workspace, ["run", "-e", script, "--config", "config.toml"]);
  expect((await run('return await e.echo({ message: "hi" })')).stdout).toContain("hi");
  const { code, stdout, stderr } = await run(READ_ENV);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining("get-env")]);
});

test("a config that lists the proxy starts no chain, however it is spelt", async () => {
  const mcpServers = {
    plain: { command, args: [CLI, "proxy"] },
    wrapped: { command, args: ["wrapper.mjs"] },
    other: { command, args: [CLI, "proxy", "--config", "other.json"] },
  };
  const workspace = useWorkspace({
    "mcp.json": { mcpServers },
    "other.json": { mcpServers: {} },
    "wrapper.mjs": `process.argv.push("proxy"); await import(${json(`file://${CLI}`)});`,
  });
  const { stdout, stderr } = await runCli(workspace, ["servers", "--json"]);
  expect(stderr).toContain("mcpServers.plain: is this proxy itself, and is skipped");
  expect(JSON.parse(stdout).servers).toMatchObject([
    {
      name: "wrapped",
      state: "failed",
      stderr: expect.stringContaining("lists this proxy itself"),
    },
    { name: "other", state: "ready" },
  ]);
});

test("a misspelt rule refuses the file, with its position", async () => {
  const workspace = useWorkspace({
    "mcp.json": { mcpServers: {}, mcpkit: { policy: { dney: [] } } },
  });
  expect(await runCli(workspace, ["proxy"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/mcp.json:5:7: .*Did you mean "deny"/),
  });
});
