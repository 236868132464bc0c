import type { Command } from "commander";

export function defineLogin(program: Command): void {
  program.command("login").summary("sign in to a remote server");
}
