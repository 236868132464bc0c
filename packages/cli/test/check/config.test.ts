import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { everythingServer, filesystemServer } from "../../../../test/support/official-servers.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";

const SERVER = fileURLToPath(new URL("fixtures/listed-server.js", import.meta.url));
const SNAPSHOT = "mcp.json.mcp-snapshot.json";
const tool = { name: "read", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } };

const check = (workspace, ...args) => runCli(workspace, ["check", "mcp.json", ...args]);
const snapshotOf = (workspace) => readFileSync(workspace.path(SNAPSHOT), "utf8");

function serving(lists, env = {}) {
  const workspace = useWorkspace({ "lists.json": lists });
  const args = [SERVER, workspace.path("lists.json")];
  const files = { command: process.execPath, args, env: { DATA: workspace.path("data"), ...env } };
  workspace.write("mcp.json", { mcpServers: { files } });
  return workspace;
}

test("real servers and a module pass against their own snapshot", async () => {
  const mcpServers = {
    all: everythingServer(),
    files: filesystemServer("."),
    mine: { module: "./tools.ts" },
  };
  const workspace = useWorkspace({
    "mcp.json": { mcpServers },
    "tools.ts": "export const one = () => 1;",
  });
  const { tools } = JSON.parse((await check(workspace, "--update")).stdout);
  expect(tools).toEqual(expect.arrayContaining(["all.echo", "files.read_file", "mine.one"]));
  expect(JSON.parse((await check(workspace, "--fail-on", "notice")).stdout).changes).toEqual([]);
});

test("a module's new function that does not convert fails, and keeps the old snapshot", async () => {
  const source = "export const one = () => 1;";
  const mcpServers = { mine: { module: "./tools.ts" } };
  const workspace = useWorkspace({ "mcp.json": { mcpServers }, "tools.ts": source });
  await check(workspace, "--update");
  const snapshot = snapshotOf(workspace);
  const added = "export const two = () => 2; export const watch = (run: () => void) => run();";
  workspace.write("tools.ts", `${source}\n${added}`);

  const { code, stdout } = await check(workspace);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).changes).toMatchObject([
    { server: "mine", tool: "mine.watch", kind: "conversion-failed" },
    { server: "mine", tool: "mine.two", kind: "tool-added" },
  ]);
  expect(await check(workspace, "--update")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("watch is left out"),
  });
  expect(snapshotOf(workspace)).toBe(snapshot);
});

test("a server that changes under an unchanged config is caught", async () => {
  const workspace = serving({ tools: [tool] });
  await check(workspace, "--update");
  workspace.write("lists.json", { tools: [{ ...tool, annotations: {} }] });
  const { code, stdout } = await check(workspace);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).changes).toMatchObject([
    { server: "files", tool: "files.read", kind: "read-only-removed" },
  ]);
});

test.each([
  ["does not start", "not JSON"],
  ["cannot give one list", { tools: [tool], broken: "prompts/list" }],
])("a server that %s is exit 2, and the snapshot stays", async (_name, lists) => {
  const workspace = serving({ tools: [tool], prompts: [{ name: "ask" }] });
  await check(workspace, "--update");
  const written = snapshotOf(workspace);
  workspace.write("lists.json", lists);
  for (const args of [[], ["--update"]]) {
    expect(await check(workspace, ...args)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("files"),
    });
  }
  expect(snapshotOf(workspace)).toBe(written);
});

test("a snapshot holds no secret and no machine path", async () => {
  const lists = {
    tools: [{ ...tool, description: "Reads $DATA and $STORE with $API_TOKEN." }],
    resources: [{ name: "notes", uri: "file://$DATA/notes.txt" }],
  };
  const one = serving(lists, { API_TOKEN: "dummy-token-one", STORE: "/srv/one" });
  const other = serving(lists, { API_TOKEN: "dummy-token-two", STORE: "/mnt/two" });
  await Promise.all([check(one, "--update"), check(other, "--update")]);
  expect(snapshotOf(one)).toContain("Reads ${workspaceFolder}/data and ${path} with [redacted].");
  expect(snapshotOf(one)).toBe(snapshotOf(other));
});
