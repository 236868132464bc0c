import { hasStringKeys } from "../model/unions.ts";
import {
  type Definitions,
  elementAt,
  resolve,
  valueAt,
  type WireType,
  type WireTypeOf,
} from "../model/wire-type.ts";
import { pickMember } from "./fits.ts";
import { isIterable, SCALARS } from "./scalars.ts";
import { under, WireError } from "./wire-error.ts";

/** A generator may never end. */
export const MOST_ITEMS_YIELDED = 1_000_000;

const SCALAR_FORMS = Object.values(SCALARS);

/**
 * Turns a result into JSON. The value leads, because it may hold more than its type declares.
 * The type says what is private, which getters count, and which form a Map takes.
 */
export function encode(
  type: WireType | undefined,
  value: unknown,
  definitions: Definitions,
): unknown {
  return new Encoder(definitions).encode(type, value);
}

class Encoder {
  readonly #definitions: Definitions;
  readonly #ancestors = new Set<object>();

  constructor(definitions: Definitions) {
    this.#definitions = definitions;
  }

  /** Undefined for what JSON leaves out: undefined, functions and symbols. */
  encode(type: WireType | undefined, value: unknown): unknown {
    if (typeof value === "number" && !Number.isFinite(value))
      throw new WireError(`is ${value}, which JSON cannot carry`);
    if (typeof value === "function" || typeof value === "symbol") return undefined;
    if (value === null || (typeof value !== "object" && typeof value !== "bigint")) return value;

    const isOrdinary = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    const scalar = !isOrdinary && SCALAR_FORMS.find(({ is }) => is(value));
    if (scalar) return scalar.encode(value as never, this.#narrow(type, value));

    const object = value as object;
    if (this.#ancestors.has(object))
      throw new WireError("contains itself, which JSON cannot carry");
    this.#ancestors.add(object);
    const json: unknown =
      "toJSON" in object && typeof object.toJSON === "function" ? object.toJSON() : object;
    const wire =
      json === object
        ? this.#encodeObject(this.#narrow(type, object), object)
        : this.encode(type, json);
    this.#ancestors.delete(object);
    return wire;
  }

  #encodeObject(type: WireType | undefined, value: object): unknown {
    if (value instanceof Map) return this.#encodeMap(type, value);
    if (isIterable(value) && type?.kind !== "object") return this.#encodeList(type, value);
    if (value instanceof Promise || Symbol.asyncIterator in value) {
      throw new WireError("is still to come: await it before returning it");
    }
    const shape = type?.kind === "object" ? type : undefined;
    const wire: Record<string, unknown> = {};
    for (const key of keysOf(value, shape)) {
      const held = this.#inside(key, shape && valueAt(shape, key), Reflect.get(value, key));
      if (held === undefined) continue;
      if (key === "__proto__") Object.defineProperty(wire, key, { value: held, enumerable: true });
      else wire[key] = held;
    }
    return wire;
  }

  #encodeList(type: WireType | undefined, list: Iterable<unknown>): unknown[] {
    const items = Array.isArray(list) ? list : collect(list);
    if (type?.kind !== "tuple") {
      const itemType = type?.kind === "array" ? type.items : undefined;
      return Array.from(items, (item, index) => this.#inside(index, itemType, item) ?? null);
    }
    // An optional element that is undefined is one that is absent.
    const length = Math.max(type.minLength, items.findLastIndex((item) => item !== undefined) + 1);
    return Array.from(
      items.slice(0, length),
      (item, index) => this.#inside(index, elementAt(type, index, length), item) ?? null,
    );
  }

  #encodeMap(type: WireType | undefined, map: Map<unknown, unknown>): unknown {
    const shape = type?.kind === "map" ? type : undefined;
    const pairs = Array.from(map, ([key, held], index) => {
      const step = typeof key === "string" ? key : index;
      return [
        this.#inside(step, shape?.key, key) ?? null,
        this.#inside(step, shape?.value, held) ?? null,
      ];
    });
    const asObject = shape
      ? hasStringKeys(shape, this.#definitions)
      : [...map.keys()].every((key) => typeof key === "string");
    return asObject ? Object.fromEntries(pairs) : pairs;
  }

  #inside(key: string | number, type: WireType | undefined, value: unknown): unknown {
    try {
      return this.encode(type, value);
    } catch (thrown) {
      throw under(key, thrown);
    }
  }

  #narrow(type: WireType | undefined, value: unknown): WireType | undefined {
    const resolved = type && resolve(type, this.#definitions);
    return resolved?.kind === "union"
      ? pickMember(resolved, value, "output", this.#definitions)
      : resolved;
  }
}

function keysOf(value: object, shape: WireTypeOf<"object"> | undefined): string[] {
  let keys = Object.keys(value);
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    // Getters and an error's message are where `Object.keys` does not look.
    const declared =
      shape?.properties.map(({ name }) => name).filter((name) => !(name in {})) ?? [];
    keys = [
      ...new Set([...(value instanceof Error ? ["name", "message"] : []), ...keys, ...declared]),
    ];
  }
  const hidden = shape?.hidden;
  return hidden ? keys.filter((key) => !hidden.includes(key)) : keys;
}

function collect(iterable: Iterable<unknown>): unknown[] {
  if ("size" in iterable || "length" in iterable) return [...iterable];
  const items: unknown[] = [];
  for (const item of iterable) {
    if (items.push(item) > MOST_ITEMS_YIELDED) throw tooManyItems();
  }
  return items;
}

export function tooManyItems(): WireError {
  return new WireError(`yields more than ${MOST_ITEMS_YIELDED} items`);
}
