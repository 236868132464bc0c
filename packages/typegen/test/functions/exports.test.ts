import { readSurface } from "@mcpkit/typegen";
import { expect, test } from "vitest";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { serve, serveFile, surfaceOf } from "./support.ts";

const WRAP = `
  const wrap = <A extends unknown[], R>(fn: (...args: A) => R) => async (...args: A) => fn(...args);
  const same = <F extends Function>(label: string, fn: F): F => fn;
  const unary = <I, O>(fn: (input: I) => O) => (input: I) => fn(input);`;

test("every export style is listed in order, described and served", async () => {
  const module = await serve(
    `${WRAP}
    import { imported } from "./lib/more.js";
    type Handler = (first: number) => number;
    /** plain */ export function plain(n: number) { return n; }
    /** arrow */ export const arrow = async (n: number) => n;
    /** expression */ export const expression = function (n: number) { return n; };
    /** aliased */ function hiddenName(n: number) { return n; }
    export { hiddenName as aliased };
    /** wrapped */ export const wrapped = wrap((n: number) => n);
    /** twice */ function inner(n: number) { return n; }
    export const twice = same("x", wrap(inner));
    /** unaryWrapped */ export const unaryWrapped = unary(({ n }: { n: number }) => n);
    /** satisfying */ export const satisfying = ((n) => n) satisfies Handler;
    /** annotated */ export const annotated: Handler = (n) => n;
    const api = { base: 0,
      /** bound */ bound(n: number) { return n + this.base; },
      /** picked */ picked: (n: number) => n };
    export const bound = api.bound.bind(api);
    export const { picked } = api;
    export { imported };
    export { original as renamed, default as fromDefault } from "./lib/more";
    /** main */ export default function main(n: number) { return n; }
    export * from "./lib/star.ts";
    export type { typeOnly } from "./lib/more";
    export type * from "./lib/types";
    export const LIMIT = 1, names = ["a"];
    export class Thing {}
    export interface Shape {}`,
    {
      "lib/more.ts": `
        /** imported */ export const imported = (n: number) => n;
        /** renamed */ export const original = (n: number) => n;
        export const typeOnly = () => 1;
        /** fromDefault */ export default (n: number) => n;`,
      "lib/star.ts": "/** starred */ export function starred(n: number) { return n; }",
      "lib/types.ts": "export function onlyItsType() {}",
    },
  );
  const names =
    "plain arrow expression aliased wrapped twice unaryWrapped satisfying annotated bound picked imported renamed fromDefault main starred".split(
      " ",
    );
  expect(module.surface).toMatchObject({ errors: [], warnings: [] });
  expect(module.surface.tools.map(({ name }) => name)).toEqual(names);
  expect(module.surface.tools.map(({ description }) => description)).toEqual(names);
  for (const name of names) expect(await module.data(name, { n: 7 })).toBe(7);
});

test.each([
  ["function f(n: number) { return n; } export default f;", ["f"]],
  ["export function f(n: number) { return n; } export default f;", ["f"]],
  ["const f = (n: number) => n; export { f as default };", ["f"]],
  [`${WRAP} function f(n: number) { return n; } export default wrap(f);`, ["f"]],
  ["/** @name f */ export default (n: number) => n;", ["f"]],
  ["export function f(n: number) { return n; } export const then = f;", ["f", "then"]],
])("a default export takes the name of what it exports: %s", async (source, names) => {
  const module = await serve(source);
  expect(module.surface.errors).toEqual([]);
  expect(module.surface.tools.map(({ name }) => name)).toEqual(names);
  expect(await module.data("f", { n: 1 })).toBe(1);
});

