import type { ServerResponse } from "node:http";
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
  const gone = new AbortController();
  whenClosed(response, () => response.writableFinished || gone.abort());

  const init = { method, headers: headers as Record<string, string> };
  const request = new Request("http://localhost/mcp", init);
  // The SDK wants both types named, and would refuse curl, which accepts anything.
  if ((headers.accept ?? "*/*") === "*/*") {
    request.headers.set("accept", "application/json, text/event-stream");
  }
  // A signal that is passed to the constructor is followed only until the request is collected.
  // Node makes a controller's signal on first use, and a session never looks at it.
  Object.defineProperty(request, "signal", { get: () => gone.signal });

  const answer = await handle(request);
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  if (answer.body) copy(answer.body, response).catch(() => response.destroy());
  else response.end();
}

/** The SDK queues what it sends whether or not it is read, so waiting for the socket would save nothing. */
async function copy(body: ReadableStream<Uint8Array>, response: ServerResponse): Promise<void> {
  const reader = body.getReader();
  whenClosed(response, () => response.writableEnded || reader.cancel().catch(() => {}));
  // A quick answer leaves in one packet with its headers; a slow one's headers go ahead of it.
  const flush = setImmediate(() => response.flushHeaders());
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearImmediate(flush);
    response.write(read.value);
  }
  clearImmediate(flush);
  response.end();
}
