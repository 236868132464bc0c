import { digestOf, ObservedFiles } from "../cache/facts.ts";
import { cacheKey, type Derived, recall, remember } from "../cache/store.ts";
import type { ModuleModel } from "../model/module-model.ts";

/** A module and the user's files that it imports, as one ES module whose default export is it. */
export interface Bundle {
  code: string;
  sourceMap: string;
}

interface StoredBundle extends Bundle {
  /** What the compiler saw. Its failed look-ups cover a new file that shadows a bundled one. */
  seenByCompiler: string;
}

export function bundleKey({ file, tsconfig }: ModuleModel): string {
  return cacheKey("bundle", file, tsconfig);
}

/** Loads esbuild only when the cache has no bundle for the files as they are now. */
export async function bundleModule(
  model: Derived<ModuleModel>,
  files = new ObservedFiles(),
): Promise<Derived<Bundle>> {
  const key = bundleKey(model.value);
  const seenByCompiler = digestOf(JSON.stringify(model.facts));
  const cached = await recall<StoredBundle>(key);
  if (cached?.value.seenByCompiler === seenByCompiler) return cached;

  const { build } = await import("./build.ts");
  const value = { ...(await build(model.value, files)), seenByCompiler };
  const derived = { value, facts: files.facts };
  await remember(key, derived);
  return derived;
}
