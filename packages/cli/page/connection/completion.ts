import type { CompleteRequestParams, CompleteResult } from "@modelcontextprotocol/client";
import type { Suggest } from "../form/frame.tsx";
import { asText } from "../json.ts";
import { exchange } from "./exchange.ts";

/** Asks a server to complete the arguments of one of its prompts or resource templates. */
export function completeFrom(endpoint: string, ref: CompleteRequestParams["ref"]): Suggest {
  return async (name, { [name]: typed, ...others }, signal) => {
    const settled = Object.entries(others).map(([key, value]) => [key, asText(value)]);
    const params: CompleteRequestParams = {
      ref,
      argument: { name, value: asText(typed) },
      context: { arguments: Object.fromEntries(settled) },
    };
    const result = await exchange({ endpoint, method: "completion/complete", params }, { signal });
    return (result as CompleteResult).completion.values;
  };
}
