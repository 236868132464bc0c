// Every run loads the flags and help of every command. As a score of small modules they would take
// a quarter as long as Node takes to start, so they become one. What a command loads on demand stays
// as the compiler left it.
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const leaveOnDemandImports = {
  name: "on-demand",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const fromDist = relative("dist", resolve(resolveDir, path)).replaceAll("\\", "/");
      return { path: `./${fromDist}`, external: true };
    });
  },
};

await build({
  entryPoints: ["dist/bin.js"],
  outfile: "dist/bin.js",
  allowOverwrite: true,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  plugins: [leaveOnDemandImports],
});
