import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { useWorkspace, type Workspace } from "../../../test/support/workspace.ts";
import { js, useBridge } from "./support/bridge.ts";
import { folderVariables, PROBE_RUNTIME, REAL_RUNTIME, sourceOf } from "./support/runtimes.ts";
import { runFolders, runProcesses, writeScript } from "./support/runtimes.ts";

const PATIENT = { timeoutMs: 60_000 };
/** Only a spare is told to replay a profile. */
const SAY_IF_WARM =
  'console.log(process.env.DOTNET_MultiCoreJitNoProfileGather ? "warm" : "cold");';

/** The runtime is a wrapper that logs each start, and then does `prelude`. */
function setUp(prelude = "", options = { unconfined: true }) {
  const workspace = useWorkspace({ starts: "", runs: "" });
  const start = `exec "${process.execPath}" "${PROBE_RUNTIME}" "$@"`;
  const script = `#!/bin/sh\necho >> "${workspace.path("starts")}"\n${prelude}\n${start}\n`;
  const ARX_NODE_PATH = writeScript(workspace, "arx", script);
  const bridge = useBridge(workspace, { ARX_NODE_PATH }, { warm: true, ...options });
  const count = (name: string) => readFileSync(workspace.path(name), "utf8").length;
  const logRun = `fs.appendFileSync(${JSON.stringify(workspace.path("runs"))}, "x");`;
  const run = (body = "", more = {}) =>
    bridge.run(js(logRun + SAY_IF_WARM + body), { ...PATIENT, ...more });

  /** A first call, then the training run, the trial of a spare, and the spare itself. */
  async function warmUp() {
    await bridge.run("", PATIENT);
    await expect.poll(() => count("starts")).toBe(4);
  }
  return { workspace, bridge, run, count, warmUp, script };
}

function leftovers(workspace: Workspace) {
  return [...runProcesses(workspace), ...runFolders(workspace)];
}

describe("a spare", () => {
  it("serves a call with a large source, files and input, and is gone after close", async () => {
    const { workspace, bridge, run, count, warmUp } = setUp();
    await warmUp();
    const body = `console.log(fs.readFileSync("a/b", "utf8"), fs.readFileSync(0, "utf8"),
      fs.statSync("main.arx").size > 1e6); // ${"x".repeat(1e6)}`;
    const result = await run(body, { files: { "a/b": "file" }, stdin: "input" });
    expect(result.stdout).toBe("warm\nfile input true\n");
    expect((await run()).stdout).toBe("warm\n");
    expect(count("runs")).toBe(2);
    await bridge.close();
    expect(leftovers(workspace)).toEqual([]);
  });

  it("is not used for another allocation limit", async () => {
    const { run, warmUp } = setUp();
    await warmUp();
    const limited = () => run("console.log(process.env.NX_GC_MAX_OBJECTS)", { gcMaxObjects: 7 });
    expect((await limited()).stdout).toBe("cold\n7\n");
    expect((await limited()).stdout).toBe("warm\n7\n");
    expect((await run()).stdout).toBe("cold\n");
  });

  it("that dies in a program does not get the program run again", async () => {
    const { run, count, warmUp } = setUp();
    await warmUp();
    const result = await run('process.kill(process.pid, "SIGKILL")');
    expect(result).toMatchObject({ stdout: "warm\n", signal: "SIGKILL", timedOut: false });
    expect(count("runs")).toBe(1);
  });

  it("that died while it waited is passed over", async () => {
    const { workspace, run, count, warmUp } = setUp();
    await warmUp();
    await expect.poll(() => runProcesses(workspace)).toHaveLength(1);
    const [pid] = runProcesses(workspace);
    process.kill(pid, "SIGKILL");
    await expect.poll(() => spawnSync("ps", ["-p", String(pid)]).status).toBe(1);
    expect([(await run()).stdout, count("runs")]).toEqual(["cold\n", 1]);
  });

  it("whose folder was cleared away is passed over", async () => {
    const { workspace, run, count, warmUp } = setUp();
    await warmUp();
    for (const folder of runFolders(workspace)) rmSync(folder, { recursive: true });
    expect([(await run()).stdout, count("runs")]).toEqual(["cold\n", 1]);
  });

  it("is dropped when the runtime is rebuilt", async () => {
    const { workspace, run, warmUp, script } = setUp();
    await warmUp();
    rmSync(workspace.path("arx"));
    writeScript(workspace, "arx", script.replace("exec", "echo rebuilt\nexec"));
    expect((await run()).stdout).toBe("rebuilt\ncold\n");
  });

  it("works behind a wrapper that reads the source first", async () => {
    const { run, count, warmUp } = setUp('cat "$1" > /dev/null');
    await warmUp();
    expect([(await run()).stdout, count("runs")]).toEqual(["warm\n", 1]);
  });

  it.each([
    ["wants a plain file", '[ -f "$1" ] || exit 2'],
    ["answers otherwise on a FIFO", '[ -p "$1" ] && echo odd'],
  ])("is never used with a runtime that %s", async (_, prelude) => {
    const { workspace, run, count } = setUp(prelude);
    await run();
    await expect.poll(() => [count("starts"), leftovers(workspace)]).toEqual([3, []]);
    expect([(await run()).stdout, (await run()).stdout]).toEqual(["cold\n", "cold\n"]);
    expect([count("runs"), count("starts")]).toEqual([3, 5]);
  });

  it("neither holds up nor outlives a program that forgets to close the bridge", async () => {
    const workspace = useWorkspace();
    const program = `import { createArxBridge } from ${JSON.stringify(join(import.meta.dirname, "../dist/index.js"))};
      const bridge = createArxBridge({ unconfined: true });
      const run = () => bridge.run(${JSON.stringify(js(SAY_IF_WARM))}, { timeoutMs: 60000 });
      while ((await run()).stdout !== "warm\\n");`;
    const env = { ...workspace.env, ...folderVariables(workspace), ARX_NODE_PATH: PROBE_RUNTIME };
    const script = workspace.write("forgetful.mjs", program);
    expect(spawnSync(process.execPath, [script], { env, timeout: 80_000 }).status).toBe(0);
    await expect.poll(() => leftovers(workspace)).toEqual([]);
  });
});

it.skipIf(!REAL_RUNTIME)(
  "a real runtime is warmed with a profile, and answers the same",
  async () => {
    const workspace = useWorkspace();
    const bridge = useBridge(workspace, { ...REAL_RUNTIME }, { warm: true, unconfined: true });
    const source = `print(osEnv("DOTNET_MultiCoreJitNoProfileGather"))\n${sourceOf("unicode")}main()`;
    const cold = await bridge.run(source);
    await expect.poll(async () => (await bridge.run(source)).stdout).toBe(`1${cold.stdout}`);
    await expect
      .poll(() =>
        runFolders(workspace).flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : [])),
      )
      .toContainEqual(expect.stringMatching(/^jit.*\.prof$/));
  },
);
