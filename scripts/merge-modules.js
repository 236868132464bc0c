// Node takes about a third of a millisecond to load even the smallest module, and a command loads
// over a hundred of ours. So the compiler's output in dist/ is merged, in place: each exported entry
// keeps its path, and what entries share or load on demand goes to dist/chunks/. Declarations and
// dependencies are left alone. The arguments are further entries to keep.
//
// A module may move, so it finds its package's files through the manifest's `imports`.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const exported = Object.values(exports).flatMap((entry) => entry.default ?? []);

const { outputFiles } = await build({
  entryPoints: [...exported, ...process.argv.slice(2)],
  outbase: "dist",
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  write: false,
  allowOverwrite: true,
});

for (const file of readdirSync("dist", { recursive: true })) {
  if (file.endsWith(".js")) rmSync(join("dist", file));
}
for (const { path, contents } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
