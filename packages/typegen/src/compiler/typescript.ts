import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as Common from "@ts-morph/common";
import { requireCompiled } from "./code-cache.ts";

// ts-morph's compiler, without its wrappers: only the checker is walked.
export const COMMON_PATH = createRequire(import.meta.url).resolve("@ts-morph/common");
const compiler = requireCompiled(join(dirname(COMMON_PATH), "typescript.js"));

export const ts = compiler.exports as typeof Common.ts;
export type { ts as TS } from "@ts-morph/common";

/** Where the compiler is told that its standard libraries are. Nothing is there on disk. */
export const LIB_FOLDER = "/node_modules/typescript/lib";

/** Call it after real work, so that the functions which the work needs are among those kept. */
export function saveCompiledCode(): Promise<void> {
  return compiler.save();
}
