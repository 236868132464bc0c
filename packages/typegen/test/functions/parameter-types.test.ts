import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createWorkspace } from "../../../../test/support/workspace.ts";
import { type Case, HARD_TYPES } from "./hard-types.ts";
import { compile, linkPackage, serveFile } from "./support.ts";

const SAMPLES: Case[] = JSON.parse(
  readFileSync(new URL("data/parameter-types.json", import.meta.url), "utf8"),
);
const CASES = [...SAMPLES, ...HARD_TYPES];

const workspace = createWorkspace();
let module: Awaited<ReturnType<typeof serveFile>>;

beforeAll(async () => {
  linkPackage(workspace, "zod");
  const functions = CASES.map(
    ({ name, prelude = "", generics = "", type }) => `${prelude}
      export function ${name}${generics}(value: ${type}): string {
        return inspect(value, { depth: null, breakLength: Infinity, compact: true });
      }
      export function ${name}Echo${generics}(value: ${type}): ${type} { return value; }`,
  );
  const source = ['import { inspect } from "node:util";', ...functions].join("\n");
  module = await serveFile(workspace.write("tools.ts", source));
});
afterAll(workspace.remove);

test("every type converts", () => {
  expect(module.surface.errors).toEqual([]);
});

test.each(CASES)("$name", async ({ name, accept, reject, arrives, refuse = [] }) => {
  const validate = compile(module.tool(name).inputSchema);
  expect(accept.filter((value) => !validate({ value }))).toEqual([]);
  expect(reject.filter((value) => validate({ value }))).toEqual([]);

  const received = await Promise.all(accept.map((value) => module.data(name, { value })));
  expect(arrives && received).toEqual(arrives);
  for (const value of [...reject, ...refuse]) {
    expect(await module.refusal(name, { value })).toMatch(`Invalid arguments for ${name}: value`);
  }

  // What comes back fits the output schema, and arrives again as the same value.
  const fitsOutput = compile(module.tool(`${name}Echo`).outputSchema);
  for (const [index, value] of accept.entries()) {
    const returned = await module.data(`${name}Echo`, { value });
    expect(fitsOutput(returned)).toBe(true);
    expect(await module.data(name, { value: returned })).toBe(received[index]);
  }
});
