// The playground's page and its libraries, as static files that the CLI serves itself.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["page/main.tsx", "page/index.html", "page/icon.svg"],
  outdir: "dist/page",
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  // The editor is a chunk of its own, which only the script view loads.
  splitting: true,
  format: "esm",
  target: "es2023",
  minify: true,
  metafile: true,
});

// The libraries' licences ask to travel with their code.
const folders = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  ),
);
const notices = [...folders].sort().map((folder) => {
  const texts = readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  return [`# ${folder.split("node_modules/").at(-1)}`, ...texts].join("\n\n");
});
writeFileSync("dist/page/LICENSES.txt", notices.join("\n\n"));
