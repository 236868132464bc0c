import { dirname, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Loader, Plugin } from "esbuild";
import type { ObservedFiles } from "../cache/facts.ts";

// A bundle is one file in the cache folder. Each source that asks where it is gets an import of
// its own answer, added at its end so that no line or column moves.
const HERE = "__mcpkitHere";
const HERE_MODULE = "mcpkit:here";
const ASKS_WHERE = /\bimport\s*\.\s*meta\b|\b__(dirname|filename)\b|\bmodule\b/;

export const FILE_DEFINES = {
  "import.meta": HERE,
  __dirname: `${HERE}.dirname`,
  __filename: `${HERE}.filename`,
  // For `require.main === module` in a file that also has exports.
  module: HERE,
};

/** Hands esbuild the very bytes that the cache records. */
export function loadSources(files: ObservedFiles): Plugin {
  return {
    name: "sources",
    setup(build) {
      build.onResolve({ filter: /^mcpkit:here$/ }, ({ importer }) => ({
        path: importer,
        namespace: "here",
      }));
      // To the compiler "./db.js" is db.ts, even where an old build left a db.js beside it.
      build.onResolve({ filter: /^\.\.?\/.*\.[cm]?jsx?$/ }, ({ path, resolveDir }) => {
        const source = resolve(resolveDir, path.replace(/js(x?)$/, "ts$1"));
        return files.kindOf(source) === "file" ? { path: files.realpath(source) } : undefined;
      });
      build.onLoad({ filter: /^/, namespace: "here" }, ({ path }) => ({
        contents: describeFile(path),
      }));
      build.onLoad({ filter: /^/, namespace: "file" }, ({ path }) => {
        const text = files.read(path)?.toString();
        const loader = /^\.[cm]?([jt]sx?)$/.exec(extname(path))?.[1] as Loader | undefined;
        if (text === undefined || !loader) return undefined;
        const contents = ASKS_WHERE.test(text)
          ? `${text}\n;import ${HERE} from "${HERE_MODULE}";`
          : text;
        return { contents, loader };
      });
    },
  };
}

function describeFile(filename: string): string {
  const place = {
    url: pathToFileURL(filename).href,
    filename,
    dirname: dirname(filename),
    main: false,
  };
  return `
    import { createRequire, isBuiltin } from "node:module";
    import { pathToFileURL } from "node:url";
    const here = ${JSON.stringify(place)};
    here.resolve = (name) =>
      isBuiltin(name) ? name.replace(/^(node:)?/, "node:")
      : /^[./]|:/.test(name) ? new URL(name, here.url).href
      : pathToFileURL(createRequire(here.url).resolve(name)).href;
    export default here;`;
}
