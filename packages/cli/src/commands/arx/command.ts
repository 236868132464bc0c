import type { Command } from "commander";

export function defineArx(program: Command): void {
  program.command("arx").summary("run, lint and format ArxLang");
}
