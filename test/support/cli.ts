import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Workspace } from "./workspace.ts";

/** The built CLI. */
export const CLI = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));

export interface CliOptions {
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

/** Starts the CLI in a workspace. `output` grows as it prints. */
export function startCli(workspace: Workspace, args: string[], options: CliOptions = {}) {
  const env = { ...workspace.env, ...options.env };
  const child = spawn(process.execPath, [CLI, ...args], { cwd: workspace.dir, env });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => {});
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));

  function stop() {
    child.kill("SIGTERM");
    return exited;
  }
  return { child, output, exited, stop };
}

/** Runs the CLI to its end. */
export function runCli(workspace: Workspace, args: string[], options: CliOptions = {}) {
  const { child, exited } = startCli(workspace, args, options);
  child.stdin.end(options.input);
  return exited;
}

/** Starts a serving command on a free port, and waits for the address that it prints. */
export async function startHttpCli(workspace: Workspace, args: string[], options: CliOptions = {}) {
  const cli = startCli(workspace, [...args, "--port", "0"], options);
  const url = await new Promise<string>((resolve, reject) => {
    const look = () => {
      const found = /http:\/\/\S+(?=\s)/.exec(cli.output.stderr + cli.output.stdout);
      if (found) resolve(found[0]);
    };
    cli.child.stdout.on("data", look);
    cli.child.stderr.on("data", look);
    void cli.exited.then(({ stderr }) => reject(new Error(`The CLI ended early:\n${stderr}`)));
  });
  return { ...cli, url };
}
