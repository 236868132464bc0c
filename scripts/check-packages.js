// Checks each built package as it would be published: its manifest, its files and its types.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listPackages } from "./packages.js";

for (const { folder, manifest } of listPackages()) {
  const packs = mkdtempSync(join(tmpdir(), "mcpkit-pack-"));
  try {
    execFileSync("pnpm", ["pack", "--pack-destination", packs], { cwd: folder });
    const tarball = join(packs, readdirSync(packs)[0]);
    execFileSync("publint", ["run", tarball, "--strict"], { stdio: "inherit" });
    // The CLI is a program, and exports nothing.
    if (manifest.exports) {
      execFileSync("attw", [tarball, "--profile", "esm-only", "--quiet"], { stdio: "inherit" });
    }
  } finally {
    rmSync(packs, { recursive: true });
  }
}
