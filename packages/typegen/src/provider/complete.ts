import type { CompleteRequestParams, CompleteResult } from "@mcpkit/core";
import { inputOf } from "../model/signatures.ts";
import { membersOf } from "../model/unions.ts";
import { valueAt } from "../model/wire-type.ts";
import type { ServedFunction } from "./served-function.ts";

/** The protocol's limit. */
const MOST_VALUES = 100;

/** The literals of an argument's type that start with what has been typed. */
export function complete(
  fn: ServedFunction,
  { name, value }: CompleteRequestParams["argument"],
): CompleteResult {
  const type = valueAt(inputOf(fn.model), name);
  const all = (type ? membersOf(type, fn.definitions) : [])
    .flatMap((member) =>
      member.kind === "array" ? membersOf(member.items, fn.definitions) : [member],
    )
    .flatMap((member) => {
      if (member.kind === "boolean") return ["true", "false"];
      return member.kind === "literal" ? [String(member.value)] : [];
    });
  const matching = all.filter((text) => text.toLowerCase().startsWith(value.toLowerCase()));
  const values = matching.slice(0, MOST_VALUES);
  return {
    completion: { values, total: matching.length, hasMore: matching.length > values.length },
  };
}
