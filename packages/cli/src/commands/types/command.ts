import type { Command } from "commander";

export function defineTypes(program: Command): void {
  program.command("types").summary("print TypeScript declarations for the servers' tools");
}
