import { createCallContext } from "@mcpkit/core";
import { expect, test } from "vitest";
import { serve, surfaceOf } from "./support.ts";

test("rest, default and optional parameters", async () => {
  const module = await serve(`
    const wrap = <A extends unknown[], R>(fn: (...args: A) => R) => (...args: A) => fn(...args);
    export function years(label: string, ...dates: Date[]) { return [label, ...dates.map((d) => d.getUTCFullYear())]; }
    export const wrapped = wrap(years);
    export function labelled(...args: [a: number, b?: string]) { return args; }
    export function middle(a = 1, b: string | undefined, c: number) { return [a, b ?? "none", c]; }
    export function builtInNames(toString?: string, constructor?: number) { return arguments.length; }
    export function fields({ toString, valueOf = 1 }: { toString?: string; valueOf?: number }) { return [typeof toString, valueOf]; }
    export function withThis(this: void, a: number) { return a; }`);
  for (const name of ["years", "wrapped"]) {
    expect(await module.data(name, { label: "y", dates: ["2027-01-01T00:00:00Z"] })).toEqual([
      "y",
      2027,
    ]);
    expect(await module.data(name, { label: "y" })).toEqual(["y"]);
  }
  expect(await module.data("labelled", { a: 1 })).toEqual([1]);
  expect(await module.data("middle", { c: 3 })).toEqual([1, "none", 3]);
  expect(await module.data("builtInNames")).toBe(0);
  expect(await module.data("fields")).toEqual(["undefined", 1]);
  expect(await module.data("withThis", { a: 1 })).toBe(1);
});

test("defaults that are constant are in the schema", async () => {
  const { tools } = await surfaceOf(`
    enum Mode { Fast = "fast" }
    const HOUR = 60 * 60;
    export function f(a = -1, b = "x", c = false, d: string[] = [], e = { n: 1 }, g = Mode.Fast, h = HOUR,
      i = 5n, j: string | null = null, k = Date.now(), { l = 2 }: { l?: number } = {}) {}`);
  const defaults = Object.values(tools[0].inputSchema.properties).map(
    (schema) => schema["default"],
  );
  expect(defaults).toEqual([-1, "x", false, [], { n: 1 }, "fast", 3600, "5", null, undefined, 2]);
  expect(tools[0].inputSchema).not.toHaveProperty("required");
});

test("destructured fields are top-level, and a named object stays nested", async () => {
  const module = await serve(`
    interface Query { text: string; limit?: number; since?: Date }
    export function flat(id: number, { text: q, limit = 2, ...others }: Query) { return { id, q, limit, others }; }
    export function nested(query: Query) { return query; }
    export function whole({ a, b }: { a: string; b: string } = { a: "x", b: "y" }) { return a + b; }
    export function variant({ kind, ...size }: { kind: "dot" } | { kind: "line"; length: number }) { return size; }
    export function open(id: number, { a, ...more }: { a: string; [key: string]: string }) { return more; }
    /** @param point - Where */ export function list([x, y]: [number, number]) { return x + y; }`);
  expect(module.tool("flat").inputSchema.required).toEqual(["id", "text"]);
  expect(await module.data("flat", { id: 1, text: "a", since: "2027-01-01T00:00:00Z" })).toEqual({
    id: 1,
    q: "a",
    limit: 2,
    others: { since: "2027-01-01T00:00:00.000Z" },
  });
  expect(await module.data("nested", { query: { text: "a" } })).toEqual({ text: "a" });
  expect(await module.data("whole")).toBe("xy");
  expect(await module.refusal("whole", { a: "1" })).toMatch("b: is required");
  expect(module.tool("variant").inputSchema).not.toHaveProperty("anyOf");
  expect(await module.data("variant", { kind: "line", length: 2 })).toEqual({ length: 2 });
  expect(await module.refusal("variant", { kind: "line" })).toMatch("length: is required");
  expect(await module.data("open", { id: 1, a: "a", b: "b" })).toEqual({ b: "b" });
  expect(await module.data("list", { point: [1, 2] })).toBe(3);
});

