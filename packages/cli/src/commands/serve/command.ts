import type { Command } from "commander";

export function defineServe(program: Command): void {
  program.command("serve").summary("serve a file's exported functions");
}
