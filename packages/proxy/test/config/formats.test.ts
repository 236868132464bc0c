import { homedir } from "node:os";
import { describe, expect, test } from "vitest";
import { useWorkspace } from "../../../../test/support/workspace.ts";
import { DEFAULT_SETTINGS, loadConfig, resolveConfig } from "../../src/config/index.ts";
import { entry, parse, resolve } from "./support.ts";

const LOCAL = { kind: "stdio", name: "a", command: "npx", args: ["-y", "x"], env: { K: "v" } };
const REMOTE = { kind: "remote", name: "b", url: "https://h.test/mcp", headers: { "X-A": "1" } };
const local = { command: "npx", args: ["-y", "x"], env: { K: "v" } };
const remote = { url: "https://h.test/mcp", headers: { "X-A": "1" } };
const standard = { a: local, b: remote, off: { command: "x", disabled: true } };
const opencode = {
  a: { type: "local", command: ["npx", "-y", "x"], environment: { K: "v" }, timeout: 5000 },
  b: { type: "remote", ...remote },
  off: { enabled: false },
};

describe("other clients' files", () => {
  test.each(
    Object.entries({
      Claude: { mcpServers: standard, globalShortcut: "" },
      "VS Code": { servers: { a: { type: "stdio", ...local }, b: { type: "http", ...remote } } },
      "VS Code settings": { "editor.tabSize": 2, mcp: { inputs: [], servers: standard } },
      "VS Code dotted settings": { "mcp.servers": standard },
      "VS Code workspace": { folders: [], settings: { mcp: { servers: standard } } },
      Zed: { context_servers: { a: { source: "custom", ...local }, b: remote } },
      "older Zed": {
        context_servers: {
          a: { command: { path: "npx", args: local.args, env: local.env }, settings: {} },
          b: remote,
        },
      },
      opencode: { mcp: opencode },
      "opencode 2": { mcp: { timeout: { startup: 1 }, servers: opencode } },
      Cursor: { mcpServers: { a: { command: "npx -y x", env: local.env }, b: remote } },
      Cline: { mcpServers: { a: { ...local, autoApprove: [], disabled: false }, b: remote } },
      Windsurf: { mcpServers: { a: local, b: { serverUrl: remote.url, headers: remote.headers } } },
      Gemini: {
        mcp: { excluded: ["off"] },
        mcpServers: { a: local, b: { httpUrl: remote.url, headers: remote.headers }, off: local },
      },
    }),
  )("%s", (_, file) => {
    const config = resolve(file);
    expect(config).toMatchObject({ servers: [LOCAL, REMOTE], notes: [] });
    expect(config.settings).toEqual(DEFAULT_SETTINGS);
  });

  test("Codex", async () => {
    const text = `model = "m"
[mcp_servers.a]
command = "npx"
args = ["-y", "x"]
env_vars = ["FORWARDED", { name = "UNSET" }]
startup_timeout_sec = 20
[mcp_servers.a.env]
K = "v"
[mcp_servers.b]
url = "https://h.test/mcp"
bearer_token_env_var = "TOKEN"
http_headers = { "X-A" = "1" }
env_http_headers = { "X-B" = "FORWARDED", "X-C" = "UNSET" }
[mcp_servers.off]
command = "x"
enabled = false
[mcpkit.policy]
deny = ["a.x"]`;
    const env = { FORWARDED: "f", TOKEN: "t0ken" };
    const { servers, settings } = await parse(text, env, "/project/.codex/config.toml");
    expect(servers).toMatchObject([{ ...LOCAL, env: { FORWARDED: "f" }, cwd: "/project" }, REMOTE]);
    expect(servers[0].env).not.toHaveProperty("UNSET");
    expect(servers[1].headers).toEqual({ "X-A": "1", "X-B": "f", Authorization: "Bearer t0ken" });
    expect(settings.policy.deny).toEqual(["a.x"]);
  });

  test("a Zed extension is skipped with a note", () => {
    const config = resolve({ context_servers: { pg: { source: "extension", settings: {} } } });
    expect(config).toMatchObject({ servers: [], notes: [expect.stringContaining("extension")] });
  });

  test.each([
    [{}, "auto"],
    [{ type: "remote" }, "auto"],
    [{ transport: "sse" }, "sse"],
    [{ type: "sse" }, "sse"],
    [{ type: "remote", transport: "sse" }, "sse"],
    [{ type: "http" }, "http"],
    [{ type: "streamable-http" }, "http"],
  ])("%j is the transport %s", (keys, transport) => {
    expect(entry({ ...remote, ...keys })).toMatchObject({ transport });
  });

  test.each([
    [{ oauth: { clientId: "c", clientSecret: "${S}", scope: "a b" } }],
    [{ auth: { CLIENT_ID: "c", CLIENT_SECRET: "${env:S}", scopes: ["a", "b"] } }],
    [{ oauth: { client_id: "c", client_secret: "{env:S}" }, scopes: ["a", "b"] }],
  ])("an OAuth client as %j", (keys) => {
    const { oauth, secrets } = entry({ ...remote, ...keys }, { S: "shh" });
    expect(oauth).toEqual({ clientId: "c", clientSecret: "shh", scope: "a b" });
    expect(secrets).toContain("shh");
  });
});

