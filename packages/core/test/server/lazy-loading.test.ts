import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** Runs a program in which importing a module whose URL matches the pattern throws. */
function runWithout(pattern, program) {
  const hooks = `export function load(url, context, next) {
    if (${pattern}.test(url)) throw new Error("Loaded " + url);
    return next(url, context);
  }`;
  const code = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    ${program}`;
  const options = { cwd: new URL("../..", import.meta.url), input: "", stdio: "pipe" };
  return () => execFileSync(process.execPath, ["--input-type=module", "--eval", code], options);
}

const SERVE = `const { serveStdio } = await import("@mcpkit/core/server");
  await serveStdio({ info: { name: "test", version: "1" } });`;

test("the SDK loads only when serving starts", () => {
  const imports = `await import("@mcpkit/core/framing"); await import("@mcpkit/core/server");`;
  expect(runWithout(/@modelcontextprotocol/, imports)).not.toThrow();
  expect(runWithout(/@modelcontextprotocol/, SERVE)).toThrow("Loaded file:");
});

test("stdio does not load the HTTP stack", () => {
  expect(runWithout(/^node:http|listen\.js$/, SERVE)).not.toThrow();
});
