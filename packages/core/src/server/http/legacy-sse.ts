import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import {
  isSpecType,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { serialize } from "../../framing/messages.ts";
import type { Service } from "../service.ts";
import type { ServeHttpOptions } from "./options.ts";
import { Refusal, type Visit, whenClosed } from "./replies.ts";
import { Sessions } from "./sessions.ts";

const KEEP_ALIVE_MS = 15_000;

/** The HTTP+SSE transport of 2024-11-05: answers flow down one stream, and messages are posted beside it. */
export class SseEndpoints {
  readonly #sessions: Sessions<EventStream>;

  constructor(service: Service, options: ServeHttpOptions) {
    this.#sessions = new Sessions(service, options);
  }

  openStream(visit: Visit): Promise<void> {
    const stream = new EventStream(visit.response);
    return this.#sessions.open(stream.sessionId, stream, visit);
  }

  async post(visit: Visit): Promise<void> {
    const { request, response, body } = visit;
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const stream = this.#sessions.use(query.get("sessionId") ?? "", visit);
    if (!isSpecType.JSONRPCMessage(body)) {
      const message = "Invalid request: the body is not a JSON-RPC message.";
      throw new Refusal(400, message, { code: ProtocolErrorCode.InvalidRequest });
    }
    stream.onmessage?.(body as JSONRPCMessage);
    response.writeHead(202).end();
  }

  close(): Promise<void> {
    return this.#sessions.close();
  }
}

class EventStream implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: Transport["onclose"];
  readonly sessionId: string = randomUUID();
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  async start(): Promise<void> {
    this.#response.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    });
    this.#write(`event: endpoint\ndata: /messages?sessionId=${this.sessionId}`);
    // Writing is also how a client that vanished is noticed.
    const keepAlive = setInterval(() => this.#write(": keepalive"), KEEP_ALIVE_MS);
    whenClosed(this.#response, () => {
      clearInterval(keepAlive);
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#write(`event: message\ndata: ${serialize(message)}`);
  }

  async close(): Promise<void> {
    this.#response.end();
  }

  #write(event: string): void {
    if (!this.#response.writableEnded) this.#response.write(`${event}\n\n`);
  }
}
