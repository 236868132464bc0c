import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readSurface } from "@mcpkit/typegen";
import { expect, test } from "vitest";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { serve, serveFile, surfaceOf } from "./support.ts";

const ALIASED = {
  "src/tools.ts": `import { scale, type Size } from "@lib/size"; export const f = (size: Size) => size.n * scale;`,
  "src/lib/size.ts": "export interface Size { n: number } export const scale = 10;",
};
const PATHS = { compilerOptions: { paths: { "@lib/*": ["./src/lib/*"] } } };

test.each([
  ["the nearest tsconfig", { "tsconfig.json": `// comment\n${JSON.stringify(PATHS)}` }, undefined],
  [
    "baseUrl",
    {
      "tsconfig.json": {
        compilerOptions: {
          baseUrl: "src",
          moduleResolution: "node",
          paths: { "@lib/*": ["lib/*"] },
        },
      },
    },
    undefined,
  ],
  ["extends", { "src/tsconfig.json": { extends: "../base.json" }, "base.json": PATHS }, undefined],
  [
    "references",
    {
      "tsconfig.json": { files: [], references: [{ path: "app.json" }] },
      "app.json": { ...PATHS, include: ["src"] },
    },
    undefined,
  ],
  ["the option", { "tsconfig.json": {}, "other.json": PATHS }, "other.json"],
])("path aliases work for types and values through %s", async (_, configs, given) => {
  const workspace = useWorkspace({ ...ALIASED, ...configs });
  const module = await serveFile(workspace.path("src/tools.ts"), {
    tsconfig: given && workspace.path(given),
  });
  expect(await module.data("f", { size: { n: 2 } })).toBe(20);
  expect(await module.refusal("f", { size: {} })).toMatch("size.n: is required");
});

test("a loose or old tsconfig changes no schema", async () => {
  const source =
    "export function f(a: string | null, b: Map<string, 1>) { const l = []; l.push(a); return l; }";
  const compilerOptions = {
    strict: false,
    strictNullChecks: false,
    target: "es5",
    lib: ["es5"],
    module: "commonjs",
    unheardOf: 1,
  };
  expect(await surfaceOf(source, { "tsconfig.json": { compilerOptions } })).toEqual(
    await surfaceOf(source),
  );
});

test("Node's globals have their types with nothing installed", async () => {
  const { tools, warnings } = await surfaceOf(`
    import { hostname } from "node:os";
    export const env = () => process.env.HOME ?? 0;
    export const host = () => hostname();
    export const port = (url: URL) => url.port;
    export const status = async () => (await fetch("http://localhost")).status;
    export const elapsed = () => process.hrtime.bigint() - process.hrtime.bigint();`);
  expect(warnings).toEqual([]);
  expect(tools.map(({ outputSchema }) => outputSchema)).toMatchObject([
    { anyOf: [{ type: "string" }, { type: "number" }] },
    { type: "string" },
    { type: "string" },
    { type: "number" },
    { type: "string" },
  ]);
});

test.each([
  [
    "interface O extends RequestInit { a: 1 } export function f(o: Pick<O, 'method'>) {}",
    { method: {} },
  ],
  ["export function f(o: Partial<NodeJS.CpuUsage>) {}", { user: { type: "number" } }],
  ["export function f(o: { key: Extract<keyof URL, 'host'> }) {}", { key: { enum: ["host"] } }],
  ["export function f(o: Settings) {}", { theme: { type: "string" } }],
])(
  "a name that the small libraries lack is found in the full ones: %s",
  async (source, properties) => {
    const others = {
      "tsconfig.json": {},
      "types/global.d.ts": "interface Settings { theme: string }",
    };
    const { tools } = await surfaceOf(source, others);
    expect(tools[0].inputSchema.properties.o).toMatchObject({ properties });
  },
);

