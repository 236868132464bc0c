import * as v2 from "@modelcontextprotocol/client";
import { StdioClientTransport as V2Stdio } from "@modelcontextprotocol/client/stdio";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport as V1Sse } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport as V1Stdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as V1Http } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import * as v1Types from "@modelcontextprotocol/sdk/types.js";
import { CLI } from "./cli.ts";
import type { Workspace } from "./workspace.ts";

/** SDK 1.x; SDK 2.x with the legacy handshake; SDK 2.x on revision 2026-07-28. */
export const CLIENT_KINDS = ["v1", "v2-legacy", "modern"] as const;
export type ClientKind = (typeof CLIENT_KINDS)[number];

export interface ClientOptions {
  /** Giving a handler declares its capability. `signal` aborts when the server withdraws the question. */
  elicit?: (params, signal: AbortSignal) => unknown;
  sample?: (params, signal: AbortSignal) => unknown;
  roots?: { uri: string; name?: string }[];
  /** Declared as well, and over the ones that the handlers imply. */
  capabilities?: Record<string, unknown>;
  /** Asks for log messages of this level and above. */
  logLevel?: v2.LoggingLevel;
}

export interface RequestOptions {
  signal?: AbortSignal;
  onprogress?: (progress: v2.Progress) => void;
}

export type TestClient = Awaited<ReturnType<typeof connect>>;

/** Starts the built CLI in a workspace and connects over its stdio. Call `close` when done. */
export async function connectStdio(
  kind: ClientKind,
  workspace: Workspace,
  args: string[],
  options: ClientOptions & { env?: Record<string, string> } = {},
) {
  const transport = new (kind === "v1" ? V1Stdio : V2Stdio)({
    command: process.execPath,
    args: [CLI, ...args],
    cwd: workspace.dir,
    env: { ...workspace.env, ...options.env },
    stderr: "pipe",
    maxBufferSize: 2 ** 28,
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => (stderr += chunk));
  const client = await connect(kind, transport, options).catch((cause) => {
    throw new Error(`Cannot connect to the CLI: ${cause}\n${stderr}`, { cause });
  });
  return { ...client, pid: transport.pid as number, stderr: () => stderr };
}

/** Connects over Streamable HTTP, or over HTTP+SSE if the URL ends in `/sse`. */
export function connectHttp(
  kind: ClientKind,
  url: string,
  options: ClientOptions & { apiKey?: string } = {},
) {
  const headers = options.apiKey ? { authorization: `Bearer ${options.apiKey}` } : {};
  const [Http, Sse] =
    kind === "v1" ? [V1Http, V1Sse] : [v2.StreamableHTTPClientTransport, v2.SSEClientTransport];
  const Transport = url.endsWith("/sse") ? Sse : Http;
  return connect(kind, new Transport(new URL(url), { requestInit: { headers } }), options);
}

/** Connects over any transport. The face is the same for every kind; `sdk` is the client behind it. */
export async function connect(kind: ClientKind, transport, options: ClientOptions = {}) {
  const sdk = createSdkClient(kind, options);
  /** Every notification but progress, oldest first. */
  const notifications: { method: string; params? }[] = [];
  sdk.fallbackNotificationHandler = async (notification) => void notifications.push(notification);
  await sdk.connect(transport, { timeout: TIMEOUT_MS });

  const { logLevel } = options;
  const meta = kind === "modern" && logLevel && { _meta: { [v2.LOG_LEVEL_META_KEY]: logLevel } };
  if (kind !== "modern" && logLevel) await sdk.setLoggingLevel(logLevel);
  const timed = (request?: RequestOptions) => ({ timeout: TIMEOUT_MS, ...request });

  function callTool(name: string, args = {}, request?: RequestOptions): Promise<v2.CallToolResult> {
    const params = { name, arguments: args, ...meta };
    return kind === "v1"
      ? sdk.callTool(params, undefined, timed(request))
      : sdk.callTool(params, timed(request));
  }

  return {
    kind,
    sdk,
    notifications,
    /** The parameters of the notifications with this method, such as `notifications/message`. */
    received: (method: string) =>
      notifications.filter((each) => each.method === method).map((each) => each.params),
    listTools: async (): Promise<v2.Tool[]> => (await sdk.listTools({}, timed())).tools,
    callTool,
    /** The text blocks of a call's result, one to a line, whether or not it is an error. */
    async callText(name: string, args = {}, request?: RequestOptions): Promise<string> {
      const { content } = await callTool(name, args, request);
      return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
    },
    listResources: async () => (await sdk.listResources({}, timed())).resources,
    listResourceTemplates: async () =>
      (await sdk.listResourceTemplates({}, timed())).resourceTemplates,
    readResource: (uri: string) => sdk.readResource({ uri, ...meta }, timed()),
    listPrompts: async () => (await sdk.listPrompts({}, timed())).prompts,
    getPrompt: (name: string, args = {}) =>
      sdk.getPrompt({ name, arguments: args, ...meta }, timed()),
    complete: async (ref, name: string, value: string): Promise<string[]> =>
      (await sdk.complete({ ref, argument: { name, value } }, timed())).completion.values,
    /** Asks to hear of list changes (a legacy client always does) and of these resources. Returns the way to stop. */
    listen: (uris: string[] = []) => listen(kind, sdk, uris),
    close: (): Promise<void> => sdk.close(),
  };
}

/** The test's own limit catches a hang. */
const TIMEOUT_MS = 600_000;

function createSdkClient(kind: ClientKind, { elicit, sample, roots, ...options }: ClientOptions) {
  const info = { name: `test-${kind}`, version: "1.0.0" };
  const capabilities = {
    ...(elicit && { elicitation: { form: {} } }),
    ...(sample && { sampling: {} }),
    ...(roots && { roots: {} }),
    ...options.capabilities,
  };
  const versionNegotiation = kind === "modern" ? { mode: { pin: "2026-07-28" } } : undefined;
  const sdk =
    kind === "v1"
      ? new V1Client(info, { capabilities })
      : new v2.Client(info, { capabilities, versionNegotiation });

  function answer(method: string, v1Schema, handler) {
    sdk.setRequestHandler(kind === "v1" ? v1Schema : method, async (request, extra) =>
      handler(request.params, extra.signal ?? extra.mcpReq.signal),
    );
  }
  if (elicit) answer("elicitation/create", v1Types.ElicitRequestSchema, elicit);
  if (sample) answer("sampling/createMessage", v1Types.CreateMessageRequestSchema, sample);
  if (roots) answer("roots/list", v1Types.ListRootsRequestSchema, () => ({ roots }));
  return sdk;
}

async function listen(kind: ClientKind, sdk, uris: string[]): Promise<() => Promise<unknown>> {
  if (kind === "modern") {
    const subscription = await sdk.listen({
      toolsListChanged: true,
      resourcesListChanged: true,
      promptsListChanged: true,
      resourceSubscriptions: uris,
    });
    return () => subscription.close();
  }
  await Promise.all(uris.map((uri) => sdk.subscribeResource({ uri })));
  return () => Promise.all(uris.map((uri) => sdk.unsubscribeResource({ uri })));
}
