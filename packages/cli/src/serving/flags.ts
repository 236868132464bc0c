import type { Command } from "commander";

export type TransportName = "stdio" | "http";

/** The serving flags as typed. `serveProvider` fills in the environment and the defaults. */
export interface ServingFlags {
  defaultTransport: TransportName;
  transport?: string;
  stdio?: boolean;
  http?: boolean;
  port?: string;
  host?: string;
  apiKey?: string[];
  /** False under `--no-auth`. */
  auth: boolean;
}

export function addServingFlags(command: Command, defaultTransport: TransportName): Command {
  const transport = `stdio or http (default: ${defaultTransport}, env: MCP_TRANSPORT)`;
  return command
    .setOptionValue("defaultTransport", defaultTransport)
    .option("--transport <name>", transport)
    .option("--stdio", "short for --transport stdio")
    .option("--http", "short for --transport http")
    .option("--port <number>", "0 takes a free port (default: 3000, env: MCP_PORT, then PORT)")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1, env: HOST)")
    .option(
      "--api-key <key>",
      "a bearer key that HTTP clients must send; repeatable (env: MCPKIT_API_KEYS, comma-separated)",
      (key: string, earlier?: string[]) => [...(earlier ?? []), key],
    )
    .option("--no-auth", "allow a host that other machines can reach, with no key");
}
