import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startHttpCli } from "../../../../test/support/cli.ts";
import { CLIENT_KINDS, connectHttp, connectStdio } from "../../../../test/support/clients.ts";
import type { TestClient } from "../../../../test/support/clients.ts";
import { createWorkspace, useWorkspace } from "../../../../test/support/workspace.ts";
import {
  CASES,
  folderVariables,
  NEWEST,
  OLDEST,
  REAL_RUNTIME,
  runFolders,
  runProcesses,
  sourceOf,
  writeReplay,
} from "../../../arx-bridge/test/support/runtimes.ts";

const RUNTIMES = [
  ...[NEWEST, OLDEST].map((build) => ({ title: `a replay of ${build}`, build })),
  ...(REAL_RUNTIME ? [{ title: "the real runtime", build: undefined }] : []),
];

describe.each(RUNTIMES)("the tools, on $title", ({ build }) => {
  const workspace = createWorkspace();
  let client: TestClient;
  /** The oldest build has no `exit`, and no line in its execution errors. */
  let isOldest: boolean;

  async function call(tool: string, args = {}) {
    const result = await client.callTool(`arxlang_${tool}`, args);
    if (result.isError) throw new Error(JSON.stringify(result.content));
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    return result.structuredContent;
  }
  const send = (tool: string, code: string) => call(tool, { code, timeout_ms: 60_000 });
  function run(name: string, more = {}) {
    const { source: code, stdin, files } = CASES[name];
    return call("run", { code, stdin, files, timeout_ms: 60_000, ...more });
  }
  const atLine = (line: number) => (isOldest ? {} : { line });

  beforeAll(async () => {
    const runtime = build ? { ARX_NODE_PATH: writeReplay(workspace, build) } : REAL_RUNTIME;
    const env = { ...runtime, ...folderVariables(workspace) };
    client = await connectStdio("v1", workspace, ["arx"], { env });
    if ((await call("version")).confinement === "none") {
      await client.close();
      client = await connectStdio("v1", workspace, ["arx", "--unconfined"], { env });
    }
    // The client checks results against the output schemas that it has listed.
    await client.listTools();
    isOldest = (await run("exit-3")).diagnostics[0]?.kind === "name";
  });

  afterAll(async () => {
    await client.close();
    workspace.remove();
  });

  it("gives the version", async () => {
    expect(await call("version")).toMatchObject({
      success: true,
      stdout: expect.stringMatching(/ v\d/),
    });
  });

  it("runs a program", async () => {
    expect(await run("hello")).toEqual({
      success: true,
      exitCode: 0,
      signal: null,
      timedOut: false,
      stdout: "hello\n",
      stderr: "",
      truncated: false,
      durationMs: expect.any(Number),
      diagnostics: [],
      note: expect.stringContaining("stdout"),
    });
  });

  it.each([
    ["unicode", "ґанок 🙂\n8\nҐАНОК 🙂\n"],
    ["shell-characters", "$(id) `id` ; & |\n"],
    ["stdin-line", "got ґанок\n"],
    ["import-sibling", "8\n"],
    ["prints-error-lookalike", "Runtime Error: not really\n"],
    ["gc-default", "done\n"],
  ])("runs %s", async (name, stdout) => {
    expect(await run(name)).toMatchObject({ success: true, stdout, diagnostics: [] });
  });

  it("parses a throw", async () => {
    const result = await run("throw");
    expect(result).toMatchObject({
      success: false,
      exitCode: 1,
      stdout: expect.stringMatching(/^before\n/),
    });
    expect(result.diagnostics).toEqual([{ kind: "runtime", ...atLine(2), message: "boom" }]);
  });

  it.each([
    ["throw-after-partial-line", { kind: "runtime", message: "boom" }],
    ["parse-error", { kind: "syntax", line: 3, column: 1, message: "Невідомий вираз" }],
    ["error-after-comment", { kind: "syntax", line: 6, column: 11 }],
    ["undefined-variable", { kind: "name" }],
    ["stdin-eof", { kind: "runtime" }],
    ["string-growth-heap-limit", { kind: "limit" }],
  ])("diagnoses %s", async (name, diagnostic) => {
    expect(await run(name)).toMatchObject({
      success: false,
      exitCode: 1,
      diagnostics: [diagnostic],
    });
  });

  it("passes on the exit code that a program chose", async () => {
    expect(await run("exit-3")).toMatchObject({ success: false, exitCode: isOldest ? 1 : 3 });
  });

  it("applies the allocation limit", async () => {
    const result = await run("gc-limit", { gc_max_objects: 10 });
    expect(result.diagnostics).toMatchObject([{ kind: "limit", ...atLine(4) }]);
  });

  it("kills an endless loop", async () => {
    const result = await run("endless-loop", { timeout_ms: 300 });
    expect(result).toMatchObject({ success: false, timedOut: true, exitCode: null });
    expect(result.diagnostics).toMatchObject([{ kind: "timeout" }]);
  });

  it("reports a death by signal", async () => {
    const result = await run("callback-recursion");
    expect(result).toMatchObject({
      success: false,
      exitCode: null,
      signal: "SIGABRT",
      timedOut: false,
    });
    expect(result.diagnostics[0].message).toBe(
      "The runtime was killed by SIGABRT: Stack overflow.",
    );
  });

  it("keeps 32 KB of a flood, in whole characters, and still finds an error after it", async () => {
    const stdout = `${"🙂🙂🙂🙂🙂🙂\n".repeat(1310)}🙂🙂🙂🙂`;
    expect(await run("flood")).toMatchObject({ success: true, truncated: true, stdout });
    expect(await run("flood-then-throw")).toMatchObject({
      stdout,
      diagnostics: [{ message: "late" }],
    });
  });

  it("warns that main() was skipped", async () => {
    expect((await run("top-level-and-main")).warning).toContain("main() was not called");
  });

  it("checks syntax without running", async () => {
    expect(await send("check", sourceOf("endless-loop"))).toMatchObject({
      success: true,
      stdout: "OK\n",
    });
    expect(await send("check", sourceOf("parse-error"))).toMatchObject({
      success: false,
      exitCode: 1,
      stdout: "Parse Error: Невідомий вираз на рядку 3, стовпець 1\n",
      diagnostics: [{ kind: "syntax", line: 3, column: 1 }],
    });
  });

  it("drops the lint findings that tokens refute, also with CRLF and a BOM", async () => {
    const source = sourceOf("lint-refuted");
    for (const code of [sourceOf("hello"), source, `\uFEFF${source.replaceAll("\n", "\r\n")}`]) {
      const stdout = "=== LINTER REPORT ===\n✅ Код чистий!\n";
      expect(await send("lint", code)).toMatchObject({ success: true, stdout, diagnostics: [] });
    }
  });

  it("keeps the true lint findings, with their lines", async () => {
    const result = await send("lint", sourceOf("lint-findings"));
    expect(result.diagnostics.map(({ line }) => line)).toEqual([4, 1, 3]);
    expect(result.stdout).toContain("'spare'");
    expect(result.stdout).not.toContain("'used'");
  });

  it.each([
    ["lint-broken", 3],
    ["lint-bad-character", 6],
  ])("never calls %s clean", async (name, line) => {
    const result = await send("lint", sourceOf(name));
    expect(result).toMatchObject({ success: false, stdout: expect.stringContaining("❌") });
    expect(result.diagnostics.filter(({ kind }) => kind === "syntax")).toMatchObject([{ line }]);
  });

  it("leaves no folder and no process behind", async () => {
    await client.close();
    await expect.poll(() => [...runFolders(workspace), ...runProcesses(workspace)]).toEqual([]);
  });
});

