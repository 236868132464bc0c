// The engines have no module loader, so the guest's modules become one expression: its exports.
import { build } from "esbuild";

await build({
  entryPoints: ["src/guest/main.ts"],
  outfile: "dist/guest.bundle.js",
  bundle: true,
  format: "iife",
  globalName: "guest",
  banner: { js: '(() => { "use strict";' },
  footer: { js: "return guest; })()" },
  target: "es2023",
});
