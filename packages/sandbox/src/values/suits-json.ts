import { LONG_TEXT_LENGTH } from "./format.ts";

// Deeper values go by the table, which needs no recursion.
const MAX_JSON_DEPTH = 100;

const { getPrototypeOf, keys, prototype: objectPrototype } = Object;
const { isArray, prototype: arrayPrototype } = Array;

/**
 * Whether JSON gives a value back exactly, within about `maxLength`, and the value is not mostly
 * long text. It runs on every value that crosses, in an interpreter, so it is one flat loop.
 */
export function suitsJson(root: unknown, maxLength: number): boolean {
  const seen = new Set<unknown>();
  let length = 0;
  let items = 0;
  let level: unknown[] = [[root]];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_JSON_DEPTH) return false;
    const next: unknown[] = [];
    for (const container of level) {
      const prototype: unknown = getPrototypeOf(container);
      const isList = prototype === arrayPrototype && isArray(container);
      if (!isList && prototype !== objectPrototype) return false;
      const names = isList ? undefined : keys(container as object);
      const count = (names ?? (container as unknown[])).length;
      for (let index = 0; index < count; index++) {
        const name = names ? (names[index] as string) : index;
        const item = (container as Record<string | number, unknown>)[name];
        if (names) length += (name as string).length;
        if (typeof item === "string") length += item.length;
        else if (typeof item === "number") {
          if (item - item !== 0 || (item === 0 && 1 / item < 0)) return false;
        } else if (typeof item === "object") {
          if (item === null) continue;
          if (seen.has(item)) return false;
          seen.add(item);
          next.push(item);
        } else if (typeof item !== "boolean") return false;
      }
      items += count;
      if (length + items > maxLength) return false;
    }
    level = next;
  }
  return length < items * LONG_TEXT_LENGTH;
}
