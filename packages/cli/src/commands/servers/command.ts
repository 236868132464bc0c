import type { Command } from "commander";

export function defineServers(program: Command): void {
  program.command("servers").summary("show what started, what failed and why");
}
