import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { useWorkspace } from "../../../../test/support/workspace.ts";

const data = (name) => readFileSync(new URL(`data/${name}`, import.meta.url), "utf8");
const SNAPSHOT = "tools.ts.mcp-snapshot.json";
const OLD = `/** Says hello. */ export function greet(name: string, tone: "dry" | "warm") { return name; }`;
const NARROWED = OLD.replace(` | "warm"`, "");

async function check(workspace, args: string[] = [], env = {}) {
  const result = await runCli(workspace, ["check", "tools.ts", ...args], { env });
  return { ...result, json: result.stdout ? JSON.parse(result.stdout) : undefined };
}

async function snapshotted(source) {
  const workspace = useWorkspace({ "tools.ts": source });
  expect((await check(workspace, ["--update"])).code).toBe(0);
  return workspace;
}

test("each sample change gets its verdict", async () => {
  const rows = JSON.parse(data("contract-changes.json"));
  // One file holds every row, each under its own names.
  const sourceOf = (side) =>
    rows.map((row, at) => row[side].replaceAll(/\b(t|keep|other|A|B)\b/g, `$1_${at}`)).join("\n");
  const workspace = await snapshotted(sourceOf("before"));
  workspace.write("tools.ts", sourceOf("after"));
  const { code, json } = await check(workspace);

  expect(code).toBe(1);
  for (const [at, { name, verdict, before }] of rows.entries()) {
    const subject = before.includes("@resource") ? "a://b" : `t_${at}`;
    const severities = json.changes.filter(({ tool }) => tool === subject).map((c) => c.severity);
    const exact = { notice: ["NOTICE"], silent: [] }[verdict];
    expect({ name, fails: severities.includes("BREAKING"), ...(exact && { severities }) }).toEqual({
      name,
      fails: verdict === "fail",
      ...(exact && { severities: exact }),
    });
  }
});

test("sees what the listed schemas leave out: overloads, destructured unions, resources' types", async () => {
  const overloads = (...lists) =>
    `${lists.map((list) => `export function NAME(${list}): void;`).join("")} export function NAME() {}`;
  const destructured = (type) => `export function NAME({ k }: { k: "a"; x: 1 } | ${type}) {}`;
  const resource = (uri, type) =>
    `/** @resource ${uri} */ export const NAME = (${uri.includes("{") ? "id: string" : ""}): ${type} => null!;`;
  const rows = [
    [overloads("a: string", "a: number, b?: 1"), overloads("a: string", "a: number, b: 1"), true],
    [overloads("a: string"), overloads("a: string", "a: number, b: 1"), false],
    [overloads("a: string", "b: number"), overloads("b: number", "a: string, c?: 1"), false],
    [overloads("a: string", "b: number"), overloads("a?: string, b?: number"), false],
    [destructured(`{ k: "b"; y?: 1 }`), destructured(`{ k: "b"; y: 1 }`), true],
    [destructured(`{ k: "b"; y: 1 }`), destructured(`{ k: "b"; y?: 1 }`), false],
    [resource("NAME://{id}", "{ a: 1; b: 2 }"), resource("NAME://{id}", "{ a: 1 }"), true],
    [resource("NAME://x", "string"), resource("NAME://x", "{ a: 1 }"), true],
    [
      resource("NAME://{id}", "{ a: 1 }"),
      resource("NAME://{id}", "{ a: 1; b: 2 } | undefined"),
      false,
    ],
  ] as const;
  const sourceOf = (side: 0 | 1) =>
    rows.map((row, at) => row[side].replaceAll("NAME", `t${at}`)).join("\n");
  const workspace = await snapshotted(sourceOf(0));
  expect((await check(workspace)).json.changes).toEqual([]);
  workspace.write("tools.ts", sourceOf(1));

  const breaking = (await check(workspace)).json.changes.filter((c) => c.severity === "BREAKING");
  const breaks = rows.map((_, at) => breaking.some(({ tool }) => tool.startsWith(`t${at}`)));
  expect(breaks).toEqual(rows.map((row) => row[2]));
});

test("reports as JSON, in prose and to GitHub Actions", async () => {
  const workspace = await snapshotted(OLD.replace("warm", "100%\\n::x"));
  workspace.write("tools.ts", NARROWED);
  const { code, json, stderr } = await check(workspace, [], { GITHUB_ACTIONS: "true" });

  expect(code).toBe(1);
  expect(json).toMatchObject({
    file: "tools.ts",
    snapshot: SNAPSHOT,
    ok: false,
    summary: { breaking: 1, safe: 0, notice: 0 },
    changes: [
      {
        tool: "greet",
        kind: "enum-value-removed",
        path: "tone",
        example: { name: "a", tone: "100%\n::x" },
      },
    ],
  });
  expect(stderr).toContain("mcpkit check tools.ts --update");
  expect(stderr.match(/^::.*/gm)).toEqual([
    expect.stringMatching(
      /^::error file=tools.ts,title=enum-value-removed::greet: enum value "100%25/,
    ),
  ]);
});

