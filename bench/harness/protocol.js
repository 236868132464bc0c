// The benchmarks' clients speak JSON-RPC themselves, so that an SDK client's cost hides nothing.
const CLIENT = { name: "bench", version: "1.0.0" };

export const LEGACY = "2025-11-25";
export const MODERN = "2026-07-28";

export const INITIALIZE = { protocolVersion: LEGACY, capabilities: {}, clientInfo: CLIENT };

export const MODERN_ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": MODERN,
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": CLIENT,
};

export function resultOf({ result, error }) {
  if (error || result.isError) throw new Error(JSON.stringify(error ?? result).slice(0, 2000));
  return result;
}

/** The text of a tool's answer. */
export async function callTool(client, name, args) {
  const { content } = await client.request("tools/call", { name, arguments: args });
  return content[0].text;
}

/** What a script returned, through the proxy. */
export async function runScript(client, code) {
  const answer = await callTool(client, "generate_and_execute_code", { code, timeout: 300_000 });
  return JSON.parse(answer.split("=== Result ===").at(-1));
}
