import { symlinkSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { useWorkspace } from "../../../test/support/workspace.ts";
import { locateRuntime } from "../src/runtime/locate.ts";
import { useBridge } from "./support/bridge.ts";
import { writeScript } from "./support/runtimes.ts";

function setUp(...names: string[]) {
  const workspace = useWorkspace();
  // Each is newer than the one before it.
  const paths = names.map((name, index) => {
    const path = writeScript(workspace, name, "#!/bin/sh\n");
    utimesSync(path, 1000 + index, 1000 + index);
    return path;
  });
  const locate = (env = {}) =>
    locateRuntime({ env: { PATH: workspace.path("bin"), ...env }, cwd: workspace.path("project") });
  return { workspace, paths, locate };
}

describe("finding the runtime", () => {
  it("prefers the variable, then a build, then arx on PATH", () => {
    const build = "ArxEcosystem/ArxLang/src/ArxLang/bin/Debug/net10.0/ArxLang";
    const { paths, locate } = setUp("project/mine", build, "bin/arx");
    expect(locate({ ARX_NODE_PATH: "mine" }).path).toBe(paths[0]);
    expect(locate({ ARX_NODE_PATH: "", NX_NODE_PATH: paths[0] }).path).toBe(paths[0]);
    expect(locate().path).toBe(paths[1]);
    expect(locate({ ARX_ECOSYSTEM_ROOT: "elsewhere" }).path).toBe(paths[2]);
  });

  it.each(["ARX_ECOSYSTEM_ROOT", "NX_ECOSYSTEM_ROOT"])(
    "takes the newest build under %s",
    (name) => {
      const { workspace, paths, locate } = setUp(
        "root/src/ArxLang/bin/Release/net10.0/ArxLang",
        "root/src/NyxilumLang/bin/Debug/net10.0/Nx",
        "root/src/NyxilumLang/bin/Release/net10.0/publish/Nx",
        "root/src/NyxilumLang/bin/Release/net10.0-windows/Nx",
      );
      expect(locate({ [name]: workspace.path("root") }).path).toBe(paths[1]);
    },
  );

  it("starts a .dll through dotnet", () => {
    const { workspace, paths, locate } = setUp("Nx.dll", "bin/dotnet", "root/dotnet");
    const env = { ARX_NODE_PATH: paths[0] };
    expect(locate(env)).toMatchObject({ command: paths[1], args: [paths[0]] });
    expect(locate({ ...env, DOTNET_ROOT: workspace.path("root") }).command).toBe(paths[2]);
    expect(() => locate({ ...env, PATH: "" })).toThrow(/DOTNET_ROOT/);
  });

  it("never takes nx from PATH, nor another runtime in place of a mistyped one", () => {
    expect(setUp("bin/nx").locate).toThrow(/Set ARX_NODE_PATH/);
    expect(() => setUp("bin/arx").locate({ ARX_NODE_PATH: "/no/such" })).toThrow(/not a file/);
  });

  it("says so when the runtime cannot start", async () => {
    const workspace = useWorkspace();
    const script = "#!/bin/sh\necho 'You must install .NET' >&2\nexit 131\n";
    const bridge = useBridge(workspace, { ARX_NODE_PATH: writeScript(workspace, "Nx", script) });
    await expect(bridge.version()).rejects.toThrow(/code 131 \(You must install.*DOTNET_ROOT/s);
  });
});

describe("the guide", () => {
  const guide =
    "\uFEFF# G\r\n## Maps and all\r\n### Мапи\r\n```\r\n# no\r\n```\r\n#### Keys\r\n### Maps\r\nb\r\n## Run\r\nc\r\n";

  it("is found above the binary that a linked wrapper starts", async () => {
    const { workspace, paths } = setUp("checkout/src/ArxLang/bin/Debug/net10.0/ArxLang");
    workspace.write("checkout/GUIDE.md", "text");
    const wrapper = writeScript(workspace, "local/arx", `#!/bin/sh\nexec "${paths[0]}" "$@"\n`);
    symlinkSync(wrapper, workspace.path("link"));
    expect(await useBridge(workspace, { ARX_NODE_PATH: "../link" }).docs()).toBe("text");
  });

  it("gives one section, or the headings, with no runtime", async () => {
    const bridge = useBridge(useWorkspace({ "ArxEcosystem/GUIDE.md": guide }), { PATH: "" });
    expect(await bridge.docs("МАП")).toBe("### Мапи\n```\n# no\n```\n#### Keys\n");
    expect(await bridge.docs("maps")).toBe("### Maps\nb\n");
    expect(await bridge.docs("run")).toBe("## Run\nc\n");
    await expect(bridge.docs("no")).rejects.toThrow("- Мапи\n- Keys\n- Maps\n- Run");
  });
});
