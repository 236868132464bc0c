import type { Command } from "commander";

export function defineGenerate(program: Command): void {
  program.command("generate").summary("print the schemas of a file's exported functions");
}
