import { execFile } from "node:child_process";
import { renameSync, rmSync, symlinkSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { loadConfig, watchConfig } from "../../src/config/index.ts";

const listing = (name: string) => ({ mcpServers: { [name]: { command: "x" } } });

function watch(path: string, current?) {
  const names = [];
  const errors = [];
  const stop = watchConfig(path, {
    current,
    intervalMs: 5,
    onConfig: (config) => void names.push(config.servers[0].name),
    onError: (error) => errors.push(error.message),
  });
  onTestFinished(stop);
  return { names, errors, stop, last: () => names.at(-1) };
}

test("follows saves in place, by rename and through a symlink", async () => {
  const { path, write } = useWorkspace({ "real/mcp.json": listing("first") });
  symlinkSync(path("real/mcp.json"), path("mcp.json"));
  const { names, errors, last } = watch(path("mcp.json"));

  write("real/mcp.json", listing("inPlace"));
  await expect.poll(last).toBe("inPlace");
  renameSync(write("real/new", listing("renamed")), path("real/mcp.json"));
  await expect.poll(last).toBe("renamed");
  symlinkSync(write("elsewhere.json", listing("relinked")), path("link"));
  renameSync(path("link"), path("mcp.json"));
  await expect.poll(last).toBe("relinked");
  expect({ names, errors }).toEqual({ names: ["inPlace", "renamed", "relinked"], errors: [] });
});

test("an empty, broken or missing file is an error, and the next good one is used", async () => {
  const { path, write } = useWorkspace({ "mcp.json": listing("first") });
  const { names, errors } = watch(path("mcp.json"));

  write("mcp.json", "");
  await expect.poll(() => errors.at(-1)).toContain("is empty");
  write("mcp.json", '{"mcpServers": {');
  await expect.poll(() => errors.at(-1)).toContain("not closed");
  rmSync(path("mcp.json"));
  await expect.poll(() => errors.at(-1)).toContain("does not exist");
  expect(names).toEqual([]);
  write("mcp.json", listing("mended"));
  await expect.poll(() => names).toEqual(["mended"]);
});

test("sees an edit made before it began, and nothing after it is stopped", async () => {
  const { path, write } = useWorkspace({ "mcp.json": listing("first") });
  const current = await loadConfig(path("mcp.json"));
  write("mcp.json", listing("early"));
  const stopped = watch(path("mcp.json"), current);
  await expect.poll(stopped.last).toBe("early");

  stopped.stop();
  const witness = watch(path("mcp.json"));
  for (const name of ["late", "later"]) {
    write("mcp.json", listing(name));
    await expect.poll(witness.last).toBe(name);
  }
  expect(stopped.names).toEqual(["early"]);
});

test("keeps no process alive, and JSON loads no TOML parser or SDK", async () => {
  const { path } = useWorkspace({
    "mcp.json": listing("first"),
    "hooks.mjs": `export function resolve(name, context, next) {
      if (/toml|modelcontextprotocol/.test(name)) throw new Error("loaded " + name);
      return next(name, context);
    }`,
  });
  const script = `
    (await import("node:module")).register(${JSON.stringify(`file://${path("hooks.mjs")}`)});
    const { loadConfig, watchConfig } = await import("${new URL("../../dist/config/index.js", import.meta.url).href}");
    const current = await loadConfig(process.argv[1]);
    watchConfig(current.path, { current, onConfig() {}, onError() {} });
    console.log("watching");`;
  const args = ["--input-type=module", "-e", script, path("mcp.json")];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe("watching\n");
});
