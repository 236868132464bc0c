import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Workspace = ReturnType<typeof createWorkspace>;

/** A temporary folder with its own caches and credentials. Call `remove` when done. */
export function createWorkspace(files: Record<string, unknown> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "mcpkit-test-")));
  const path = (...segments: string[]) => join(dir, ...segments);

  /** Anything but a string or bytes is written as JSON. */
  function write(name: string, content: unknown) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content, null, 2));
    return path(name);
  }

  for (const [name, content] of Object.entries(files)) write(name, content);

  const env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    HOME: path(".home"),
    XDG_CACHE_HOME: path(".home/cache"),
    XDG_DATA_HOME: path(".home/data"),
    DO_NOT_TRACK: "1",
  };
  const remove = () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  return { dir, env, path, write, remove };
}

/** A workspace that is removed when the current test ends. */
export function useWorkspace(files: Record<string, unknown> = {}) {
  const workspace = createWorkspace(files);
  onTestFinished(workspace.remove);
  return workspace;
}
