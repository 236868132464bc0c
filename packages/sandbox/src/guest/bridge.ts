import type { Bridge, BridgeValue, ErrorSummary, Services } from "../protocol.ts";
import { createError } from "../values/decode.ts";
import { DOMException } from "./web/dom-exception.ts";

const { parse } = JSON;
let bridge: Bridge;

export function connect(given: Bridge): void {
  bridge = given;
}

/** Calls one of the runner's services and waits for it. */
export function ask<Name extends keyof Services>(
  service: Name,
  ...args: Parameters<Services[Name]>
): ReturnType<Services[Name]> {
  const result = bridge(service, ...(args as BridgeValue[]));
  if (result === null) throw errorFrom(bridge("lastError") as string);
  return result as ReturnType<Services[Name]>;
}

/** Makes an error of this realm from the JSON of an ErrorSummary. */
export function errorFrom(summary: string): Error {
  const { name, message, code } = parse(summary) as ErrorSummary;
  if (name === "InvalidCharacterError") return new DOMException(message, name);
  const error = createError(name, message);
  return code === undefined ? error : Object.assign(error, { code });
}
