import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createArxBridge, type CreateArxBridgeOptions } from "@mcpkit/arx-bridge";
import { onTestFinished, vi } from "vitest";
import type { Workspace } from "../../../../test/support/workspace.ts";
import { folderVariables } from "./runtimes.ts";

/** A bridge that sees only the workspace's variables and `env`, and is closed after the test. */
export function useBridge(
  workspace: Workspace,
  env: Record<string, string>,
  options: CreateArxBridgeOptions = {},
) {
  for (const [name, value] of Object.entries(folderVariables(workspace))) vi.stubEnv(name, value);
  const bridge = createArxBridge({
    env: { ...workspace.env, ...env },
    cwd: workspace.path("project"),
    warm: false,
    ...options,
  });
  onTestFinished(async () => {
    await bridge.close();
    vi.unstubAllEnvs();
  });
  return bridge;
}

/** Source for the probe runtime. */
export function js(body: string): string {
  return `// js\nimport fs from "node:fs";\n${body}`;
}

/** A loopback server of the test's own, which counts who reached it. */
export async function useListener() {
  const server = createServer((_, response) => response.end("pong")).listen(0, "127.0.0.1");
  await once(server, "listening");
  const listener = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    visits: 0,
  };
  server.on("connection", () => listener.visits++);
  onTestFinished(() => server.close().closeAllConnections());
  return listener;
}
