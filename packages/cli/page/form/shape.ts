import type { JsonSchema } from "@mcpkit/core";
import { asText, isRecord, own } from "../json.ts";

export interface Option {
  value: unknown;
  label: string;
}

/** Which control a schema gets. `schema` has its references followed and its `allOf` merged. */
export type Shape = { schema: JsonSchema } & (
  | { kind: "text" | "number" | "boolean" | "object" | "array" | "json" }
  | { kind: "choice"; options: Option[] }
  | { kind: "union"; branches: Shape[] }
);

/** Ends a schema that refers to itself without nesting, or that fans out beyond reason. */
const MAX_STEPS = 2000;

const KINDS = new Map<unknown, "text" | "number" | "boolean" | "object" | "array">([
  ["string", "text"],
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "boolean"],
  ["object", "object"],
  ["array", "array"],
]);

/** Never throws: what it cannot follow is edited as JSON. */
export function shapeOf(schema: unknown, root: JsonSchema): Shape {
  let steps = 0;

  function flatten(given: unknown): JsonSchema {
    if (++steps > MAX_STEPS) throw new RangeError("The schema is too involved.");
    if (!isRecord(given)) return {};
    const { $ref, allOf = [], ...rest } = given as JsonSchema;
    const parts = [...($ref ? [follow($ref, root)] : []), ...allOf];
    return [...parts.map(flatten), rest].reduce(merge);
  }

  function alternatives(flat: JsonSchema): JsonSchema[] {
    const {
      anyOf,
      oneOf,
      title: _title,
      description: _description,
      default: _default,
      ...base
    } = flat;
    const listed = anyOf ?? oneOf;
    if (listed) return listed.flatMap((branch) => alternatives(merge(base, flatten(branch))));
    const isListOfTypes = Array.isArray(flat.type) && !flat.enum;
    return isListOfTypes ? [flat.type ?? []].flat().map((type) => ({ ...base, type })) : [flat];
  }

  try {
    const flat = flatten(schema);
    return join(flat, alternatives(flat).map(plainShape));
  } catch {
    return { kind: "json", schema: {} };
  }
}

function follow(ref: string, root: JsonSchema): unknown {
  const [document, ...keys] = decodeURIComponent(ref).split("/");
  const unescaped = keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return document === "#" ? unescaped.reduce<unknown>(own, root) : undefined;
}

function merge(base: JsonSchema, over: JsonSchema): JsonSchema {
  const merged = { ...base, ...over };
  if (base.properties && over.properties)
    merged.properties = { ...base.properties, ...over.properties };
  if (base.required && over.required) merged.required = [...base.required, ...over.required];
  return merged;
}

function plainShape(schema: JsonSchema): Shape {
  const values =
    schema.type === "null" ? [null] : ("const" in schema && [schema.const]) || schema.enum;
  if (values) {
    const names = values.length === 1 && "const" in schema ? [schema.title] : schema.enumNames;
    const labelOf = (value: unknown, index: number) =>
      asText(own(names, String(index)) ?? value) || '""';
    return {
      kind: "choice",
      schema,
      options: values.map((value, index) => ({ value, label: labelOf(value, index) })),
    };
  }
  const type = schema.type ?? (schema.properties && "object") ?? (schema.items && "array");
  return { kind: KINDS.get(type) ?? "json", schema };
}

/** Fixed values share one drop-down, which comes after the kinds that are typed in. */
function join(schema: JsonSchema, shapes: Shape[]): Shape {
  const options = shapes.flatMap((shape) => (shape.kind === "choice" ? shape.options : []));
  const others = shapes.filter((shape) => shape.kind !== "choice");
  if (others.length === 0) return { kind: "choice", schema, options };
  const branches: Shape[] =
    options.length > 0 ? [...others, { kind: "choice", schema: {}, options }] : others;
  const [only] = branches;
  return only && branches.length === 1
    ? { ...only, schema: { ...schema, ...only.schema } }
    : { kind: "union", schema, branches };
}

export interface Member {
  name: string;
  schema: unknown;
  required: boolean;
}

export function propertiesOf({ properties, required }: JsonSchema): Member[] {
  const needed = new Set(Array.isArray(required) ? required : []);
  const entries = Object.entries(isRecord(properties) ? properties : {});
  return entries.map(([name, schema]) => ({ name, schema, required: needed.has(name) }));
}

/** The schema of the keys that an object does not name, or false when it has none. */
export function restOf({ patternProperties, additionalProperties = true }: JsonSchema): unknown {
  const patterns = Object.values(patternProperties ?? {});
  if (patterns.length === 0) return additionalProperties;
  return patterns.length === 1 && additionalProperties === false ? patterns[0] : true;
}

/** The schemas of an array's first places, and that of the rest, which is false when it has none. */
export function itemsOf(schema: JsonSchema): { first: readonly unknown[]; rest: unknown } {
  const { items = true, prefixItems, additionalItems = true } = schema;
  if (Array.isArray(items)) return { first: items, rest: additionalItems };
  return { first: Array.isArray(prefixItems) ? prefixItems : [], rest: items };
}
