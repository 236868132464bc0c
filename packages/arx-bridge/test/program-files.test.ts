import { copyFileSync, symlinkSync } from "node:fs";
import { readProgram } from "@mcpkit/arx-bridge";
import { expect, it } from "vitest";
import { useWorkspace } from "../../../test/support/workspace.ts";
import { useBridge } from "./support/bridge.ts";
import { PROBE_RUNTIME } from "./support/runtimes.ts";

const PROJECT = {
  "app/a.arx": 'import "sub/b.arx"\nimport "pkg"\nimport "../outer.arx"\nimport "link.arx"',
  "app/sub/b.arx": 'import "../a.arx"',
  "app/arx_modules/pkg/main.arx": "",
  "app/unrelated.arx": "",
  "outer.arx": "",
};

it("reads a program with its imports, but none from outside its folder", async () => {
  const workspace = useWorkspace(PROJECT);
  symlinkSync("../outer.arx", workspace.path("app/link.arx"));
  const { fileName, files } = await readProgram(workspace.path("app/a.arx"));
  expect([fileName, ...Object.keys(files)]).toEqual([
    "a.arx",
    "sub/b.arx",
    "arx_modules/pkg/main.arx",
  ]);

  const dataFiles = [workspace.path("outer.arx")];
  await expect(readProgram(workspace.path("app/a.arx"), { dataFiles })).rejects.toThrow(/outside/);
});

it("follows imports out of the folder when unconfined", async () => {
  const path = useWorkspace(PROJECT).path("app/a.arx");
  const { fileName, files } = await readProgram(path, { unconfined: true });
  expect(fileName).toBe("app/a.arx");
  expect(Object.keys(files)).toEqual([
    "app/sub/b.arx",
    "app/arx_modules/pkg/main.arx",
    "outer.arx",
  ]);
});

it("supplies the standard library modules that a program imports", async () => {
  const workspace = useWorkspace({
    "nx/GUIDE.md": "",
    "nx/lib/a.nx": 'import "b.nx"',
    "nx/lib/b.nx": "",
    "nx/lib/unused.nx": "",
  });
  const ARX_NODE_PATH = workspace.path("nx/probe.mjs");
  copyFileSync(PROBE_RUNTIME, ARX_NODE_PATH);
  // One text that is both JavaScript for the probe and, to the bridge, ArxLang with an import.
  const source = `// js\nconsole.log(process.getBuiltinModule("fs").readdirSync("lib").join(), 'import "lib/a.nx"')`;
  const bridge = useBridge(workspace, { ARX_NODE_PATH }, { unconfined: true });
  expect((await bridge.run(source, { timeoutMs: 60_000 })).stdout).toMatch(/^a\.nx,b\.nx /);
});
