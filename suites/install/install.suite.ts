// Installs the last commit outside the checkout, by each route that the manual gives. It needs the
// npm registry; what it installs then runs with loopback only.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readManifest, ROOT } from "../../scripts/packages.js";
import { memoryServer } from "../../test/support/official-servers.ts";
import { createWorkspace, useWorkspace } from "../../test/support/workspace.ts";

const PNPM = ["--yes", readManifest(ROOT).packageManager];
const source = createWorkspace();
const checkout = source.path("mcpkit");
let tarball: string;

/** Runs a program as from a shell, not from inside a package script. */
async function run(cwd: string, command: string, args: string[], extra = {}) {
  const outside = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_user_agent|command|execpath)|NODE_PATH|NODE_ENV)/.test(
        name,
      ),
  );
  const env = { ...Object.fromEntries(outside), ...extra };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

beforeAll(async () => {
  await run(source.dir, "git", ["clone", "--quiet", ROOT, checkout]);
  tarball = join(checkout, (await run(checkout, "npm", ["pack", "--silent"])).trim());
});
afterAll(source.remove);

/** One script over an official server and a module: the sandbox, the compiler and the children. */
async function runMainJob(project, mcpkit: string) {
  project.write(
    "tools.ts",
    "export const shout = (text: string) => [text.toUpperCase(), process.platform.length > 0];",
  );
  project.write("mcp.json", {
    mcpServers: {
      memory: memoryServer(project.path("memory.jsonl")),
      mine: { module: "./tools.ts" },
    },
  });
  const code = 'return [await memory.read_graph(), await mine.shout({ text: "hi" })]';
  const args = [mcpkit, "run", "--json", "-e", code];
  return JSON.parse(
    await run(project.dir, join(ROOT, "scripts/loopback-only.sh"), args, project.env),
  ).value;
}
const ANSWER = [{ entities: [], relations: [] }, ["HI", true]];

test("the CLI installs globally from its tarball", async () => {
  const project = useWorkspace();
  await run(project.dir, "npm", [
    "install",
    "--global",
    "--prefix",
    project.path("global"),
    tarball,
  ]);
  expect(await runMainJob(project, project.path("global/bin/mcpkit"))).toEqual(ANSWER);
});

test("the CLI installs from a git URL", async () => {
  const project = useWorkspace({ "package.json": { private: true } });
  await run(project.dir, "npm", ["install", `git+${pathToFileURL(checkout).href}`], {
    npm_config_allow_git: "all",
  });
  expect(await runMainJob(project, project.path("node_modules/.bin/mcpkit"))).toEqual(ANSWER);
});

test("pnpm dlx runs the tarball", async () => {
  const project = useWorkspace({
    "mcp.json": { mcpServers: { mine: { module: "t.ts" } } },
    "t.ts": "export const one = () => [1];",
  });
  const args = [...PNPM, "dlx", "--allow-build=esbuild", tarball, "run", "-e", "mine.one()"];
  expect(
    await run(project.dir, "npx", args, { XDG_CACHE_HOME: project.env.XDG_CACHE_HOME }),
  ).toContain("=== Result ===\n[1]");
});

const CONSUMERS = {
  sandbox: `
    import { createSandbox } from "@mcpkit/sandbox";
    const outcome = await createSandbox().run("await add(40, 2)", { globals: { add: (a: number, b: number) => a + b } });
    // @ts-expect-error: only an outcome that is ok has a value
    outcome.value;
    console.log(outcome.ok ? outcome.value : outcome.error.message);`,
  typegen: `
    import { createCallContext, textOf } from "@mcpkit/core";
    import { loadModule } from "@mcpkit/typegen";
    const provider = await loadModule("tools.ts");
    // @ts-expect-error: a file is named by a string
    (() => loadModule(1));
    console.log(textOf(await provider.callTool("add", { a: 40, b: 2 }, createCallContext())));`,
};

test.each(Object.entries(CONSUMERS))(
  "%s installs from its tarball, types included",
  async (name, program) => {
    const project = useWorkspace({
      "package.json": { private: true, type: "module" },
      "main.ts": program,
      "tools.ts": "export const add = (a: number, b: number) => a + b;",
      "tsconfig.json": {
        compilerOptions: { strict: true, module: "nodenext", target: "es2022", types: ["node"] },
        files: ["main.ts"],
      },
    });
    const filters = ["--filter", "@mcpkit/core", "--filter", `@mcpkit/${name}`];
    await run(checkout, "npx", [
      ...PNPM,
      ...filters,
      "pack",
      "--pack-destination",
      project.path("packs"),
    ]);
    const packs = readdirSync(project.path("packs")).map((file) => `./packs/${file}`);
    await run(project.dir, "npm", ["install", ...packs, "@types/node@20"]);

    await run(project.dir, join(ROOT, "node_modules/.bin/tsc"), []);
    expect(await run(project.dir, process.execPath, ["main.js"], project.env)).toBe("42\n");
  },
);
