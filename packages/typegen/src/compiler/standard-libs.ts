// ts-morph holds all the standard libraries in one 3 MB module. Most readings need only the
// language's own, a twentieth of it, so those are kept in the cache.
import type * as Common from "@ts-morph/common";
import { derivedFrom } from "../cache/derived-bytes.ts";
import { requireCompiled } from "./code-cache.ts";
import { COMMON_PATH, LIB_FOLDER, ts } from "./typescript.ts";

const LIB_PREFIX = `${LIB_FOLDER}/lib.`;
const OF_THE_LANGUAGE = /\/lib\.(es|decorators)/;

const cache = derivedFrom(COMMON_PATH, "libs");
let cached = readCached();
let all: Map<string, string> | undefined;

/** The text of a standard library, if that is what the path names. */
export function standardLib(path: string): string | undefined {
  if (!path.startsWith(LIB_PREFIX)) return undefined;
  return cached?.get(path) ?? (all ??= loadAll()).get(path);
}

/** Never rejects. */
export async function saveStandardLibs(): Promise<void> {
  if (cached || !all) return;
  cached = new Map([...all].filter(([path]) => OF_THE_LANGUAGE.test(path)));
  await cache.write(Buffer.from(JSON.stringify([...cached])));
}

function readCached(): Map<string, string> | undefined {
  const bytes = cache.read();
  return bytes && new Map(JSON.parse(bytes.toString()) as [string, string][]);
}

function loadAll(): Map<string, string> {
  const common = requireCompiled(COMMON_PATH, { "./typescript": ts }).exports as typeof Common;
  const files = common.getLibFiles();
  return new Map(files.map(({ fileName, text }) => [`${LIB_FOLDER}/${fileName}`, text]));
}
