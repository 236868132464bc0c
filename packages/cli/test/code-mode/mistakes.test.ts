import { expect, test } from "vitest";
import { ADDS, READS, shareProxy, tool, useProject, useProxy } from "./support.ts";

const string = { type: "string" };
const shared = shareProxy({
  shop: [
    tool("note", { annotations: ADDS }),
    tool("find_orders", {
      description: "Finds orders.",
      annotations: READS,
      required: ["customer"],
      properties: {
        customer: string,
        status: { enum: ["open", "shipped"] },
        limit: { type: "integer", minimum: 1, maximum: 100 },
        items: {
          type: "array",
          items: { type: "object", properties: { sku: string }, required: ["sku"] },
        },
        level: { type: "integer", enum: ["1", "2"] },
        extra: { type: "object", properties: {} },
        near: { anyOf: [{ type: "null" }, { type: "object", properties: { city: string } }] },
      },
    }),
    {
      name: "open",
      inputSchema: { type: "object", properties: { a: string }, additionalProperties: true },
    },
  ],
  till: [tool("ring")],
});
const run = (code: string) => shared.proxy.run(code);

test.each([
  ["shop.find_order({})", /Did you mean shop.find_orders\?[^]*Finds orders/],
  ["shop.findOrders({})", /Did you mean shop.find_orders\?/],
  ['tools["shop"]["find-orders"]({})', /Did you mean shop.find_orders\?/],
  ["shop_find_order({})", /Did you mean shop_find_orders\?/],
  ["mcp__shop__find_orders({})", /Did you mean shop\.find_orders\?/],
  ["tools.find_orders({})", /a server, then a tool.*Did you mean shop\.find_orders\?/],
  ['tools["shop.find_orders"]({})', /Did you mean shop\.find_orders\?/],
  ["till.find_orders({})", /till has no tool.*Did you mean shop\.find_orders\?/],
  ['mcp.callTool("shop", "note")', /Call a tool as server.tool/],
  ["find_orders({})", /find_orders is not defined. Did you mean shop.find_orders\?/],
  ["shpo.find_orders({})", /Did you mean shop.find_orders\?/],
  ["tools.shpo.note({})", /no server "shpo". Did you mean "shop"\?/],
  ['fetch("https://example.com")', /fetch is not defined.*no network/],
  ["shop.find_orders()", /customer: is required[^]*Finds orders/],
  ['shop.find_orders("Ada")', /one object of named arguments/],
  ['shop.find_orders({ custommer: "Ada" })', /valid: customer, status.*Did you mean "customer"/],
  ["shop.find_orders({ customer: 7 })", /customer: must be string, not number/],
  [
    '(shop as any).find_orders({ customer: "A", limit: `${1}` } as any)',
    /limit: must be integer, not string/,
  ],
  ['shop.find_orders({ customer: "A", limit: -1 })', /limit: must be at least 1/],
  ['shop.find_orders({ customer: "A", status: "Open" })', /Did you mean "open"/],
  ['shop.find_orders({ customer: "A", items: [{ sku: "1" }, {}] })', /items\[1\].sku: is required/],
  ['shop.find_orders({ customer: "A", near: { town: "x" } })', /near.town: is not a known/],
  ["shop.find_orders({ ...{}, limt: 1 })", /Did you mean "limit"/],
])("%s is refused before the first call", async (call, message) => {
  const { isError, text } = await run(`await shop.note({});\nawait ${call};`);
  expect(isError).toBe(true);
  expect(text).toContain("line 2: ");
  expect(text).toMatch(message);
  expect(shared.project.calls()).toEqual([]);
});

test.each([
  "try { await shop.note({}); await shop.nope() } catch (e) { return e.message }",
  "async function later() { if (Date.now()) await shop.nope() }\nawait shop.note({}); await later()",
  "for (const n of [0, 1]) { if (n) await shop.nope(); await shop.note({}) }",
  "await early(); if (Date.now()) await shop.nope(); async function early() { await shop.note({}) }",
])(
  "a mistake that would come after a change is refused even where it is guarded: %s",
  async (code) => {
    expect((await run(code)).text).toContain("refused");
    expect(shared.project.calls()).toEqual([]);
  },
);

test.each([
  'const args = { customer: "A" }; await shop.find_orders(args)',
  'await shop.find_orders({ ...{ customer: "A" } })',
  'await shop.find_orders({ customer: 7, ...{ customer: "A" } })',
  'await shop.find_orders({ ["cust" + "omer"]: "A" })',
  'await shop.find_orders(...[{ customer: "A" }])',
  'await shop.find_orders({ customer: "A", status: undefined, wrong: undefined, near: null })',
  'await shop.find_orders({ customer: "A", extra: { any: 1 }, items: [...[]] })',
  'await shop.find_orders.call(null, { customer: "A" })',
  'await shop.find_orders({ customer: "A", level: "1" })',
  "await shop.open({ other: 1 })",
  "[{ nope() {} }].forEach((shop) => shop.nope())",
  "const shop_total = () => 1; shop_total()",
  "declare const shop: any; await shop.note({})",
  'if ("nope" in shop) await shop.nope()',
  "if (typeof shop.nope === 'function') await shop.nope()",
  "await shop.nope?.()",
  'tools.hasOwnProperty("shop"); mcp.toString()',
  "if (typeof fetch !== 'undefined') await fetch('x')",
  "enum Kind { A }; class Box { static make() {} }; Box.make(); Kind.A.toFixed()",
  "function twice(this: void, f: () => void) { f() }; twice(() => {}); ({ shop: { nope() {} } }).shop.nope()",
  "// shop.nope()\nconst text = 'shop.nope()'",
])("a correct script is not refused: %s", async (code) => {
  const before = code.includes("(shop) =>") ? "" : "await tools.shop.note({});\n";
  expect(await run(`${before}${code};\nreturn 1`)).toMatchObject({ isError: false, shown: "1" });
});

test("a script may catch its own wrong call when nothing is changed first", async () => {
  const code =
    'try { await shop.find_orders({ customer: "A", limt: 1 }) } catch (e) { return [e.message] }';
  expect(await shared.proxy.value(code)).toEqual([
    expect.stringContaining("valid: customer, status"),
  ]);
});

test.each([
  [
    'const args = { customer: "A", limt: 1 }; await shop.find_orders(args)',
    /Did you mean "limit"[^]*Finds orders/,
  ],
  [
    'const name = "find_order"; await shop[name]({})',
    /Did you mean shop.find_orders[^]*Finds orders/,
  ],
])("a mistake that shows only at run time is not sent either: %s", async (code, message) => {
  expect((await run(code)).text).toMatch(message);
  expect(shared.project.calls()).toEqual([]);
});

test.each([
  'const shop = await shop.find_orders({ customer: "A" })',
  "const shop = {};\nawait shop.note({})",
])("a variable that shadows a server gets a hint: %s", async (code) => {
  expect((await run(code)).text).toContain('`shop` shadows the server "shop". Rename');
});

test("so does one that shadows a raw function", async () => {
  expect((await run("const shop_note = await shop_note()")).text).toMatch(/shadows.*Rename/);
});

test("a script is not refused on the word of an old catalog", async () => {
  const project = useProject({ s: [tool("t", { properties: { a: string } })] });
  const proxy = await useProxy(project);
  await proxy.value("return s.t()");
  project.setTools("s", [tool("t", { properties: { b: string } }), tool("fresh")]);
  expect(await proxy.value('await s.fresh(); return s.t({ b: "" })')).toMatchObject({
    args: { b: "" },
  });
});
