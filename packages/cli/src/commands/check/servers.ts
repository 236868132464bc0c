import { createCallContext, McpkitError, messageOf } from "@mcpkit/core";
import { type Child, createFleet } from "@mcpkit/proxy/children";
import { loadConfig } from "@mcpkit/proxy/config";
import type { Contract, Servers } from "@mcpkit/typegen/contract";
import { moduleCommand } from "../../module-command.ts";
import { tell } from "../../output.ts";
import { makePortable } from "./portable.ts";

/** Asks every configured server for its lists. All must answer: silence is not a removal. */
export async function readServers(path: string): Promise<Servers> {
  const config = await loadConfig(path);
  config.notes.forEach((note) => tell(note));
  if (config.servers.length === 0) {
    throw new McpkitError(
      "BAD_INPUT",
      `${path} lists no server to check. Add one under "mcpServers".`,
    );
  }

  const fleet = createFleet(config.servers, { moduleCommand, fresh: true, start: "on-demand" });
  const failures: string[] = [];
  const read = async (child: Child): Promise<[string, Contract][]> => {
    const catalog = await child.catalog(createCallContext()).catch((thrown: unknown) => {
      failures.push(`  ${child.name}: ${messageOf(thrown)}`);
    });
    for (const problem of catalog?.problems ?? []) failures.push(`  ${child.name}: ${problem}`);
    return catalog ? [[child.name, makePortable(catalog, config, child.name)]] : [];
  };
  try {
    const servers = await Promise.all(fleet.children().map(read));
    if (failures.length === 0) return Object.fromEntries(servers.flat());
    const heading = "Not every server could be read, so nothing was compared or written.";
    throw new McpkitError("UNAVAILABLE", [heading, ...failures.sort()].join("\n"));
  } finally {
    await fleet.close();
  }
}
