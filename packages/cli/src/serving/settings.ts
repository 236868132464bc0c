import { McpkitError } from "@mcpkit/core";
import { checkHttpOptions } from "@mcpkit/core/server";
import type { ServingFlags, TransportName } from "./flags.ts";

export interface HttpSettings {
  transport: "http";
  port: number;
  host: string;
  apiKeys: string[];
  noAuth: boolean;
}

export type ServingSettings = { transport: "stdio" } | HttpSettings;

type Setting = [source: string, value: string | undefined];

/** A flag beats the environment. Throws `USAGE`, naming the flag or variable that is wrong. */
export function resolveServing(flags: ServingFlags, env: NodeJS.ProcessEnv): ServingSettings {
  const transport = transportOf(flags, env);
  if (transport === "stdio") {
    // A client may pass on a PORT or HOST that was meant for another program, but a flag is meant.
    portOf(flags, {});
    return { transport };
  }

  const [, host = "127.0.0.1"] = firstSet(["--host", flags.host], ["HOST", env.HOST]);
  const listed = [env.MCPKIT_API_KEYS, env.MCP_GEN_API_KEYS].flatMap((keys = "") =>
    keys.split(","),
  );
  const keys = [...(flags.apiKey ?? []), ...listed].map((key) => key.trim());
  const settings = {
    transport,
    port: portOf(flags, env),
    host: host.replace(/^\[(.*)\]$/, "$1"),
    apiKeys: [...new Set(keys)].filter(Boolean),
    noAuth: !flags.auth,
  };
  checkHttpOptions(settings);
  return settings;
}

function transportOf(flags: ServingFlags, env: NodeJS.ProcessEnv): TransportName {
  const named = [flags.transport, flags.stdio && "stdio", flags.http && "http"];
  const [flag, ...others] = new Set(named.filter((name) => typeof name === "string"));
  if (others.length > 0) {
    throw new McpkitError("USAGE", "The flags name two transports. Choose stdio or http.");
  }
  const [source, value = flags.defaultTransport] = firstSet(
    ["--transport", flag],
    ["MCP_TRANSPORT", env.MCP_TRANSPORT],
  );
  const name = value.toLowerCase();
  if (name === "stdio" || name === "http") return name;
  const hint = name === "sse" ? " The http transport also serves SSE clients, at /sse." : "";
  const message = `${source} must be "stdio" or "http", not ${JSON.stringify(value)}.${hint}`;
  throw new McpkitError("USAGE", message);
}

function portOf(flags: ServingFlags, env: NodeJS.ProcessEnv): number {
  const [source, value = "3000"] = firstSet(
    ["--port", flags.port],
    ["MCP_PORT", env.MCP_PORT],
    ["PORT", env.PORT],
  );
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  const message = `${source} must be a whole number from 0 to 65535, not ${JSON.stringify(value)}.`;
  throw new McpkitError("USAGE", message);
}

/** An empty value counts as unset, as it does for a shell's `${A:-default}`. */
function firstSet(...settings: Setting[]): Setting {
  const trimmed = settings.map(([source, value]): Setting => [source, value?.trim()]);
  return trimmed.find(([, value]) => value) ?? ["", undefined];
}
