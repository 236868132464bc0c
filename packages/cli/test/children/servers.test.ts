import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli, startCli } from "../../../../test/support/cli.ts";
import { everythingServer } from "../../../../test/support/official-servers.ts";
import { isRunning } from "../../../../test/support/processes.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { rawServer, startedPids } from "../../../proxy/test/children/fixtures/servers.ts";

const PATIENT = ["--timeout", "80"];

test("shows what each server offers, a module's functions too", async () => {
  const workspace = useWorkspace({
    "conf/tools.ts": "/** Adds. */ export const add = (a: number, b: number) => a + b;",
    "conf/mcp.json": {
      mcpServers: { everything: everythingServer(), mine: { module: "./tools.ts" } },
    },
  });
  const { code, stdout } = await runCli(workspace, [
    "servers",
    "--config",
    "conf/mcp.json",
    ...PATIENT,
  ]);
  expect(stdout).toMatch(
    /^everything: ready, \d+ tools, \d+ resources, 4 prompts\nmine: ready, 1 tool\n$/,
  );
  expect(code).toBe(0);
});

test("asks the live server, and exits with 1 and the cause when it no longer starts", async () => {
  const workspace = useWorkspace();
  const needs = workspace.write("s3cr3t-t0ken-value", "");
  const env = { API_TOKEN: "s3cr3t-t0ken-value" };
  workspace.write("mcp.json", { mcpServers: { db: { ...rawServer({ needs }), env } } });
  expect((await runCli(workspace, ["servers", ...PATIENT])).code).toBe(0);

  rmSync(needs);
  const { code, stdout, stderr } = await runCli(workspace, ["servers", "--json", ...PATIENT]);
  expect(JSON.parse(stdout).servers).toEqual([
    {
      name: "db",
      state: "failed",
      error: "Its process exited with code 1.",
      stderr: expect.stringMatching(/Error: Missing: .*\[redacted\]/),
    },
  ]);
  expect([code, stderr]).toEqual([1, ""]);
});

test("gives up on a server that never answers", async () => {
  const workspace = useWorkspace({
    "mcp.json": { mcpServers: { mute: rawServer({ gate: "never" }) } },
  });
  const { code, stdout } = await runCli(workspace, ["servers", "--timeout", "0.2"]);
  expect(stdout).toContain("mute: failed\n  It did not answer within 0.2 s.");
  expect(code).toBe(1);
});

test("leaves nothing running when it is interrupted", async () => {
  const workspace = useWorkspace();
  const journal = workspace.path("journal");
  workspace.write("mcp.json", {
    mcpServers: { mute: rawServer({ journal, gate: "never", stubborn: true }) },
  });
  const cli = startCli(workspace, ["servers", ...PATIENT]);
  await expect.poll(() => startedPids(journal)).toHaveLength(1);
  cli.child.kill("SIGINT");
  await expect.poll(() => startedPids(journal).filter(isRunning)).toEqual([]);
});

test.each([
  [[], /mcp\.json does not exist/],
  [["--timeout", "soon"], /number of seconds/],
])("exits with 2 for %j", async (args, message) => {
  const { code, stderr } = await runCli(useWorkspace(), ["servers", ...args]);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
