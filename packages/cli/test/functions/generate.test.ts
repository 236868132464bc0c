import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, expect, test } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { createWorkspace } from "../../../../test/support/workspace.ts";

const CLEAN = "/** Adds. */\nexport const add = (a: number, b = 1) => a + b;\n";
const PING = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "add", arguments: { a: 1 } } })}\n`;

const workspace = createWorkspace({
  "clean.ts": CLEAN,
  "mixed.ts": `${CLEAN}export const same = <T,>(value: T) => value;\n/** @prompt */ export const ask = (a: any) => "";`,
  "broken.ts": "export function (",
  "empty.ts": "export type A = 1;",
  // Says which of the heavy packages were used.
  "spy.cjs": `const fs = require("node:fs"), { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => {
      if (/ts-morph.*typescript.js$/.test(path)) console.error("compiler");
      return readFileSync(path, ...rest);
    };
    require("node:module").syncBuiltinESMExports();
    process.on("exit", () => /esbuild/.test(Object.keys(require.cache)) && console.error("bundler"));`,
});
afterAll(workspace.remove);

test("a clean file prints its tools alone, with or without the word generate", async () => {
  const { code, stdout, stderr } = await runCli(workspace, ["clean.ts"]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toEqual({
    tools: [
      {
        name: "add",
        description: "Adds.",
        inputSchema: {
          type: "object",
          properties: { a: { type: "number" }, b: { type: "number", default: 1 } },
          required: ["a"],
          additionalProperties: false,
        },
        outputSchema: {
          type: "object",
          properties: { result: { type: "number" } },
          required: ["result"],
        },
      },
    ],
  });
  expect((await runCli(workspace, ["generate", "clean.ts"])).stdout).toBe(stdout);
});

test("a legacy client accepts the printed tools, and each $ref still leads somewhere", async () => {
  workspace.write("trees.ts", "interface Tree { kids: Tree[] } export const f = (): Tree[] => [];");
  const { stdout } = await runCli(workspace, ["trees.ts"]);
  const { tools } = ListToolsResultSchema.parse(JSON.parse(stdout));
  const fits = new Ajv2020().compile(tools[0]!.outputSchema!);
  expect([fits({ result: [{ kids: [] }] }), fits({ result: [{}] })]).toEqual([true, false]);
});

test("a function that is left out is exit 1, and the others are still printed", async () => {
  const { code, stdout, stderr } = await runCli(workspace, ["generate", "mixed.ts"]);
  const printed = JSON.parse(stdout);
  expect([code, Object.keys(printed)]).toEqual([1, ["tools", "prompts", "errors", "warnings"]]);
  expect(printed.prompts).toEqual([
    { name: "ask", description: "", arguments: [{ name: "a", required: true }] },
  ]);
  expect(printed.errors).toMatchObject([
    {
      function: "same",
      file: "mixed.ts",
      line: 3,
      failures: [{ parameterPath: "value", typeText: "T" }],
    },
  ]);
  expect(stderr).toMatch(/^error: mixed\.ts:3: same is left out.*\nwarning: mixed\.ts:4/);
});

test.each([
  ["broken.ts", "Syntax error at broken.ts:1"],
  ["empty.ts", "nothing to serve"],
  ["absent.ts", "does not exist"],
  [".", "is a folder"],
])("%s is exit 2", async (file, message) => {
  expect(await runCli(workspace, ["generate", file])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("an unchanged file is served with no compiler and no bundler", async () => {
  workspace.write("warm.ts", CLEAN);
  const options = { env: { NODE_OPTIONS: "--require ./spy.cjs" }, input: PING };
  const cold = await runCli(workspace, ["serve", "warm.ts", "--stdio"], options);
  expect(cold.stderr).toBe("compiler\nbundler\n");
  const warm = await runCli(workspace, ["serve", "warm.ts", "--stdio"], options);
  expect(warm).toEqual({ code: 0, stdout: cold.stdout, stderr: "" });
});

test("damaged compiled code or libraries, or a cache that cannot be written, changes nothing", async () => {
  const { stdout } = await runCli(workspace, ["clean.ts"]);
  const cache = readdirSync(workspace.path(".home"), { recursive: true, encoding: "utf8" });
  const compiled = cache
    .filter((name) => /\.(v8|libs)$/.test(name))
    .map((name) => workspace.path(".home", name));
  expect(compiled).toHaveLength(2);
  for (const path of compiled) writeFileSync(path, readFileSync(path).fill(7, 100, 2000));
  workspace.write("again.ts", CLEAN);
  expect(await runCli(workspace, ["again.ts"])).toMatchObject({ code: 0, stdout });

  const nowhere = workspace.path("clean.ts", "not-a-folder");
  const options = { env: { XDG_CACHE_HOME: nowhere, HOME: nowhere }, input: PING };
  const served = await runCli(workspace, ["serve", "clean.ts", "--stdio"], options);
  expect(JSON.parse(served.stdout).result.content).toEqual([{ type: "text", text: "2" }]);
});

test("the example in the library's README prints what it says", () => {
  const packagePath = (name: string) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));
  const readme = readFileSync(packagePath("typegen/README.md"), "utf8");
  const [tools, program] = [...readme.matchAll(/```[jt]s\n([^]*?)```/g)].map(([, code]) => code);
  workspace.write("readme/tools.ts", tools);
  mkdirSync(workspace.path("readme/node_modules/@mcpkit"), { recursive: true });
  for (const name of ["core", "typegen"])
    symlinkSync(packagePath(name), workspace.path("readme/node_modules/@mcpkit", name), "dir");

  const options = { cwd: workspace.path("readme"), env: workspace.env, encoding: "utf8" } as const;
  const printed = execFileSync(
    process.execPath,
    [workspace.write("readme/main.mjs", program)],
    options,
  );
  expect(printed.trim().split("\n")).toEqual(
    [...program.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line),
  );
});
