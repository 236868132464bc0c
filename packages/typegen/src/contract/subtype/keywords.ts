import { isRecord, type JsonSchema, type Subschema } from "@mcpkit/core";

// Another server's schema may hold anything under a keyword, so each is read defensively.

export function listOf(value: unknown): readonly Subschema[] {
  return Array.isArray(value) ? value : [];
}

export function entriesOf(value: unknown): [string, Subschema][] {
  return isRecord(value) ? (Object.entries(value) as [string, Subschema][]) : [];
}

export function namesOf(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];
}

export function numberOf(value: unknown, fallback: number): number {
  return typeof value === "number" ? value : fallback;
}

/** An array's positional schemas and the schema for the rest, in either draft's spelling. */
export function itemsOf(schema: JsonSchema): { prefix: readonly Subschema[]; rest?: Subschema } {
  return Array.isArray(schema.items)
    ? { prefix: schema.items, rest: schema.additionalItems }
    : { prefix: listOf(schema.prefixItems), rest: schema.items as Subschema | undefined };
}

/** `dependentRequired` and `dependentSchemas`, and draft 7's `dependencies`, all as schemas. */
export function dependenciesOf(schema: JsonSchema): [string, Subschema][] {
  return [schema.dependencies, schema.dependentRequired, schema.dependentSchemas]
    .flatMap(entriesOf)
    .map(([key, needs]) => [key, Array.isArray(needs) ? { required: needs } : needs]);
}
