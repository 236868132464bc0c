import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The path of a file in the repository. */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const CLI = inRepository("packages/cli/dist/bin.js");

/** One entrant's folder, with caches of its own, and the processes that it started. */
export class Scene {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "mcpkit-bench-")));
  env = { ...process.env, XDG_CACHE_HOME: this.path(".cache"), XDG_DATA_HOME: this.path(".data") };
  #stops = [];

  path(name) {
    return join(this.dir, name);
  }

  /** Writes text as it is and anything else as JSON. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(
        this.path(name),
        typeof content === "string" ? content : JSON.stringify(content),
      );
    }
  }

  /** Starts Node. `ended` rejects with its stderr, for a caller that expects it to stay. */
  node(args, options = {}) {
    const child = spawn(process.execPath, args, { cwd: this.dir, env: this.env, ...options });
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
    const exited = once(child, "exit");
    const ended = exited.then(([code, signal]) => {
      throw new Error(`node ${args.join(" ")} ended with ${code ?? signal}:\n${stderr}`);
    });
    ended.catch(() => {});
    const stop = () => {
      child.kill();
      return exited;
    };
    this.#stops.push(stop);
    return { child, ended, stop, stderr: () => stderr };
  }

  async close() {
    await Promise.all(this.#stops.map((stop) => stop()));
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
