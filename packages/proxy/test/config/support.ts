import { parseConfig, resolveConfig } from "../../src/config/index.ts";

export const PATH = "/project/mcp.json";

export function parse(text: string, env = {}, path = PATH) {
  return parseConfig(text, { path, env });
}

export function resolve(config: object, env = {}, path = PATH) {
  return resolveConfig(config, { path, env });
}

/** The server that one entry becomes. */
export function entry(written: unknown, env = {}, path = PATH) {
  return resolve({ mcpServers: { s: written } }, env, path).servers[0];
}
