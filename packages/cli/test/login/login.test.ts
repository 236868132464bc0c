import { expect, test } from "vitest";
import { runCli, startCli } from "../../../../test/support/cli.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { startService } from "../../../proxy/test/oauth/service.ts";

async function setUp() {
  const service = await startService();
  const mcpServers = { "my notes": { url: service.url } };
  const workspace = useWorkspace({
    "mcp.json": { mcpServers },
    "browser.mjs": "await fetch(process.argv[2]);",
  });
  return { service, workspace, env: { BROWSER: `"${process.execPath}" browser.mjs` } };
}

test("servers names the command, login opens the browser, and logout forgets", async () => {
  const { workspace, env } = await setUp();
  const state = async () => (await runCli(workspace, ["servers"])).stdout;
  expect(await state()).toContain("mcpkit login 'my notes' --config");

  expect(await runCli(workspace, ["login", "my notes"], { env })).toMatchObject({
    code: 0,
    stdout: "",
    stderr: expect.stringContaining("Signed in to my notes."),
  });
  expect(await state()).toContain("ready");
  expect((await runCli(workspace, ["logout", "my notes"])).stderr).toContain("Signed out");
  expect(await state()).toContain("mcpkit login");
});

test("with a browser that cannot start, the printed address is enough", async () => {
  const { workspace } = await setUp();
  const cli = startCli(workspace, ["login", "my notes"], { env: { BROWSER: "no-such-browser" } });
  await expect.poll(() => cli.output.stderr).toContain("Waiting");
  const page = await fetch(/http:\S+/.exec(cli.output.stderr)[0]);
  expect(await page.text()).toContain("signed in to my notes");
  expect((await cli.exited).code).toBe(0);
});

test("a refused login is a fault", async () => {
  const { service, workspace, env } = await setUp();
  service.authority.refuses = true;
  const { code, stderr } = await runCli(workspace, ["login", "my notes"], { env });
  expect([code, stderr]).toEqual([1, expect.stringContaining("access_denied")]);
});

test.each([
  ["remot", 'Did you mean "remote"?'],
  ["local", "has no login"],
  ["broken", "UNSET is not set"],
])("login %s is wrong usage", async (name, message) => {
  const mcpServers = {
    remote: { url: "http://127.0.0.1/mcp" },
    local: { command: "x" },
    broken: { url: "${UNSET}" },
  };
  const { code, stderr } = await runCli(useWorkspace({ "mcp.json": { mcpServers } }), [
    "login",
    name,
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
