import { diffSchemas, isBreaking } from "@mcpkit/typegen/contract";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";

const RUNS = Number(process.env.CONTRACT_RUNS ?? 400);
const SCALARS = [null, true, false, -1, 0, 0.5, 1, 2, 3, 4, 6, "", "a", "b", "ab", "abc", "1"];
const small = fc.integer({ min: 0, max: 3 });
const some = (model) => fc.record(model, { requiredKeys: ["type"] });
const named = (type) => fc.constant(type);

const { schema } = fc.letrec<{ schema: object }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3, depthSize: "medium" },
    fc.constantFrom({}, { type: "boolean" }, { type: ["string", "null"] }, { type: "number" }),
    fc.record({ enum: fc.subarray(SCALARS, { minLength: 1, maxLength: 4 }) }),
    some({
      type: fc.constantFrom("number", "integer"),
      minimum: small,
      exclusiveMaximum: fc.integer({ min: 1, max: 6 }),
      multipleOf: fc.constantFrom(0.5, 2, 3),
    }),
    some({
      type: named("string"),
      minLength: small,
      maxLength: small,
      pattern: fc.constantFrom("^a", "b$", "^[a-c]*$"),
    }),
    some({
      type: named("array"),
      items: tie("schema"),
      prefixItems: fc.array(tie("schema"), { minLength: 1, maxLength: 2 }),
      minItems: small,
      maxItems: small,
      uniqueItems: fc.boolean(),
    }),
    fc.record(
      {
        type: named("object"),
        properties: fc.record(
          { x: tie("schema"), y: tie("schema"), self: named({ $ref: "#/properties/a" }) },
          { requiredKeys: ["x"] },
        ),
        required: fc.subarray(["x", "y"]),
        additionalProperties: named(false),
        maxProperties: small,
      },
      { requiredKeys: ["type", "properties"] },
    ),
    some({
      type: named("object"),
      additionalProperties: tie("schema"),
      minProperties: small,
    }).filter((s) => "additionalProperties" in s),
    fc.record({ anyOf: fc.array(tie("schema"), { minLength: 2, maxLength: 6 }) }),
    fc.record({ oneOf: fc.array(tie("schema"), { minLength: 2, maxLength: 3 }) }),
    fc.record({ allOf: fc.array(tie("schema"), { minLength: 2, maxLength: 2 }) }),
  ),
}));

/** Near misses find more faults than unrelated pairs: one node is replaced, widened or loses a keyword. */
function mutate(node, path: number[], other) {
  const [step = 0, ...rest] = path;
  const copy = structuredClone(node);
  const holders = [copy.properties, copy.anyOf, copy.oneOf, copy.allOf, copy.prefixItems].filter(
    Boolean,
  );
  const slots = holders.flatMap((holder) => Object.keys(holder).map((key) => [holder, key]));
  for (const key of ["items", "additionalProperties"]) if (copy[key]) slots.push([copy, key]);
  if (rest.length > 0 && slots.length > 0) {
    const [holder, key] = slots[step % slots.length];
    if (key !== "self") holder[key] = mutate(holder[key], rest, other);
    return copy;
  }
  const keywords = Object.keys(copy).filter(
    (key) => !["type", "properties", "additionalProperties"].includes(key),
  );
  if (step % 4 === 0) return other;
  if (step % 4 === 1 || keywords.length === 0) return { anyOf: [copy, other] };
  delete copy[keywords[step % keywords.length]];
  return copy;
}

/** Values near a schema, whose objects hold only the properties that it declares. */
function valuesFor(node, root, depth = 0): fc.Arbitrary<unknown> {
  const inner = (child) => valuesFor(child, root, depth + 1);
  const members = node.anyOf ?? node.oneOf ?? node.allOf;
  if (depth > 5) return fc.constantFrom(...SCALARS);
  if (node.$ref) return inner(root);
  if (members) return fc.oneof(...members.map(inner));
  if (node.type === "array") {
    const parts = [
      fc.tuple(...(node.prefixItems ?? []).map(inner)),
      fc.array(inner(node.items ?? {}), { maxLength: 3 }),
    ];
    return fc
      .tuple(...parts, small)
      .map(([first, rest, cut]: unknown[][]) => [...first, ...rest].slice(0, Number(cut) + 1));
  }
  if (node.properties) {
    const fields = Object.entries(node.properties).map(([name, child]) => [name, inner(child)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: [], noNullPrototype: true });
  }
  if (node.type === "object") {
    return fc.dictionary(fc.constantFrom("k", "l", "m"), inner(node.additionalProperties), {
      noNullPrototype: true,
    });
  }
  return fc.constantFrom(...(node.enum ?? SCALARS));
}

/** Whether every property in a value is declared by a part of the schema that the value fits. */
function isDeclared(node, value, root, fits): boolean {
  if (typeof value !== "object" || value === null) return true;
  const inner = (child, part = value) => isDeclared(child, part, root, fits);
  const union = node.anyOf ?? node.oneOf;
  if (node.$ref) return inner(root);
  if (union) return union.some((member) => fits(member, value) && inner(member));
  if (node.allOf) return node.allOf.every((member) => inner(member));
  if (Array.isArray(value))
    return value.every((item, at) => inner(node.prefixItems?.[at] ?? node.items ?? {}, item));
  return Object.entries(value).every(([key, part]) => {
    const child = node.properties ? node.properties[key] : node.additionalProperties;
    return child && inner(child, part);
  });
}

const wrap = (a) => ({ type: "object" as const, properties: { a }, required: ["a"] });
const pairs = fc
  .tuple(schema, fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }), schema, fc.boolean())
  .map(([one, path, other, isSwapped]) =>
    isSwapped ? [mutate(one, path, other), one] : [one, mutate(one, path, other)],
  );

test.each(["input", "output"] as const)(
  "no %s change that a validator refutes is called safe",
  async (direction) => {
    const seen = { safe: 0, shown: 0, unshown: 0, samples: 0 };
    const property = fc.asyncProperty(pairs, async ([sender, receiver]) => {
      const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false });
      const [sent, received] = [ajv.compile(wrap(sender)), ajv.compile(wrap(receiver))];
      const [before, after] = direction === "input" ? [sender, receiver] : [receiver, sender];
      const breaking = (await diffSchemas(wrap(before), wrap(after), direction)).filter(isBreaking);

      for (const { example, kind } of breaking) {
        expect(example === undefined || (sent(example) && !received(example))).toBe(true);
        if (kind !== "property-removed") seen[example === undefined ? "unshown" : "shown"]++;
      }
      if (breaking.length > 0) return;
      seen.safe++;
      const checks = new Map();
      const fits = (member, value) => {
        if (!checks.has(member))
          checks.set(member, ajv.compile({ properties: { a: sender, b: member } }));
        return checks.get(member)({ b: value });
      };
      for (const a of fc.sample(valuesFor(sender, sender), { seed: 1, numRuns: 100 })) {
        if (!sent({ a })) continue;
        seen.samples++;
        const isRefused = !received({ a }) && isDeclared(sender, a, sender, fits);
        expect(isRefused ? [a] : []).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: RUNS });

    expect(seen.samples).toBeGreaterThan(RUNS);
    expect(Math.min(seen.safe, seen.shown)).toBeGreaterThan(RUNS / 5);
    // The other direction: nearly every alarm is proven by its example.
    expect(seen.unshown).toBeLessThan(seen.shown / 50);
  },
);
