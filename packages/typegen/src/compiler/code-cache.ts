import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { writeAtomic } from "@mcpkit/core";
import { cacheKey } from "../cache/store.ts";

const CHECKSUM_BYTES = 4;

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
  const { size, mtimeMs } = statSync(path);
  const cacheFile = cacheKey("v8", path, size, mtimeMs, process.version, process.arch);
  const cachedData = readIntact(cacheFile);
  const source = `(function (exports, require, module, __filename) {${readFileSync(path, "utf8")}\n})`;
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
    const code = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(crc32(code));
    const options = { ownerOnly: true, durable: false };
    await writeAtomic(cacheFile, Buffer.concat([checksum, code]), options).catch(() => {});
  }
  return { exports: module.exports, save };
}

/** V8 trusts the code that it is given, and crashes on a damaged file. */
function readIntact(path: string): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const code = stored.subarray(CHECKSUM_BYTES);
    return stored.readUInt32BE() === crc32(code) ? code : undefined;
  } catch {
    return undefined;
  }
}
