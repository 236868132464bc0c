import type { Command } from "commander";

export function defineRun(program: Command): void {
  program.command("run").summary("run one script as the model would");
}