test("each file keeps its own place, and nothing is left in the user's folder", async () => {
  const workspace = useWorkspace({
    "my tools é/tools.ts": `#!/usr/bin/env node
      import { readFileSync } from "node:fs";
      import { here } from "./lib/here";
      import old from "./lib/old.cjs";
      import data from "./lib/data.json";
      const note = await Promise.resolve(readFileSync(new URL("note.txt", import.meta.url), "utf8"));
      if (require.main === module) throw new Error("ran as a script");
      export const places = (): string[] => [note, __dirname, ...here, old.dir, data.a];`,
    "my tools é/note.txt": "note",
    "my tools é/lib/here.ts":
      "export const here = [import.meta.url, import.meta.dirname, __filename, import.meta.resolve('./x')];",
    "my tools é/lib/old.cjs": "module.exports = { dir: require('path').resolve(__dirname) };",
    "my tools é/lib/data.json": { a: "json" },
  });
  const before = readdirSync(workspace.dir, { recursive: true });
  const at = (path: string) => workspace.path("my tools é", path);
  expect(await (await serveFile(at("tools.ts"))).data("places")).toEqual([
    "note",
    at("."),
    pathToFileURL(at("lib/here.ts")).href,
    at("lib"),
    at("lib/here.ts"),
    pathToFileURL(at("lib/x")).href,
    at("lib"),
    "json",
  ]);
  expect(readdirSync(workspace.dir, { recursive: true })).toEqual(before);
});

test("packages are loaded from the user's node_modules, as Node would", async () => {
  const module = await serve(
    `import { url } from "modern";
    import { late } from "classic";
    import "./setup";
    export { twice } from "typed";
    export async function origins(name: string): Promise<string[]> {
      const optional = await import("absent").then(() => "there", () => "absent");
      return [url, late, require("classic").late, (await import("modern")).url, (await import(name)).url, optional, globalThis.ready];
    }`,
    {
      "package.json": { sideEffects: false },
      "setup.ts": 'globalThis.ready = "ready";',
      "node_modules/modern/package.json": {
        type: "module",
        exports: { module: "./no.js", import: "./yes.js" },
      },
      "node_modules/modern/yes.js":
        'export const url = import.meta.url.split("/").slice(-2).join("/");',
      "node_modules/classic/index.js": 'Object.assign(module.exports, { ["la" + "te"]: "late" });',
      "node_modules/typed/index.js": "exports.twice = (n) => n * 2;",
      "node_modules/typed/index.d.ts": "export declare function twice(n: number): number;",
    },
  );
  expect(await module.data("origins", { name: "modern" })).toEqual([
    "modern/yes.js",
    "late",
    "late",
    "modern/yes.js",
    "modern/yes.js",
    "absent",
    "ready",
  ]);
  expect(await module.data("twice", { n: 2 })).toBe(4);
});

test("a throw is reported in the user's own lines", async () => {
  const workspace = useWorkspace({
    "tools.ts":
      'import { fail } from "./a b/fail";\ninterface Unused {}\n\nexport function f() {\n  fail();\n}',
    "a b/fail.ts": '// one\n\nexport function fail() {\n  throw new Error("boom");\n}',
  });
  const reports: string[] = [];
  const module = await serveFile(workspace.path("tools.ts"), {
    onThrow: (report) => reports.push(report),
  });
  expect(await module.refusal("f")).toBe("boom");
  expect(reports[0].split("\n").slice(0, 3)).toEqual([
    "f threw: boom",
    `    at fail (${workspace.path("a b/fail.ts")}:4:9)`,
    `    at f (${workspace.path("tools.ts")}:5:3)`,
  ]);
});

test("a tsconfig that is not there is an error, and a base that is not there a warning", async () => {
  const workspace = useWorkspace({
    "tools.ts": "export const f = () => 1;",
    "tsconfig.json": { extends: "@tsconfig/node20" },
  });
  const file = workspace.path("tools.ts");
  await expect(readSurface(file, { tsconfig: workspace.path("no.json") })).rejects.toThrow(
    "no.json does not exist",
  );
  expect((await readSurface(file)).warnings).toEqual([expect.stringContaining("@tsconfig/node20")]);
  expect(await (await serveFile(file)).data("f")).toBe(1);
});

test("an import of x.js runs x.ts, also where an old build left an x.js", async () => {
  const workspace = useWorkspace({
    "tools.ts": `import { age } from "./lib.js"; export const f = () => age;`,
    "lib.js": `export const age = "old";`,
  });
  const ask = async () => (await serveFile(workspace.path("tools.ts"))).data("f");
  expect(await ask()).toBe("old");
  workspace.write("lib.ts", `export const age = "new";`);
  expect(await ask()).toBe("new");
});
