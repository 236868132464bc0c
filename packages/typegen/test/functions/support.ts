import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCallContext, textOf } from "@mcpkit/core";
import { loadModule, readSurface } from "@mcpkit/typegen";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, vi } from "vitest";
import {
  createWorkspace,
  useWorkspace,
  type Workspace,
} from "../../../../test/support/workspace.ts";

// One cache folder for a test file, outside every project.
const home = createWorkspace();
vi.stubEnv("HOME", home.dir);
vi.stubEnv("XDG_CACHE_HOME", home.path("cache"));
afterAll(home.remove);

export function linkPackage(workspace: Workspace, name: string) {
  mkdirSync(workspace.path("node_modules"), { recursive: true });
  const installed = fileURLToPath(new URL(`../../../../node_modules/${name}`, import.meta.url));
  symlinkSync(installed, workspace.path("node_modules", name), "dir");
}

/** The surface of `source`, saved as tools.ts beside `others`. */
export function surfaceOf(source: string, others = {}) {
  return readSurface(useWorkspace({ "tools.ts": source, ...others }).path("tools.ts"));
}

export function serve(source: string, others = {}) {
  return serveFile(useWorkspace({ "tools.ts": source, ...others }).path("tools.ts"));
}

export async function serveFile(file: string, options = {}) {
  const provider = await loadModule(file, options);
  const context = createCallContext();
  const call = (name: string, args = {}) =>
    provider.callTool(name, JSON.parse(JSON.stringify(args)), context);
  return {
    provider,
    context,
    call,
    surface: provider.surface,
    tool: (name: string) => provider.surface.tools.find((tool) => tool.name === name)!,
    /** The data of a call that must succeed. */
    async data(name: string, args = {}) {
      const result = await call(name, args);
      if (result.isError) throw new Error(textOf(result));
      return result.structuredContent;
    },
    /** The message of a call that must fail. */
    async refusal(name: string, args = {}) {
      const result = await call(name, args);
      if (!result.isError) throw new Error(`${name} did not fail: ${textOf(result)}`);
      return textOf(result);
    },
  };
}

/** A validator of its own, which also checks that the schema is valid 2020-12. */
export function compile(schema) {
  return new Ajv2020({ strict: false, validateFormats: false }).compile(schema);
}
