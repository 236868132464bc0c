import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as Common from "@ts-morph/common";
import { requireCompiled } from "./code-cache.ts";

// ts-morph's compiler and standard libraries, without its wrappers: only the checker is walked.
const entry = createRequire(import.meta.url).resolve("@ts-morph/common");
const compiler = requireCompiled(join(dirname(entry), "typescript.js"));
const common = requireCompiled(entry, { "./typescript": compiler.exports });

export const ts = compiler.exports as typeof Common.ts;
export type { ts as TS } from "@ts-morph/common";

/** Where the compiler is told that its standard libraries are. Nothing is there on disk. */
export const LIB_FOLDER = "/node_modules/typescript/lib";

export const STANDARD_LIBS: ReadonlyMap<string, string> = new Map(
  (common.exports as typeof Common)
    .getLibFiles()
    .map(({ fileName, text }) => [`${LIB_FOLDER}/${fileName}`, text]),
);

/** Call it after real work, so that the functions which the work needs are among those kept. */
export async function saveCompiledCode(): Promise<void> {
  await Promise.all([compiler.save(), common.save()]);
}
