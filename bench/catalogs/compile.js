import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { declareTools, nameApi } from "../../packages/typegen/dist/declarations/index.js";

const MODULES = fileURLToPath(new URL("../../node_modules/", import.meta.url));

/** What strict `tsc` says about some files, by name; empty when they compile. */
export async function compileErrors(files, options = {}) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "esnext",
    lib: ["es2022"],
    types: [],
    typeRoots: [join(MODULES, "@types")],
    ...options,
  };
  const project = { ...files, "tsconfig.json": JSON.stringify({ compilerOptions }) };
  const cwd = await mkdtemp(join(tmpdir(), "mcpkit-tsc-"));
  try {
    for (const [name, text] of Object.entries(project)) await writeFile(join(cwd, name), text);
    await promisify(execFile)(process.execPath, [join(MODULES, "typescript/bin/tsc")], { cwd });
    return "";
  } catch (error) {
    return error.stdout || error.message;
  } finally {
    await rm(cwd, { recursive: true });
  }
}

/** A script that calls each tool in all three forms, with the arguments of its sample call. */
export function callEveryTool(servers) {
  const lines = ["export {};"];
  for (const [server, { identifier, methods, rawFunctions }] of nameApi(servers).servers) {
    const tools = servers.find(({ name }) => name === server).tools;
    for (const tool of tools) {
      const alone = declareTools([{ name: "s", tools: [tool] }], { includeExamples: true });
      const args = [...alone.matchAll(/@example await s\.[^(]+\((.*)\)/g)].at(-1)[1];
      lines.push(
        `await ${identifier}.${methods.get(tool.name)}(${args});`,
        `await tools[${JSON.stringify(server)}][${JSON.stringify(tool.name)}](${args});`,
        `(await ${rawFunctions.get(tool.name)}(${args})).content;`,
      );
    }
  }
  return lines.join("\n");
}
