/** A value that is not known until the script runs. */
export const UNKNOWN = Symbol("unknown");
/** A string whose text is not known until the script runs. */
export const SOME_STRING = Symbol("some string");
/** Set on an object or array that may hold more than its literal shows. */
export const INCOMPLETE = Symbol("incomplete");

export type ValueKind = "string" | "number" | "boolean" | "null" | "array" | "object";

/** The JSON type of a value whose parts may be unknown. */
export function kindOf(value: unknown): ValueKind | undefined {
  if (value === SOME_STRING) return "string";
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  const kind = typeof value;
  const isJson = kind === "string" || kind === "number" || kind === "boolean" || kind === "object";
  return isJson ? kind : undefined;
}

export function isIncomplete(value: object): boolean {
  return INCOMPLETE in value;
}
