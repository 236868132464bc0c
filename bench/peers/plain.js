// The same work with no sandbox and no bridge.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { runInThisContext } from "node:vm";

export function script({ code, file }) {
  const text = readFileSync(file, "utf8");
  return () => runInThisContext(`async (host) => {${code}\n}`)({ read: () => text });
}

export function spawn({ command, args }) {
  return async () => (await promisify(execFile)(command, args)).stdout;
}
