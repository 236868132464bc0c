import { declareTools, typeText } from "@mcpkit/typegen/declarations";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileErrors, object, text, tool } from "./support.ts";

const ref = (name) => ({ $ref: `#/$defs/${name}` });

function nest(levels: number, wrap) {
  let value: unknown = text;
  for (let level = 0; level < levels; level++) value = wrap(value);
  return value;
}

/** Definitions D0, D1, …, each made from a reference to the next. */
function chain(length: number, link) {
  const entries = Array.from({ length }, (_, index) => [`D${index}`, link(ref(`D${index + 1}`))]);
  return { ...ref("D0"), $defs: Object.fromEntries(entries) };
}

const HOSTILE = {
  deepObjects: nest(20_000, (a) => object({ a }, ["a"])),
  deepChoices: nest(20_000, (a) => ({ anyOf: [a, { type: "null" }] })),
  deepDefault: { default: nest(20_000, (a) => [a]), const: nest(20_000, (a) => [a]) },
  objectBomb: chain(60, (next) => object({ a: next, b: next }, ["a", "b"])),
  unionBomb: chain(60, (next) => ({ anyOf: [next, { type: "array", items: next }] })),
  longObjectChain: chain(8000, (next) => object({ next }, ["next"])),
  longAliasChain: chain(8000, (next) => next),
  selfReference: { $ref: "#" },
  loop: { ...ref("A"), $defs: { A: { anyOf: [ref("B"), text] }, B: { allOf: [ref("A")] } } },
  remote: { $ref: "https://example.com/schema.json" },
  inherited: { $ref: "#/__proto__" },
  protoProperty: JSON.parse(
    '{"properties":{"__proto__":{"type":"string"}},"required":["__proto__"]}',
  ),
  wrongKeywords: { type: 5, properties: [], required: "a", enum: {}, anyOf: 1, description: {} },
};

/** Each file is a module, with a call that proves that the healthy tool kept its type. */
function besideHealthyTool(tools, standalone: boolean) {
  const servers = [{ name: "s", tools: [...tools, tool("healthy", object({ a: text }, ["a"]))] }];
  const check = `s.healthy({a:""});\n// @ts-expect-error\ns.healthy({a:1});\nexport {};`;
  return declareTools(servers, { standalone, includeExamples: true }) + check;
}

test("a hostile schema degrades only its own type", async () => {
  const files = {};
  for (const [name, schema] of Object.entries(HOSTILE)) {
    files[`${name}.ts`] = besideHealthyTool([tool("t", schema, { outputSchema: schema })], true);
    expect(files[`${name}.ts`].length).toBeLessThan(1_000_000);
    expect(typeText(schema, { maxLength: 300 }).length).toBeLessThanOrEqual(300);
  }
  expect(await compileErrors(files)).toBe("");
  expect(files["protoProperty.ts"]).toContain("{__proto__:string}");
});

const TEXTS = [
  "Matches **/*.ts",
  "one\n*/ declare const s: 1; /*",
  "one\u2028two\u2029three\rfour",
  "@ts-expect-error",
  "one\n @ts-expect-error",
  "one\n/* @ts-expect-error",
  "@ts-nocheck",
  '/ <reference path="missing" />',
  "ends with a star *",
  "/ starts with a slash",
  "ends with a backslash \\",
];

test("a server's text stays text", async () => {
  const tools = TEXTS.map((description, index) => {
    const noted = { ...text, description, pattern: description, default: description };
    const properties = {
      noted,
      list: { type: "array", items: noted },
      [description]: { const: description },
    };
    return tool(`t${index}`, object(properties, [description]), { description });
  });
  const files = { "a.ts": besideHealthyTool(tools, true), "b.ts": besideHealthyTool(tools, false) };
  expect(await compileErrors(files)).toBe("");
  expect(files["a.ts"]).toContain("// Matches **/*.ts\n");
});

test("any JSON in any keyword gives declarations that compile", async () => {
  const { schema } = fc.letrec((tie) => {
    const part = tie("schema");
    const junk = fc.jsonValue({ maxDepth: 1 });
    const orJunk = (sane) =>
      fc.oneof({ arbitrary: sane, weight: 5 }, { arbitrary: junk, weight: 1 });
    const table = fc.dictionary(fc.constantFrom("a", "b", "new"), part, { maxKeys: 2 });
    const list = fc.array(part, { maxLength: 2 });
    const keywords = {
      type: fc.constantFrom("object", "array", "integer", "string", ["array", "null"]),
      $ref: fc.constantFrom("#", "#/$defs/a", "#/$defs/b", "#/properties/a", "#/items"),
      description: fc.constantFrom(...TEXTS),
      required: fc.constant(["a"]),
      minItems: fc.nat(3),
      enum: fc.array(junk, { maxLength: 2 }),
      properties: table,
      patternProperties: table,
      $defs: table,
      items: part,
      additionalProperties: part,
      prefixItems: list,
      anyOf: list,
      allOf: list,
    };
    const entry = fc.oneof(
      ...Object.entries(keywords).map(([key, sane]) => fc.tuple(fc.constant(key), orJunk(sane))),
    );
    const node = fc.array(entry, { minLength: 2, maxLength: 5 }).map(Object.fromEntries);
    return { schema: fc.oneof({ maxDepth: 3 }, fc.boolean(), { arbitrary: node, weight: 9 }) };
  });
  const schemas = fc.sample(schema, { seed: 3, numRuns: 1000 });
  const tools = schemas.map((each, index) => tool(`t${index}`, each, { outputSchema: each }));
  expect(await compileErrors({ "api.ts": besideHealthyTool(tools, true) })).toBe("");
  for (const each of schemas) expect(typeText(each)).not.toMatch(/[\n\u2028]/);
});

test("ten times the tools give about ten times the text", () => {
  const sizeOf = (length: number) => {
    const tools = Array.from({ length }, (_, index) => {
      const id = {
        ...text,
        description: `The id of a thing of kind ${index >> 2}, as it is listed`,
      };
      return tool(`get-${index}`, object({ id }));
    });
    return declareTools([{ name: "s", tools }], { standalone: true }).length;
  };
  expect(sizeOf(10_000) / sizeOf(1000)).toBeLessThan(11);
});
