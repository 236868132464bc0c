import type { Command } from "commander";

export function defineProxy(program: Command): void {
  program.command("proxy").summary("serve code mode over the servers in mcp.json");
}
