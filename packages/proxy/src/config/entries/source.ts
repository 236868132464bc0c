import type { ConfigContext } from "../context.ts";
import type { WrittenEntry } from "../schema.ts";
import type { KeyPath } from "../syntax/document.ts";
import type { Variables } from "./variables.ts";

/** A validated entry on its way to becoming a server. */
export interface EntrySource {
  written: WrittenEntry;
  path: KeyPath;
  variables: Variables;
  context: ConfigContext;
}

/** An object of names and values, expanded. Null leaves a name out. */
export function expandMap(
  map: WrittenEntry["env"],
  at: KeyPath,
  variables: Variables,
): Record<string, string> {
  const given = Object.entries(map ?? {}).filter(([, value]) => value !== null);
  return Object.fromEntries(
    given.map(([name, value]) => [name, variables.expand(String(value), [...at, name])]),
  );
}
