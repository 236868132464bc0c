import { existsSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { useWorkspace } from "../../../test/support/workspace.ts";
import { js, useBridge } from "./support/bridge.ts";
import { PROBE_RUNTIME, runFolders, runProcesses } from "./support/runtimes.ts";

function setUp(options = {}, env = {}) {
  const workspace = useWorkspace({ "started/.keep": "" });
  const variables = { ARX_NODE_PATH: PROBE_RUNTIME, ...env };
  const bridge = useBridge(workspace, variables, { unconfined: true, ...options });
  const started = () => readdirSync(workspace.path("started")).filter((name) => name !== ".keep");
  /** A program that says it has started, and ends when the file `release` appears. */
  const waiter = (name: string) =>
    js(`fs.writeFileSync(${JSON.stringify(workspace.path("started", name))}, "");
      setInterval(() => fs.existsSync(${JSON.stringify(workspace.path("release"))}) && process.exit(), 10);`);
  return { workspace, bridge, started, waiter };
}

const PATIENT = { timeoutMs: 60_000 };

describe("the runtime's process", () => {
  it("gets an allow-list of variables, and its source in a private file", async () => {
    const { bridge } = setUp({}, { API_TOKEN: "secret", LANG: "uk_UA.UTF-8", DOTNET_ROOT: "/dn" });
    const source = js(`console.log(JSON.stringify(
      { env: process.env, args: process.argv.slice(2), mode: fs.statSync("..").mode & 0o777 }))`);
    const { env, args, mode } = JSON.parse((await bridge.run(source, PATIENT)).stdout);
    expect(env).toMatchObject({
      DOTNET_ROOT: "/dn",
      DOTNET_GCHeapHardLimit: "0x10000000",
      ARX_GC_MAX_OBJECTS: "5000000",
      NX_GC_MAX_OBJECTS: "5000000",
    });
    expect(env).not.toHaveProperty("API_TOKEN");
    expect(env).not.toHaveProperty("LANG");
    expect(args).toEqual([expect.stringMatching(/^\/.*\/main\.arx$/)]);
    expect(mode).toBe(0o700);
  });

  it("has its folder, and no other path, taken out of a diagnostic", async () => {
    const source = js(`const here = process.cwd();
      console.log("Runtime Error: '/a/b' from " + here + " or " + here + "/lib/c");
      process.exitCode = 1;`);
    const { diagnostics } = await setUp().bridge.run(source, PATIENT);
    expect(diagnostics).toEqual([{ kind: "runtime", message: "'/a/b' from . or lib/c" }]);
  });

  it("is killed with all that it started when cancelled", async () => {
    const { workspace, bridge } = setUp();
    const source = js(`import { spawn } from "node:child_process";
      spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)", process.cwd()]);`);
    const controller = new AbortController();
    const running = bridge.run(source, { ...PATIENT, signal: controller.signal });
    await expect.poll(() => runProcesses(workspace).length).toBe(2);
    controller.abort();
    await expect(running).rejects.toMatchObject({ code: "CANCELLED" });
    await expect.poll(() => runProcesses(workspace)).toEqual([]);
    expect(runFolders(workspace)).toEqual([]);
  });

  it("may flood stderr and ignore a large input", async () => {
    const source = js('console.error("ґ".repeat(1e6)); console.log("end")');
    const result = await setUp().bridge.run(source, { ...PATIENT, stdin: "x".repeat(4e6) });
    expect(result).toMatchObject({ success: true, stdout: "end\n", truncated: true });
    expect(result.stderr).toBe("ґ".repeat(16_384));
  });

  it("keeps an exit code that only looks like a signal", async () => {
    const result = await setUp().bridge.run(js("process.exit(137)"), PATIENT);
    expect(result).toMatchObject({ exitCode: 137, signal: null, diagnostics: [] });
  });
});

describe("calls at once", () => {
  it("run up to the bound, while the rest wait and can be cancelled", async () => {
    const { workspace, bridge, started, waiter } = setUp({ concurrency: 2 });
    const calls = ["a", "b", "c"].map((name) => bridge.run(waiter(name), PATIENT));
    const controller = new AbortController();
    const cancelled = bridge.run(waiter("d"), { signal: controller.signal });
    await expect.poll(started).toEqual(["a", "b"]);
    expect(runFolders(workspace)).toHaveLength(2);

    controller.abort();
    await expect(cancelled).rejects.toMatchObject({ code: "CANCELLED" });
    workspace.write("release", "");
    expect(await Promise.all(calls)).toMatchObject(calls.map(() => ({ success: true })));
    expect(started()).toEqual(["a", "b", "c"]);
  });

  it("are refused past the queue's bound, and all end on close", async () => {
    const { workspace, bridge, started, waiter } = setUp({ concurrency: 1 });
    const calls = Array.from({ length: 257 }, () => bridge.run(waiter("a"), PATIENT));
    const codes = Promise.all(calls.map((call) => call.catch((error) => error.code)));
    await expect(bridge.run("")).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
    await expect.poll(started).toEqual(["a"]);

    await bridge.close();
    expect(new Set(await codes)).toEqual(new Set(["CANCELLED"]));
    expect([runProcesses(workspace), runFolders(workspace)]).toEqual([[], []]);
    await expect(bridge.run("")).rejects.toThrow(/closed/);
  });
});

describe("bad input", () => {
  const names = ["../x", "a/../../x", "/x", "C:/x", "a\\b", "", ".", "a/", "a\0", "./main.arx"];
  it.each(names)("a file named %j is refused", async (name) => {
    const refused = setUp().bridge.run("", { files: { [name]: "" } });
    await expect(refused).rejects.toMatchObject({ code: "INVALID_ARGUMENTS" });
  });

  it("is refused with its cause, and leaves no folder", async () => {
    const { workspace, bridge } = setUp();
    const many = Object.fromEntries(Array.from({ length: 257 }, (_, index) => [index, ""]));
    await expect(bridge.run("", { files: { a: "", "a/b": "" } })).rejects.toThrow(/"a\/b"/);
    await expect(bridge.run("", { files: many })).rejects.toThrow(/at most 256/);
    await expect(bridge.run("x", { stdin: "x".repeat(8 << 20) })).rejects.toThrow(/limit is/);
    await expect(bridge.run("", { files: { ["a/".repeat(1e5) + "b"]: "" } })).rejects.toThrow(
      /Shorten/,
    );
    await expect(bridge.run('import "a"\n'.repeat(1025))).rejects.toThrow(/1024 imports/);
    await expect(bridge.run("", { timeoutMs: 60_001 })).rejects.toThrow(/100 to 60000/);
    expect(runFolders(workspace)).toEqual([]);
  });
});

it("sweeps up the old folders of a bridge that was killed, and no others", async () => {
  const { workspace, bridge } = setUp();
  await bridge.version(PATIENT);
  const { stdout } = await bridge.run(js('console.log(fs.realpathSync("../.."))'), PATIENT);
  const folders = ["mcpkit-arx-old", "mcpkit-arx-new", "other"].map(
    (name) => `${stdout.trim()}/${name}`,
  );
  for (const folder of folders) mkdirSync(folder);
  for (const folder of [folders[0], folders[2]]) utimesSync(folder, 1, 1);

  await useBridge(workspace, { ARX_NODE_PATH: PROBE_RUNTIME }, { unconfined: true }).version(
    PATIENT,
  );
  expect(folders.map((folder) => existsSync(folder))).toEqual([false, true, true]);
});
