import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Workspace } from "../../../../test/support/workspace.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const readData = (name: string) => JSON.parse(readFileSync(here(`../data/${name}.json`), "utf8"));

/** The inputs of the recorded runs. fixtures/record.mjs records a build's answers to them. */
export const CASES = readData("cases");
export const sourceOf = (name: string): string => CASES[name].source;

/** Has the sandbox flag, `check`, `exit` and tracebacks. */
export const NEWEST = "nx-15968e9";
/** Has none of them. */
export const OLDEST = "arx-7862c12";

export const PROBE_RUNTIME = here("../fixtures/probe-runtime.mjs");

/** The variables that lead to a real runtime, if the tests were given one. */
export const REAL_RUNTIME = process.env.ARX_NODE_PATH
  ? {
      ARX_NODE_PATH: resolve(process.env.ARX_NODE_PATH),
      DOTNET_ROOT: process.env.DOTNET_ROOT ?? "",
    }
  : undefined;

export const HAS_BUBBLEWRAP =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status ===
  0;

export function writeScript(workspace: Workspace, name: string, text: string): string {
  const path = workspace.write(name, text);
  chmodSync(path, 0o755);
  return path;
}

/** Writes a runtime that REPLAYS what a real build was recorded to answer. */
export function writeReplay(workspace: Workspace, build: string, name = "runtime/replay.mjs") {
  const answers = readData(build);
  const transcripts = Object.keys(CASES).map((key) => ({ ...CASES[key], ...answers[key] }));
  const lines = [
    `#!${process.execPath}`,
    `import { replay } from ${JSON.stringify(here("../fixtures/replay-runtime.mjs"))};`,
    `replay(${JSON.stringify(transcripts)});`,
  ];
  return writeScript(workspace, name, lines.join("\n"));
}

/** A PATH on which bubblewrap fails, as it does where user namespaces are turned off. */
export function pathWithBrokenBubblewrap(workspace: Workspace): string {
  writeScript(workspace, "broken/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1\n");
  return workspace.path("broken") + delimiter + process.env.PATH;
}

/** Run folders go to the temporary folder or the cache; here both are inside the workspace. */
export function folderVariables(workspace: Workspace) {
  workspace.write("tmp/.keep", "");
  return { TMPDIR: workspace.path("tmp"), XDG_CACHE_HOME: workspace.env.XDG_CACHE_HOME };
}

export function runFolders(workspace: Workspace): string[] {
  return [workspace.path("tmp"), workspace.path(".home/cache/mcpkit/arx")]
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => resolve(parent, name)))
    .filter((path) => !path.endsWith(".keep"));
}

/** The live processes whose command line names one of the workspace's run folders. */
export function runProcesses(workspace: Workspace): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" });
  const isOurs = (line: string) => line.includes(workspace.dir) && line.includes("mcpkit-arx-");
  return stdout.split("\n").flatMap((line) => (isOurs(line) ? [Number.parseInt(line)] : []));
}
