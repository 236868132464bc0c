import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, serve } from "./support.ts";

/** A TypeScript type, and its values. */
interface Typed {
  text: string;
  values: fc.Arbitrary<unknown>;
}

const LEAVES: Typed[] = [
  { text: "string", values: fc.string({ unit: "grapheme" }) },
  {
    text: "number",
    values: fc.double({ noNaN: true, noDefaultInfinity: true }).filter((n) => !Object.is(n, -0)),
  },
  { text: "boolean", values: fc.boolean() },
  { text: '("a" | 1)', values: fc.constantFrom("a", 1) },
  { text: "bigint", values: fc.bigInt() },
  {
    text: "Date",
    values: fc.date({
      min: new Date("0001-01-01"),
      max: new Date("9999-01-01"),
      noInvalidDate: true,
    }),
  },
  { text: "URL", values: fc.webUrl({ withQueryParameters: true }).map((url) => new URL(url)) },
  { text: "RegExp", values: fc.constantFrom(/^a$/, /a\/b/gi, /\/x\/g/, /[/]\d+/su, /(?:)/) },
  { text: "Uint8Array", values: fc.uint8Array() },
  { text: "Buffer", values: fc.uint8Array().map((bytes) => Buffer.from(bytes)) },
];

const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 3 });
const keys = fc.oneof(fc.string(), fc.constantFrom("__proto__", "valueOf", "toJSON"));
const plain = (record: object) => ({ ...record });

const COMPOSITES: ((a: Typed, b: Typed) => Typed)[] = [
  (a) => ({ text: `${a.text}[]`, values: few(a.values) }),
  (a) => ({ text: `Set<${a.text}>`, values: few(a.values).map((items) => new Set(items)) }),
  (a) => ({ text: `(${a.text} | null)`, values: fc.option(a.values) }),
  (a, b) => ({ text: `[${a.text}, ${b.text}]`, values: fc.tuple(a.values, b.values) }),
  (a, b) => ({
    text: `Map<${a.text}, ${b.text}>`,
    values: few(fc.tuple(a.values, b.values)).map((pairs) => new Map(pairs)),
  }),
  (a) => ({
    text: `Record<string, ${a.text}>`,
    values: few(fc.tuple(keys, a.values)).map((pairs) => Object.fromEntries(pairs)),
  }),
  (a, b) => ({
    text: `{ a: ${a.text}; b?: ${b.text} }`,
    values: fc.record({ a: a.values, b: b.values }, { requiredKeys: ["a"] }).map(plain),
  }),
  (a, b) => ({
    text: `({ k: 1; v: ${a.text} } | { k: 2; v: ${b.text} })`,
    values: fc
      .oneof(
        fc.record({ k: fc.constant(1), v: a.values }),
        fc.record({ k: fc.constant(2), v: b.values }),
      )
      .map(plain),
  }),
];

function types(depth: number): fc.Arbitrary<Typed> {
  if (depth === 0) return fc.constantFrom(...LEAVES);
  const part = fc.oneof(types(0), types(depth - 1), types(depth - 1));
  return fc
    .tuple(fc.constantFrom(...COMPOSITES), part, part)
    .map(([combine, a, b]) => combine(a, b));
}

test("values survive their schema, the wire and revival", async () => {
  const sampled = [...LEAVES, ...fc.sample(types(3), { seed: 3, numRuns: 80 })];
  // The module and the test share a process, so real values pass between them through a global.
  const functions = sampled.map(
    ({ text }, index) => `
      export function give${index}(): ${text} { return box.value as never; }
      export function take${index}(value: ${text}): void { box.value = value; }`,
  );
  const module = await serve(`const box = globalThis as { value?: unknown };${functions.join("")}`);
  expect(module.surface).toMatchObject({ errors: [], warnings: [] });

  for (const [index, { text, values }] of sampled.entries()) {
    const fitsOutput = compile(module.tool(`give${index}`).outputSchema);
    const fitsInput = compile(module.tool(`take${index}`).inputSchema);
    const survives = fc.asyncProperty(values, async (value) => {
      globalThis.value = value;
      const wire = JSON.parse(JSON.stringify(await module.data(`give${index}`)));
      expect([text, fitsOutput(wire), fitsInput({ value: wire })]).toEqual([text, true, true]);
      globalThis.value = undefined;
      await module.data(`take${index}`, { value: wire });
      expect(globalThis.value).toStrictEqual(value);
    });
    await fc.assert(survives, { seed: index, numRuns: 12 });
  }
});
