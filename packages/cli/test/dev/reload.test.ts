import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { isRunning } from "../../../../test/support/processes.ts";
import { useDev } from "./support.ts";

const TOOLS = `
  import { word } from "./lib/deep/word.ts";
  export const say = () => word;
  export const pid = () => process.pid;
  export const crash = (): string => process.exit(7);
  export function wait(): Promise<string> { console.log("now waiting"); return new Promise(() => {}); }
  export function spin(): string { console.log("spinning"); for (;;); }`;
const wordIs = (word: string) => `export const word: string = "${word}";`;
const FILES = { "tools.ts": TOOLS, "lib/deep/word.ts": wordIs("one") };

test("a save of any imported file, however it is made, replaces the process", async () => {
  const { workspace, connect, server, stop } = await useDev(FILES);
  const client = await connect();
  const say = () => client.callText("say");
  const first = Number(await client.callText("pid"));

  workspace.write("lib/deep/word.ts", wordIs("two"));
  await expect.poll(say).toBe("two");
  expect(isRunning(first)).toBe(false);

  renameSync(
    workspace.write("lib/deep/word.tmp", wordIs("renamed")),
    workspace.path("lib/deep/word.ts"),
  );
  await expect.poll(say).toBe("renamed");

  for (let save = 0; save < 20; save++) workspace.write("lib/deep/word.ts", wordIs(`save ${save}`));
  await expect.poll(say).toBe("save 19");

  rmSync(workspace.path("lib"), { recursive: true });
  await expect.poll(() => server()?.error).toContain("word.ts");
  workspace.write("lib/deep/word.ts", wordIs("back"));
  await expect.poll(() => server()?.state).toBe("ready");
  await expect.poll(say).toBe("back");

  const last = Number(await client.callText("pid"));
  expect((await stop()).code).toBe(0);
  expect(isRunning(last)).toBe(false);
});

test("a broken save runs no stale code, and the next one recovers", async () => {
  const { workspace, connect, server, output } = await useDev({
    ...FILES,
    "tools.ts": "export function (",
  });
  const client = await connect();
  const say = () => client.callText("say");
  await expect.poll(() => server()?.error).toContain("tools.ts:1");

  workspace.write("tools.ts", TOOLS);
  await expect.poll(() => server()?.state).toBe("ready");
  await expect.poll(say).toBe("one");

  workspace.write("lib/deep/word.ts", `${wordIs("two")} throw new Error("No database");`);
  await expect.poll(() => server()?.error).toContain("No database");
  await expect.poll(say).toContain("No database");

  workspace.write("lib/deep/word.ts", `${wordIs("two")} console.log("hanging"); for (;;);`);
  await expect.poll(() => output.stderr).toContain("hanging");
  workspace.write("lib/deep/word.ts", wordIs("three"));
  await expect.poll(say).toBe("three");
});

test("a tool that crashes or loops costs only its own process", async () => {
  const { connect, output } = await useDev(FILES);
  const client = await connect();
  expect(await client.callText("crash")).toContain("exited with code 7");
  expect(await client.callText("say")).toBe("one");

  const waiting = client.callText("wait");
  await expect.poll(() => output.stderr).toContain("now waiting");
  const cancel = new AbortController();
  const spinning = client.callTool("spin", {}, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => output.stderr).toContain("spinning");
  cancel.abort();
  await spinning;
  expect(await waiting).toContain("did not answer");
  await expect.poll(() => output.stderr).toContain("after a call was cancelled");
  expect(await client.callText("say")).toBe("one");
});

test("a config follows its own file, its modules' files and its snapshot", async () => {
  const mcpServers = { mine: { module: "./tools.ts" } };
  const config = { mcpServers, mcpkit: { policy: { deny: ["mine.crash"] } } };
  const { workspace, connect, state, server } = await useDev({ "mcp.json": config, ...FILES });
  const client = await connect("?server=mine");
  const say = () => client.callText("say");
  expect(await say()).toBe("one");
  const scripts = await connect();
  const viaScript = await scripts.callText("generate_and_execute_code", {
    code: "return await mine.pid()",
  });
  expect(viaScript).toContain(await client.callText("pid"));

  await runCli(workspace, ["check", "mcp.json", "--update"]);
  workspace.write("lib/deep/word.ts", wordIs("two"));
  await expect.poll(say).toBe("two");
  workspace.write("tools.ts", TOOLS.replace("pid = ()", "pid = (later: () => void)"));
  await expect.poll(() => server()?.leftOut.map((error) => error.function)).toEqual(["pid"]);
  await expect.poll(() => state()?.contract?.breaking).toEqual([expect.stringContaining("pid")]);

  workspace.write("mcp.json", "{");
  await expect.poll(() => state()?.error).toContain("mcp.json");
  await expect.poll(say).toBe("two");
  workspace.write("mcp.json", { mcpServers: { ...mcpServers, second: mcpServers.mine } });
  await expect.poll(() => server(1)).toMatchObject({ name: "second", state: "ready" });
  expect(state()?.error).toBeUndefined();
});
