import { LIB_FOLDER } from "./typescript.ts";

// Some types are only ever recognised by name, and their real declarations are slow to load.
// A stand-in's index signature names a type that does not exist, so any look inside one is
// seen as unresolved, and the work is done again with the real thing.

export const GLOBAL_STAND_INS = `${LIB_FOLDER}/mcpkit.globals.d.ts`;
export const CORE_STAND_INS = `${LIB_FOLDER}/mcpkit.core.d.ts`;

function standIn(name: string): string {
  return `interface ${name}<_ = 0> { "~${name}": 0; [member: string]: NotLoaded }`;
}

const CORE_TYPES = [
  "CallContext",
  "CallToolResult",
  "ContentBlock",
  "GetPromptResult",
  "PromptMessage",
  "RawResult",
];

export const STAND_INS: ReadonlyMap<string, string> = new Map([
  [GLOBAL_STAND_INS, ["AbortSignal", "Buffer", "URL"].map(standIn).join("\n")],
  [CORE_STAND_INS, CORE_TYPES.map((name) => `export ${standIn(name)}`).join("\n")],
]);
