// Core has helpers like these, but it is written for Node and cannot be bundled for a browser.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A property that the value itself has, so that `constructor` is a name like any other. */
export function own(value: unknown, key: string): unknown {
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return has ? Reflect.get(value, key) : undefined;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function pretty(value: unknown): string {
  return JSON.stringify(value, null, 2) ?? "";
}

/** A string as itself, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** The object or array that a text spells, if it spells one. */
export function dataIn(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseExactly(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws rather than round a long whole number, such as an id. */
export function parseExactly(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown) => exactly(value));
}

export function exactly<Value>(value: Value): Value {
  const size = typeof value === "number" ? Math.abs(value) : 0;
  // From 1e21 on, a number is written with an exponent, and nobody expects every digit.
  if (size === Infinity || (size > Number.MAX_SAFE_INTEGER && size < 1e21)) {
    throw new RangeError("A number this large cannot be sent exactly");
  }
  return value;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
