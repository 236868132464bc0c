import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { entry, resolve } from "./support.ts";

test.each([
  { command: "mcpkit", args: ["proxy"] },
  { command: "npx -y mcpkit@latest proxy --passthrough" },
  { command: "cmd", args: ["/c", "mcpkit.cmd", "proxy", "-c", "mcp.json"] },
  { command: "sh", args: ["-c", "exec mcpkit proxy --config './mcp.json'"] },
  { command: "node", args: ["/x/bin.js", "proxy", "--config=${workspaceFolder}/mcp.json"] },
  { command: ["pnpm", "dlx", "@mcpkit/cli", "proxy"] },
  { command: "x", args: ["proxy"], cwd: "sub", env: { MCP_CONFIG_PATH: "../mcp.json" } },
])("%j is skipped with a note", (self) => {
  expect(resolve({ mcpServers: { self } })).toMatchObject({
    servers: [],
    notes: [expect.stringContaining("is this proxy itself")],
  });
});

test("so is a symlink to the config", () => {
  const { path } = useWorkspace({ "mcp.json": "" });
  symlinkSync(path("mcp.json"), path("link.json"));
  const self = { command: "mcpkit", args: ["proxy", "--config", "link.json"] };
  expect(entry(self, {}, path("mcp.json"))).toBeUndefined();
});

test.each([
  { command: "mcpkit", args: ["proxy", "--config", "other.json"] },
  { command: "mcpkit", args: ["proxy"], cwd: "other" },
  { command: "mcpkit", args: ["serve", "--stdio"] },
  { command: "other-tool", args: ["proxy"] },
])("%j is another server", (written) => {
  expect(entry(written).kind).toBe("stdio");
});

test("a loop that no command line shows ends at the first repeat", () => {
  const wrapper = { command: "./start.sh" };
  const inFirst = entry(wrapper, {}, "/a/mcp.json").env;
  const inSecond = entry(wrapper, inFirst, "/b/mcp.json").env;
  expect(() => entry(wrapper, inSecond, "/a/mcp.json")).toThrow("lists this proxy itself");
});
