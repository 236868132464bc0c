import { unescape } from "node:querystring";

export type JsonSchemaTypeName =
  | "string"
  | "number"
  | "integer"
  | "boolean"
  | "null"
  | "array"
  | "object";

/** A JSON Schema where one may be nested: `true` accepts anything and `false` nothing. */
export type Subschema = JsonSchema | boolean;

/** JSON Schema, draft 7 to 2020-12. One that another server sent may not keep to these types. */
export interface JsonSchema {
  $schema?: string;
  $ref?: string;
  $defs?: Record<string, Subschema>;
  definitions?: Record<string, Subschema>;

  title?: string;
  description?: string;
  default?: unknown;
  examples?: readonly unknown[];
  deprecated?: boolean;

  type?: JsonSchemaTypeName | readonly JsonSchemaTypeName[];
  enum?: readonly unknown[];
  const?: unknown;

  anyOf?: readonly Subschema[];
  oneOf?: readonly Subschema[];
  allOf?: readonly Subschema[];
  not?: Subschema;

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  contentEncoding?: string;

  /** An array here is draft 7's spelling of `prefixItems`. */
  items?: Subschema | readonly Subschema[];
  prefixItems?: readonly Subschema[];
  additionalItems?: Subschema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  properties?: Record<string, Subschema>;
  required?: readonly string[];
  additionalProperties?: Subschema;
  patternProperties?: Record<string, Subschema>;
  propertyNames?: Subschema;
  minProperties?: number;
  maxProperties?: number;

  [keyword: string]: unknown;
}

/** Whether a value is what JSON calls an object: not null and not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a `$ref` points to inside its own document. Remote references are never followed. */
export function resolveRef(root: JsonSchema, ref: string): Subschema | undefined {
  if (ref !== "#" && !ref.startsWith("#/")) return undefined;
  let target: unknown = root;
  for (const key of pointerKeys(unescape(ref.slice(1)))) {
    if (typeof target !== "object" || target === null || !Object.hasOwn(target, key)) {
      return undefined;
    }
    target = Reflect.get(target, key);
  }
  return isRecord(target) || typeof target === "boolean" ? target : undefined;
}

/** The keys that a JSON Pointer such as `/items/0` names. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
