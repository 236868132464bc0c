// A proxy on stdio as one would write it by hand: it parses each of a server's messages, and prints it again.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const server = spawn(process.execPath, process.argv.slice(2), {
  stdio: ["pipe", "pipe", "ignore"],
});
process.stdin.pipe(server.stdin);
createInterface(server.stdout).on("line", (line) => {
  process.stdout.write(`${JSON.stringify(JSON.parse(line))}\n`);
});
