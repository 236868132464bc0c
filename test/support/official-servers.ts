import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

function official(name: string, ...args: string[]) {
  const script = require.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
  return { command: process.execPath, args: [script, ...args] };
}

/** mcp.json entries for the official reference servers. */
export const filesystemServer = (folder: string) => official("filesystem", folder);
export const everythingServer = (transport = "stdio") => official("everything", transport);
export const memoryServer = (file: string) => ({
  ...official("memory"),
  env: { MEMORY_FILE_PATH: file },
});