test("@internal hides and @name renames", async () => {
  const module = await serve(`${WRAP}
    /** @internal */ export function secret() {}
    export { secret as leaked };
    export const rewrapped = wrap(secret);
    /** Meant to be seen. */ export const opened = wrap(secret);
    /** @internal */ export const a = () => 1, b = () => 2;
    /** @internal */ export const { c, d } = { c: () => 3, d: () => 4 };
    /** Mentions \`@internal\` and me@internal.example. @name get-user */ export function get$User() { return 1; }`);
  expect(module.surface.tools.map(({ name }) => name)).toEqual(["opened", "get-user"]);
  expect(module.surface.renamed).toMatchObject({ secret: null, b: null, get$User: "get-user" });
  expect(await module.data("get-user")).toBe(1);
  await expect(module.call("secret")).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("@internal on a star hides what comes only that way", async () => {
  const module = await serve(
    `/** @internal */ export * from "./admin";
    export * from "./open";
    export { picked } from "./admin";`,
    {
      "admin.ts":
        'export const wipe = () => 1, picked = () => 2; export * from "./open"; export * from "./deep";',
      "open.ts": "export const shown = () => 3;",
      "deep.ts": "export const deeper = () => 4;",
    },
  );
  expect(module.surface.tools.map(({ name }) => name)).toEqual(["picked", "shown"]);
  await expect(module.call("wipe")).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("overloads share one object, keep their docs, and are told apart by the call", async () => {
  const module = await serve(`
    /** Finds by id.
     * @param id - The id */
    export function find(id: number): string;
    /** Finds by date. */
    export function find(since: Date, limit?: number): string[];
    /** @internal */
    export function find(all: true): string[];
    export function find(key: unknown, limit = 2) {
      return key instanceof Date ? [key.toISOString(), String(limit)] : "one";
    }`);
  expect(module.tool("find")).toMatchObject({ description: "Finds by id.\nFinds by date." });
  expect(module.tool("find").inputSchema).toEqual({
    type: "object",
    properties: {
      id: { type: "number", description: "The id" },
      since: { type: "string", format: "date-time" },
      limit: { type: "number" },
    },
    additionalProperties: false,
  });
  expect(await module.data("find", { id: 1 })).toBe("one");
  expect(await module.data("find", { since: "2027-01-01T00:00:00Z" })).toEqual([
    "2027-01-01T00:00:00.000Z",
    "2",
  ]);
  expect(await module.refusal("find", { id: 1, limit: 1 })).toMatch(
    /\(id\): limit.*\n\(since, limit\?\)/,
  );
});

test("an export that cannot be served never vanishes", async () => {
  const { tools, errors } = await surfaceOf(`export function fine() {}
    export default () => 1;
    export { gone } from "./missing";
    export * from "./absent";
    const loose = (fn: Function): any => fn;
    export const lost = loose((n: number) => n);
    export declare function bodiless(): void;
    export function has$() {}
    export function ${"x".repeat(65)}() {}
    /** @name fine */ export function second() {}`);
  expect(tools.map(({ name }) => name)).toEqual(["fine"]);
  expect(errors.map((error) => [error.function, error.line, error.hint])).toEqual([
    [null, 4, expect.stringContaining("Check the path")],
    [null, 2, expect.stringContaining("@name")],
    ["gone", 3, expect.stringContaining("Check the path")],
    ["lost", 6, expect.stringContaining("wrapper")],
    ["bodiless", 7, expect.stringContaining("body")],
    ["has$", 8, expect.stringContaining("@name")],
    ["x".repeat(65), 9, expect.stringContaining("@name")],
    ["fine", 10, expect.stringContaining("Change one")],
  ]);
});

test.each([
  ["tools.mjs", "export function twice(n) { return n * 2; }"],
  ["tools.cjs", "function twice(n) { return n * 2; }\nmodule.exports = { twice };"],
  ["tools.js", "exports.twice = (n) => n * 2;"],
])("JavaScript is typed by its JSDoc: %s", async (name, code) => {
  const file = useWorkspace().write(
    name,
    `/** Doubles.\n * @param {number} n - A number */\n${code}`,
  );
  const module = await serveFile(file);
  expect(module.tool("twice")).toMatchObject({
    description: "Doubles.",
    inputSchema: {
      properties: { n: { type: "number", description: "A number" } },
      required: ["n"],
    },
  });
  expect(await module.data("twice", { n: 2 })).toBe(4);
});

test("debug shows how the checker saw each parameter", async () => {
  const file = useWorkspace().write("tools.ts", "export function f(a?: URL) { return 1; }");
  expect((await readSurface(file, { debug: true })).rawTypeDebug).toMatchObject([
    {
      function: "f",
      params: [{ name: "a", optional: true, text: "URL | undefined", flags: ["Union"] }],
    },
  ]);
});
