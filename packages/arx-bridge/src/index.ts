// The MCP tools are in ./provider, so that this entry loads no schema library.
export { createArxBridge } from "./bridge.ts";
export type { ArxBridge, CreateArxBridgeOptions } from "./bridge.ts";
export type { CallOptions } from "./operations/request.ts";
export type { RunOptions } from "./operations/run.ts";
export { readProgram } from "./read-program.ts";
export type { Program, ReadProgramOptions } from "./read-program.ts";
export type { ArxResult, ArxVersion, Confinement, Diagnostic } from "./result.ts";