test("an argument that is not declared is refused with the valid names", async () => {
  const module = await serve("export function f(limit: number, options?: { deep?: boolean }) {}");
  expect(await module.refusal("f", { limit: 1, limt: 2 })).toMatch("valid: limit, options");
  expect(await module.refusal("f", { limit: 1, options: { depe: true } })).toMatch("options.depe");
});

test.each([
  ["plainly", ""],
  [
    "when the result needs their real types",
    "export const inferred = (c: CallContext) => c.caller;",
  ],
])("the context and the signal are injected %s, with core not installed", async (_, more) => {
  const module = await serve(`
    import { type CallContext, type CallContext as Context } from "@mcpkit/core";
    export function first(context: Context, n: number): string { return context.caller + n; }
    export function last(n: number, signal?: AbortSignal): boolean { return signal!.aborted; }
    export function field({ n, signal }: { n: number; signal: AbortSignal }): boolean { return signal.aborted; }
    export function nested(o: { n: number; signal?: AbortSignal }): boolean { return o.signal!.aborted; }
    export function unpacked({ caller }: CallContext): string { return caller; }
    ${more}`);
  const context = createCallContext({ caller: "key", signal: AbortSignal.abort() });
  const data = async (name, args) =>
    (await module.provider.callTool(name, args, context)).structuredContent;
  expect(JSON.stringify(module.surface.tools)).not.toMatch(/signal|context/);
  expect(module.surface).toMatchObject({ errors: [], warnings: [] });
  expect(await data("first", { n: 1 })).toBe("key1");
  expect(await data("last", { n: 1 })).toBe(true);
  expect(await data("field", { n: 1 })).toBe(true);
  expect(await data("nested", { o: { n: 1 } })).toBe(true);
  expect(await data("unpacked", {})).toBe("key");
  expect(await module.refusal("first", { n: 1, context: { caller: "other" } })).toMatch("context");
});

test("a part of the context is injected, and a look-alike of the user's own is not", async () => {
  const module = await serve(`
    import type * as core from "@mcpkit/core";
    interface CallContext { caller: string }
    export function part(context: Pick<core.CallContext, "caller">) { return context.caller; }
    export function own(context: CallContext) { return context.caller; }`);
  expect(await module.data("part")).toBe("local");
  expect(await module.data("own", { context: { caller: "me" } })).toBe("me");
});

test("a deep tagged union is checked along its own branch alone", async () => {
  const module = await serve(`
    type Expr = { l: Expr; op: "add" } | { l: Expr; op: "mul" } | { op: "leaf"; v: bigint };
    export const echo = (e: Expr): Expr => e;`);
  // Trying every branch would take 2 ** 100 steps.
  const nest = (leaf: object) =>
    Array.from({ length: 100 }).reduce((l) => ({ l, op: "mul" }), leaf);
  const e = nest({ op: "leaf", v: "1" });
  expect(await module.data("echo", { e })).toEqual(e);
  expect(await module.refusal("echo", { e: nest({ op: "leaf" }) })).toMatch("l.v: is required");
  const refusal = await module.refusal("echo", { e: { op: "div" } });
  expect(refusal).toBe('Invalid arguments for echo: e.op: must be one of ["add","mul","leaf"]');
});

test("a default gives its type to a parameter that a loose wrapper made any", async () => {
  const { tools, warnings } = await surfaceOf(`
    const memo = <F extends (...args: any[]) => any>(fn: F): ((...args: Parameters<F>) => ReturnType<F>) => fn;
    export const f = memo((limit = 20) => {});`);
  expect([tools[0].inputSchema.properties, warnings]).toEqual([
    { limit: { type: "number", default: 20 } },
    [],
  ]);
});