it.each(CLIENT_KINDS)("with no runtime, serves a %s client what it can", async (kind) => {
  const env = { PATH: "", ARX_ECOSYSTEM_ROOT: "checkout" };
  const workspace = useWorkspace({ "checkout/GUIDE.md": "# G\n### One\n1\n### Two\n2\n" });
  const client = await connectStdio(kind, workspace, ["arx"], { env });
  onTestFinished(client.close);

  const names = (await client.listTools()).map(({ name }) => name.replace("arxlang_", ""));
  expect(names).toEqual(["run", "check", "lint", "format", "version", "docs"]);
  expect(await client.callTool("arxlang_run", { code: "" })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Set ARX_NODE_PATH") }],
  });
  expect(await client.callText("arxlang_run", { code: "", timeout_ms: 60_001 })).toContain(
    "timeout_ms",
  );
  expect(await client.callText("arxlang_docs", { section: "one" })).toBe("### One\n1\n");
  expect(await client.callText("arxlang_docs", { section: "x" })).toContain("- One\n- Two");

  const formatted = await client.callTool("arxlang_format", { code: "f( 1 )\n".repeat(10_000) });
  expect(formatted.structuredContent).toMatchObject({
    success: true,
    stdout: "f(1)\n".repeat(10_000),
  });
});

it("serves over HTTP, and takes its spare along when it is told to stop", async () => {
  const workspace = useWorkspace();
  const env = { ARX_NODE_PATH: writeReplay(workspace, NEWEST), ...folderVariables(workspace) };
  const server = await startHttpCli(workspace, ["arx", "--http"], { env });
  onTestFinished(async () => {
    await server.stop();
  });
  const client = await connectHttp("modern", server.url);
  const result = await client.callTool("arxlang_run", {
    code: sourceOf("hello"),
    timeout_ms: 60_000,
  });
  expect(result.structuredContent).toMatchObject({ stdout: "hello\n" });
  await client.close();

  await expect.poll(() => runProcesses(workspace)).not.toEqual([]);
  await server.stop();
  await expect.poll(() => [...runFolders(workspace), ...runProcesses(workspace)]).toEqual([]);
});
