import type { Command } from "commander";

export function defineInit(program: Command): void {
  program.command("init").summary("write a starter tools.ts and mcp.json");
}
