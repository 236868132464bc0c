import { isRecord, type JsonSchema } from "@mcpkit/core";
import { MAX_FIELDS } from "./data-keys.ts";
import { type Entry, mergeAll, objectShape } from "./merge.ts";
import { boundShape, MAX_DEPTH, type Shape } from "./shape.ts";

/** Past this many values, each array gives one sample; past twice as many, nothing is read. */
const MAX_VISITS = 2000;
const SAMPLES = 12;
const IDENTITY_FIELDS = ["id", "key", "name", "login", "username", "slug"];

/** The structure of a JSON value, with none of its data. Large values are sampled. */
export function inferShape(value: unknown): JsonSchema {
  return boundShape(shapeOf(value, "", 0, { visits: 0 }));
}

interface Budget {
  visits: number;
}

function shapeOf(value: unknown, parentKey: string, depth: number, budget: Budget): Shape {
  budget.visits += 1;
  if (value === null) return { type: "null" };
  const type = typeof value;
  if (type === "string" || type === "number" || type === "boolean") return { type };
  if (depth >= MAX_DEPTH || budget.visits > 2 * MAX_VISITS) return {};

  if (Array.isArray(value)) {
    const shapes: Shape[] = [];
    for (const item of spread(value)) {
      shapes.push(shapeOf(item, "", depth + 1, budget));
      if (budget.visits > MAX_VISITS) break;
    }
    return shapes.length > 0 ? { type: "array", items: mergeAll(shapes) } : { type: "array" };
  }
  if (!isRecord(value)) return {};

  const keys = Object.keys(value);
  const isTable = keys.length > MAX_FIELDS;
  const entries = (isTable ? spread(keys) : keys)
    .filter((key) => value[key] !== undefined)
    .map((key): Entry => {
      const shape = shapeOf(value[key], key, depth + 1, budget);
      return { key, shape, isRequired: true, isData: isTable || identifies(key, value[key]) };
    });
  return objectShape(entries, parentKey);
}

/** Whether a key is its value's own id or name, as in `{ ann: { login: "ann" } }`. */
function identifies(key: string, value: unknown): boolean {
  return isRecord(value) && IDENTITY_FIELDS.some((field) => value[field] === key);
}

/** Evenly spaced items, with the first and the last. */
function spread<Item>(items: readonly Item[]): readonly Item[] {
  if (items.length <= SAMPLES) return items;
  const step = (items.length - 1) / (SAMPLES - 1);
  return Array.from({ length: SAMPLES }, (_, index) => items[Math.round(index * step)] as Item);
}
