import {
  describeUnknownProperty,
  isRecord,
  type JsonSchema,
  listOf,
  type Problem,
} from "@mcpkit/core";
import { kindOf, type ValueKind } from "./partial-value.ts";
import { allowsKind, itemSchema, propertySchema, SchemaReader, unionsOf } from "./schema-reader.ts";

/**
 * The properties that no part of a schema declares. Most servers drop these in silence, so a
 * misspelt option would simply not apply. `depth` 1 looks at the top level alone.
 */
export function findStrayProperties(
  root: unknown,
  rootSchema: JsonSchema,
  depth = Infinity,
): Problem[] {
  const reader = new SchemaReader(rootSchema);

  function visit(value: unknown, subschemas: unknown[], path: Problem["path"]): Problem[] {
    const kind = kindOf(value);
    if ((kind !== "object" && kind !== "array") || path.length >= depth) return [];
    const schemas = gather(reader, subschemas, kind);
    if (!schemas) return [];

    const inside = (pick: (schema: JsonSchema) => unknown) =>
      schemas.map(pick).filter((schema) => schema !== undefined && schema !== false);
    const valid = kind === "object" ? declaredNames(schemas, path.length === 0) : undefined;

    return Object.entries(value as object).flatMap(([key, member]): Problem[] => {
      if (valid && !valid.includes(key)) {
        return [{ path: [...path, key], message: describeUnknownProperty(key, valid) }];
      }
      const memberSchemas = inside((schema) =>
        kind === "array" ? itemSchema(schema, Number(key)) : propertySchema(schema, key),
      );
      return visit(member, memberSchemas, [...path, key]);
    });
  }

  return visit(root, [rootSchema], []);
}

/** Every schema that may describe a value of this kind, or nothing if one of them is unreadable. */
function gather(reader: SchemaReader, subschemas: unknown[], kind: ValueKind) {
  const found: JsonSchema[] = [];

  function add(subschema: unknown): boolean {
    if (subschema === false) return true;
    return reader.enter(subschema, false, (schema) => {
      if (!allowsKind(schema, kind)) return true;
      found.push(schema);
      const { if: test, then, else: otherwise, dependentSchemas, dependencies } = schema;
      const conditional = [
        test,
        then,
        otherwise,
        ...valuesOf(dependentSchemas),
        ...valuesOf(dependencies),
      ];
      return (
        [...reader.conjuncts(schema), ...conditional.filter(isRecord)].every(add) &&
        unionsOf(schema).flat().every(addBranch)
      );
    });
  }

  /** An alternative that declares no names is a free-form one, and takes any. */
  function addBranch(branch: unknown): boolean {
    const start = found.length;
    if (!add(branch)) return false;
    const added = found.slice(start);
    const describes = (schema: JsonSchema) =>
      kind === "array"
        ? schema.items
        : namesOf(schema).length > 0 || schema.additionalProperties === false;
    return added.length === 0 || added.some(describes);
  }

  return subschemas.every(add) ? found : undefined;
}

/** The names that an object may have, or nothing if it may have any. */
function declaredNames(schemas: JsonSchema[], isTopLevel: boolean): string[] | undefined {
  const allowsMore = (schema: JsonSchema) =>
    schema.additionalProperties ||
    schema.unevaluatedProperties ||
    schema.patternProperties ||
    schema.propertyNames ||
    schema.$dynamicRef;
  if (schemas.some(allowsMore)) return undefined;

  const names = [...new Set(schemas.flatMap(namesOf))];
  // Inside the arguments, `properties: {}` is how many generators spell "any object".
  const isClosed = schemas.some(
    ({ properties, additionalProperties }) =>
      additionalProperties === false ||
      (isRecord(properties) && (isTopLevel || Object.keys(properties).length > 0)),
  );
  return isClosed ? names : undefined;
}

function namesOf({ properties, required }: JsonSchema): string[] {
  return [...Object.keys(isRecord(properties) ? properties : {}), ...listOf(required).map(String)];
}

function valuesOf(record: unknown): unknown[] {
  return isRecord(record) ? Object.values(record) : [];
}
