import type { Term } from "./term.ts";
import type { Terms } from "./terms.ts";

/** A value that a search found. With a `doubt`, one may exist but this need not be it. */
export interface Found<Value = unknown> {
  value: Value;
  doubt?: string;
}

/** What is left when every union is resolved: plain rules about one kind of value. */
export interface Clause {
  /** The rules in `kept` that come from the sender's schema, and so declare properties. */
  own: readonly Term[];
  kept: readonly Term[];
  broken: readonly Term[];
}

/** What the search for an object or an array needs in order to fill it. */
export interface Search {
  readonly terms: Terms;
  /** Whether an object whose schema lists no property may use the names that another declares. */
  readonly isBareObjectOpen: boolean;
  /** A value that a sender who follows `own` may send, and that fits `given`. */
  find(own: Term, given: Term): Found | undefined;
}

/** The most characters, items or properties that an example is built with. */
export const LARGEST_EXAMPLE = 100_000;

export function firstFound<Option, Result>(
  options: Iterable<Option>,
  attempt: (option: Option) => Result | undefined,
): Result | undefined {
  for (const option of options) {
    const result = attempt(option);
    if (result !== undefined) return result;
  }
  return undefined;
}
