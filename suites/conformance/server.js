// Runs the required server scenarios through `mcpkit proxy --passthrough`, in front of our fixture.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { checkPrerequisites, runRequirements } from "./run-suite.js";

const CLI = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));
const FIXTURE = fileURLToPath(new URL("server-fixture/main.js", import.meta.url));

checkPrerequisites();

const folder = mkdtempSync(join(tmpdir(), "mcpkit-conformance-"));
const config = {
  mcpServers: { fixture: { command: process.execPath, args: [FIXTURE], roots: true } },
  mcpkit: { policy: { allow: ["*"] } },
};
writeFileSync(join(folder, "mcp.json"), JSON.stringify(config));

const proxy = spawn(process.execPath, [CLI, "proxy", "--passthrough", "--http", "--port", "0"], {
  cwd: folder,
  env: { HOME: folder },
  stdio: ["ignore", "inherit", "pipe"],
});
const exited = once(proxy, "close");

try {
  const url = await new Promise((resolve, reject) => {
    createInterface(proxy.stderr).on("line", (line) => {
      console.error(line);
      const [found] = /http:\/\/\S+/.exec(line) ?? [];
      if (found) resolve(found);
    });
    void exited.then(() => reject(new Error("The proxy ended before it listened.")));
  });
  await runRequirements(["server", "--url", url]);
} finally {
  proxy.kill();
  await exited;
  rmSync(folder, { recursive: true, force: true });
}
