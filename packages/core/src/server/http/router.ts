import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import {
  isJsonContentType,
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from "@modelcontextprotocol/server";
import type { Service } from "../service.ts";
import { createKeyring } from "./keys.ts";
import { SseEndpoints } from "./legacy-sse.ts";
import { DEFAULT_HOST, isLoopback, type ServeHttpOptions } from "./options.ts";
import { readJson, Refusal, sendJson, sendRefusal, type Visit } from "./replies.ts";
import { StreamableEndpoint } from "./streamable.ts";

interface Route {
  methods: readonly string[];
  serve(visit: Visit): Promise<void>;
}

const DEFAULT_MAX_BODY_BYTES = 32 * 2 ** 20;

/** Checks every request's Host, Origin, key and size, in that order, and only then lets an endpoint see it. */
export class Router {
  readonly #service: Service;
  readonly #allowedHosts: string[] | undefined;
  readonly #allowedOrigins: string[];
  readonly #findCaller: ReturnType<typeof createKeyring>;
  readonly #admit: ServeHttpOptions["admit"];
  readonly #maxBodyBytes: number;
  readonly #streamable: StreamableEndpoint;
  readonly #sse: SseEndpoints;
  readonly #routes = new Map<string, Route>([
    ["/mcp", { methods: ["POST", "GET", "DELETE"], serve: (v) => this.#streamable.serve(v) }],
    ["/sse", { methods: ["GET"], serve: (v) => this.#sse.openStream(v) }],
    ["/messages", { methods: ["POST"], serve: (v) => this.#sse.post(v) }],
  ]);
  #refusing = false;

  constructor(service: Service, options: ServeHttpOptions) {
    const { host = DEFAULT_HOST, allowedHosts, allowedOrigins = [] } = options;
    const local = [...localhostAllowedHostnames(), ...(isLoopback(host) ? [inUrl(host)] : [])];
    // An open host goes by names that we cannot know; there the key and the Origin check guard it.
    const checksHost = isLoopback(host) || allowedHosts;
    this.#allowedHosts = checksHost ? [...local, ...(allowedHosts ?? [])] : undefined;
    this.#allowedOrigins = [...local, ...allowedOrigins];
    this.#findCaller = createKeyring(options.apiKeys ?? []);
    this.#admit = options.admit;
    this.#maxBodyBytes = options.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
    this.#service = service;
    this.#streamable = new StreamableEndpoint(service, options);
    this.#sse = new SseEndpoints(service, options);
  }

  /** Never rejects. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const end = this.#service.calls.activity.begin();
    try {
      await this.#dispatch(request, response);
    } catch (thrown) {
      if (thrown instanceof Refusal) return sendRefusal(response, thrown);
      this.#service.onError(thrown);
      sendRefusal(response, new Refusal(500, "Internal server error", { code: -32_603 }));
    } finally {
      end();
    }
  }

  refuseRequests(): void {
    this.#refusing = true;
  }

  /** Ends every session and stream. */
  async close(): Promise<void> {
    await Promise.all([this.#streamable.close(), this.#sse.close()]);
  }

  async #dispatch(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", url = "", headers } = request;
    this.#checkSource(request);
    if (this.#refusing) {
      const message = "The server is shutting down. The request was not run.";
      throw new Refusal(503, message, { headers: { connection: "close" } });
    }
    const path = url.replace(/\/?(\?.*)?$/, "");
    if (path === "/healthz") return sendJson(response, 200, { status: "ok" });

    const keyHolder = this.#findCaller(headers.authorization);
    if (!keyHolder) {
      return sendJson(response, 401, { error: "unauthorized" }, { "www-authenticate": "Bearer" });
    }
    const caller = this.#admit ? this.#admit(request, response, keyHolder) : keyHolder;
    if (!caller) return;

    const route = this.#routes.get(path);
    if (!route) throw new Refusal(404, "Not found. The MCP endpoint is /mcp.");
    if (!route.methods.includes(method)) {
      const allow = route.methods.join(", ");
      throw new Refusal(405, `Method not allowed. Use ${allow}.`, { headers: { allow } });
    }
    const body = method === "POST" ? await this.#readBody(request) : undefined;
    await route.serve({ request, response, caller, body });
  }

  #checkSource({ headers }: IncomingMessage): void {
    const host = this.#allowedHosts && validateHostHeader(headers.host, this.#allowedHosts);
    if (host && !host.ok) {
      throw new Refusal(403, `${host.message}. Reach this server as localhost or 127.0.0.1.`);
    }
    const origin = validateOriginHeader(headers.origin, this.#allowedOrigins);
    if (!origin.ok) throw new Refusal(403, origin.message);
  }

  #readBody(request: IncomingMessage): Promise<unknown> {
    if (!isJsonContentType(request.headers["content-type"])) {
      throw new Refusal(415, "Unsupported Media Type: Content-Type must be application/json.");
    }
    return readJson(request, this.#maxBodyBytes);
  }
}

/** A host as it is written in a URL. */
export function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
