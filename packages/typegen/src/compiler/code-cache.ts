import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { derivedFrom } from "../cache/derived-bytes.ts";

const OPENING = Buffer.from("(function (exports, require, module, __filename) {");
const CLOSING = Buffer.from("\n})");

export interface CachedScript {
  exports: unknown;
  /** Keeps what V8 has compiled so far, unless that is where it came from. Never rejects. */
  save(): Promise<void>;
}

/**
 * Loads a CommonJS file with V8's compiled code from an earlier run, which Node 20 cannot do by
 * itself. `provided` answers some of the file's own `require` calls.
 */
export function requireCompiled(
  path: string,
  provided: Record<string, unknown> = {},
): CachedScript {
  // V8 trusts the code that it is given, and would crash on a damaged file.
  const cache = derivedFrom(path, "v8");
  const cachedData = cache.read();
  const source = Buffer.concat([OPENING, readFileSync(path), CLOSING]).toString();
  const script = new Script(source, { filename: path, cachedData });

  const module = { exports: {} };
  const require = createRequire(path);
  script.runInThisContext()(
    module.exports,
    (id: string) => provided[id] ?? require(id),
    module,
    path,
  );

  let isSaved = cachedData !== undefined && !script.cachedDataRejected;
  async function save(): Promise<void> {
    if (isSaved) return;
    isSaved = true;
    await cache.write(script.createCachedData());
  }
  return { exports: module.exports, save };
}