describe("files as people save them", () => {
  test("comments, trailing commas, a BOM, CRLF and numbers change nothing", async () => {
    const clean = `{"mcpServers":{"a":{"command":"x","args":["80"],"env":{"P":"8080","V":"1.10","ID":"12345678901234567890","B":"true"}}}}`;
    const saved = `\uFEFF// mine\r\n{"mcpServers":{/* one */"a":{"command":"x","args":[80,],\r\n"env":{"P":8080,"V":1.10,"ID":12345678901234567890,"B":true,"GONE":null,},},},}\r\n`;
    const { path, write } = useWorkspace({ "mcp.json": clean });
    const expected = await loadConfig(path("mcp.json"));
    expect(await loadConfig(write("mcp.json", saved))).toEqual(expected);
    expect(expected.servers[0].kind).toBe("stdio");
  });

  test("any name is a server's name", async () => {
    const text = `{"mcpServers":{"__proto__":{"command":"x"},"constructor":{"command":"y"},"//":"a remark"}}`;
    expect((await parse(text)).servers).toMatchObject([
      { name: "__proto__", command: "x" },
      { name: "constructor", command: "y" },
    ]);
  });

  test("a program's path with spaces stays whole, and a command line is split", () => {
    const program = "C:\\Program Files\\nodejs\\node.exe";
    expect(entry({ command: program })).toMatchObject({ command: program, args: [] });
    expect(entry({ command: `node "my server.js"`, args: ["-v"] })).toMatchObject({
      command: "node",
      args: ["my server.js", "-v"],
    });
  });
});

describe("paths", () => {
  test("start from the config file", () => {
    const written = { module: "./tools.ts", tsconfig: "../tsconfig.json", cwd: "data" };
    expect(entry(written, {}, "/project/conf/mcp.json")).toMatchObject({
      module: "/project/conf/tools.ts",
      tsconfig: "/project/tsconfig.json",
      cwd: "/project/conf/data",
    });
    expect(entry({ command: "x" }).cwd).toBe("/project");
    const { settings } = resolve({ mcpServers: {}, mcpkit: { auditLog: "log.jsonl" } });
    expect(settings.auditLog).toBe("/project/log.jsonl");
  });

  test("a client's file in the home folder does not make that the project", () => {
    expect(entry({ command: "x" }, {}, `${homedir()}/.cursor/mcp.json`).cwd).toBe(process.cwd());
  });

  test("a plain object needs no file", () => {
    const { servers } = resolveConfig({ mcpServers: { a: { command: "x", shared: true } } });
    expect(servers).toMatchObject([{ cwd: process.cwd(), shared: true, roots: false }]);
  });
});
