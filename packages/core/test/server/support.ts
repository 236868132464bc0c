import { PassThrough } from "node:stream";
import { createRegistry, defineTool } from "@mcpkit/core";
import { LineTransport } from "@mcpkit/core/framing";
import { serveHttp, serveStdio } from "@mcpkit/core/server";
import { onTestFinished } from "vitest";
import { CLIENT_KINDS, connect, connectHttp } from "../../../../test/support/clients.ts";

/** Every kind of client on every transport that can carry it. */
export const ROUTES = [
  ...CLIENT_KINDS.flatMap((kind) => ["stdio", "http"].map((transport) => ({ kind, transport }))),
  { kind: "v1", transport: "sse" },
];

/** A provider whose tools are these functions, each taking any arguments. */
export function providerOf(functions) {
  const tools = Object.entries(functions).map(([name, run]) =>
    defineTool({ name, input: { type: "object" }, run }),
  );
  return createRegistry({ name: "test", version: "1.0.0", tools });
}

/** Serves until the test ends. */
export async function useHttp(provider, options = {}) {
  const serving = await serveHttp(provider, { port: 0, ...options });
  onTestFinished(() => serving.close(0));
  return serving;
}

export async function useStdio(provider, options = {}) {
  const [toServer, fromServer] = [new PassThrough(), new PassThrough()];
  const serving = await serveStdio(provider, { input: toServer, output: fromServer, ...options });
  onTestFinished(() => serving.close(0));
  return { serving, toServer, fromServer };
}

export async function useHttpClient(kind, url, options = {}) {
  const client = await connectHttp(kind, url, options);
  onTestFinished(() => client.close());
  return client;
}

/** Serves a provider and connects a real client to it. */
export async function useClient({ kind, transport }, provider, options = {}, serveOptions = {}) {
  if (transport === "stdio") {
    const { serving, toServer, fromServer } = await useStdio(provider, serveOptions);
    const lines = new LineTransport({ input: fromServer, output: toServer });
    return { ...(await connect(kind, lines, options)), serving };
  }
  const serving = await useHttp(provider, serveOptions);
  const url = transport === "sse" ? serving.url.replace(/mcp$/, "sse") : serving.url;
  return { ...(await useHttpClient(kind, url, options)), serving };
}

/** A promise, and the function that resolves it. */
export function signal() {
  let fire;
  const fired = new Promise((resolve) => (fire = resolve));
  return { fired, fire };
}

export function form(message) {
  return { message, requestedSchema: { type: "object", properties: { text: { type: "string" } } } };
}

export const accept = (text) => ({ action: "accept", content: { text } });

export function post(url, body, headers = {}) {
  return fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body: typeof body === "string" ? body : JSON.stringify({ jsonrpc: "2.0", id: 1, ...body }),
  });
}

/** One modern `tools/call`, with no client to play the rounds. */
export async function callModern(url, params, headers = {}) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
  };
  const response = await post(
    url,
    { method: "tools/call", params: { _meta, ...params } },
    {
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/call",
      "mcp-name": params.name,
      ...headers,
    },
  );
  return response.json();
}
