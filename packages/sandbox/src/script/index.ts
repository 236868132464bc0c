export { parseScript } from "./parse.ts";
export type { ParsedScript, ScriptSyntaxError } from "./parse.ts";
export type { Position } from "./positions.ts";
export { walk, withoutTypes } from "./tree.ts";
export type { NodeOf, ScriptNode, TypeScriptNode } from "./tree.ts";

/** The ESTree node types, each with its `start` and `end` offsets. */
export type * as Ast from "acorn";
