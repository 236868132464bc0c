import type { Command } from "commander";

export function defineDev(program: Command): void {
  program.command("dev").summary("open the playground");
}
