import type { ServerResponse } from "node:http";
import { setImmediate as endOfTurn } from "node:timers/promises";
import { type Visit, whenClosed } from "./replies.ts";

/**
 * Lets one of the SDK's web-standard handlers answer, and resolves once it has begun to. The SDK's
 * own adapter would copy the body twice more, and holds back a stream's headers until its first event.
 */
export async function answerThrough(
  { request: { method, headers }, response }: Visit,
  handle: (request: Request) => Promise<Response>,
): Promise<void> {
  if (response.destroyed) return;
  const request = new Request("http://localhost/mcp", { method });
  for (const name in headers) request.headers.set(name, String(headers[name]));
  // The SDK wants both types named, and would refuse curl, which accepts anything.
  if ((headers.accept ?? "*/*") === "*/*") {
    request.headers.set("accept", "application/json, text/event-stream");
  }

  const answer = await handle(request);
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  if (answer.body) copy(answer.body, response).catch(() => response.destroy());
  else response.end();
}

/** Makes a request's signal abort when its client leaves before the whole answer. */
export function abortWhenGone(request: Request, response: ServerResponse): void {
  const gone = new AbortController();
  whenClosed(response, () => response.writableFinished || gone.abort());
  // A signal that is passed to the constructor is followed only until the request is collected.
  Object.defineProperty(request, "signal", { value: gone.signal });
}

/** The SDK queues what it sends whether or not it is read, so waiting for the socket would save nothing. */
async function copy(body: ReadableStream<Uint8Array>, response: ServerResponse): Promise<void> {
  const reader = body.getReader();
  whenClosed(response, () => response.writableEnded || reader.cancel().catch(() => {}));
  // The answers of one turn leave together: waking a client or a gateway costs more than a write.
  await endOfTurn();
  // A quick answer leaves in one packet with its headers; a slow one's headers go ahead of it.
  const flush = setImmediate(() => response.flushHeaders());
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearImmediate(flush);
    response.write(read.value);
  }
  clearImmediate(flush);
  response.end();
}
