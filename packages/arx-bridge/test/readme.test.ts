import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { useWorkspace } from "../../../test/support/workspace.ts";
import { folderVariables, NEWEST, writeReplay } from "./support/runtimes.ts";

const cwd = join(import.meta.dirname, "..");
const readme = readFileSync(join(cwd, "README.md"), "utf8");
const [library, server] = Array.from(readme.matchAll(/```js\n(.*?)```/gs), (match) => match[1]);

function runExample(code: string, input = "") {
  const workspace = useWorkspace();
  const ARX_NODE_PATH = writeReplay(workspace, NEWEST);
  const env = { ...workspace.env, ...folderVariables(workspace), ARX_NODE_PATH };
  const args = ["--input-type=module", "-e", code];
  return execFileSync(process.execPath, args, { cwd, env, input, encoding: "utf8" });
}

it("has a library example that runs (on a replay)", () => {
  expect(runExample(library)).toBe("hello\n\n");
});

it("has a server example that answers", () => {
  const clientInfo = { name: "test", version: "1" };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo };
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  expect(JSON.parse(runExample(server, `${request}\n`)).result.serverInfo.name).toBe("mcpkit-arx");
});