test("a rewording fails only with --fail-on notice", async () => {
  const workspace = await snapshotted(OLD);
  workspace.write("tools.ts", OLD.replace("hello", "hi"));
  expect(await check(workspace)).toMatchObject({
    code: 0,
    json: { ok: true, summary: { notice: 1 } },
  });
  expect(await check(workspace, ["--fail-on", "notice"])).toMatchObject({
    code: 1,
    json: { ok: false },
  });
});

test("a snapshot is never made silently, and an unreadable one says how to make one", async () => {
  const workspace = useWorkspace({ "tools.ts": OLD });
  const advice = {
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("mcpkit check tools.ts --update"),
  };
  expect(await check(workspace)).toMatchObject(advice);
  expect(existsSync(workspace.path(SNAPSHOT))).toBe(false);
  for (const damaged of ["{", Buffer.from("\uFEFF{}", "utf16le")]) {
    workspace.write(SNAPSHOT, damaged);
    expect(await check(workspace)).toMatchObject(advice);
  }
});

test("--update keeps the snapshot when a function does not convert", async () => {
  const workspace = await snapshotted(OLD);
  const written = readFileSync(workspace.path(SNAPSHOT), "utf8");
  workspace.write("tools.ts", OLD.replace("name: string", "name: symbol"));
  expect((await check(workspace, ["--update"])).code).toBe(1);
  expect(readFileSync(workspace.path(SNAPSHOT), "utf8")).toBe(written);
});

test("--against reads the snapshot at a ref, and takes the ref as text", async () => {
  const workspace = await snapshotted(OLD);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: workspace.dir,
      env: workspace.env,
    });
  git("init", "-q", "-b", "main");
  git("commit", "-q", "--allow-empty", "-m", "empty");
  git("add", SNAPSHOT);
  git("commit", "-q", "-m", "snapshot");
  workspace.write("tools.ts", NARROWED);
  await check(workspace, ["--update"]);

  expect((await check(workspace, ["--against", "main"])).code).toBe(1);
  expect((await check(workspace, ["--against", "main~1"])).stderr).toContain(
    "is not committed at main~1",
  );
  for (const ref of ["main; touch made", "--output=made", "main~1..main"]) {
    expect((await check(workspace, [`--against=${ref}`])).code).toBe(2);
  }
  expect(existsSync(workspace.path("made"))).toBe(false);
});

describe("a snapshot that mcp-gen wrote", () => {
  const against = (name, edit = (source) => source) =>
    check(
      useWorkspace({
        "tools.ts": edit(data(`${name}.txt`)),
        [SNAPSHOT]: data(`${name}.mcp-snapshot.json`),
      }),
    );

  test("passes with its unchanged source", async () => {
    expect(await against("tools.ts")).toMatchObject({ code: 0, json: { changes: [] } });
    expect(await against("odd.ts")).toMatchObject({ code: 0, json: { summary: { breaking: 0 } } });
  });

  test("still catches real breaks", async () => {
    const edits = {
      docs: ["docs(n: number", "docs(n: string"],
      destructured: ["{ a: string; b?: number }", "{ a: number; b?: number }"],
      pair: ["[number, number]) {", "[number, number, number]) {"],
      rest: ["...more: number[]", "...more: boolean[]"],
      inferred: ["ok: true, v: 1", "ok: true"],
      anything: ["b: unknown", "b: string"],
      main: ["main(a: string) { return a; }", "main(a: string) { return a || null; }"],
      self: ["a: string) { return a; }", "a: string) {}"],
      arrow: ["d: Date | null", "d: Date"],
      enums: ["c?: boolean", "c?: true"],
      "other-name": ["renamedOne(a: string)", "renamedOne(a: Date)"],
      klass: ["class A { x = 1;", "class A { x? = 1;"],
      gen: ["export function* gen", "function* gen"],
    };
    const { json } = await against("odd.ts", (source) =>
      Object.values(edits).reduce((text, [from, to]) => text.replace(from, to), source),
    );
    const broken = json.changes
      .filter(({ severity }) => severity === "BREAKING")
      .map(({ tool }) => tool);
    expect([...new Set(broken)]).toEqual(Object.keys(edits).sort());
  });
});
