// npm runs this when it packs the root or installs it from git. It builds the workspace and copies
// every package into dist/, so that the root package is the whole CLI.
import { execSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listPackages, readManifest, ROOT } from "./packages.js";

const DIST = join(ROOT, "dist");
/** Settings of the outer npm that would send the inner install elsewhere, or thin it out. */
const OUTER_SETTINGS =
  /^(npm_config_(global|prefix|local_prefix|location|omit|dry_run|json|package|call)|NODE_ENV)$/i;

// pnpm runs `prepare` on each install, the one below included.
const isNpm = process.env.npm_config_user_agent?.startsWith("npm/");
if (isNpm && !process.env.MCPKIT_ASSEMBLING) {
  pnpm("install --frozen-lockfile");
  pnpm("build");
  assemble();
}

function pnpm(command) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    CI: "true",
    MCPKIT_ASSEMBLING: "1",
    TURBO_TELEMETRY_DISABLED: "1",
  };
  // `npm pack` prints the tarball's name on stdout, and scripts read it.
  const stdio = ["ignore", process.stderr, process.stderr];
  execSync(`npx --yes ${readManifest(ROOT).packageManager} ${command}`, { cwd: ROOT, env, stdio });
}

function assemble() {
  rmSync(DIST, { recursive: true, force: true });
  for (const { folder, manifest } of listPackages()) {
    for (const file of ["package.json", ...manifest.files]) {
      cpSync(join(folder, file), join(DIST, "node_modules", manifest.name, file), {
        recursive: true,
      });
    }
  }
  const bin = '#!/usr/bin/env node\nimport "./node_modules/@mcpkit/cli/dist/bin.js";\n';
  writeFileSync(join(DIST, "bin.js"), bin, { mode: 0o755 });
}
