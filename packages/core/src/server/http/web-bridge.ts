import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Visit } from "./replies.ts";

/**
 * Lets one of the SDK's web-standard handlers answer, and resolves once it has begun to. The SDK's
 * own adapter would copy the body twice more, and holds back a stream's headers until its first event.
 */
export async function answerThrough(
  { request, response }: Visit,
  handle: (request: Request) => Promise<Response>,
): Promise<void> {
  const gone = new AbortController();
  if (response.destroyed) return;
  response.once("close", () => response.writableFinished || gone.abort());

  const { method, headers } = request;
  const init = { method, headers: headers as Record<string, string>, signal: gone.signal };
  await write(await handle(new Request("http://localhost/mcp", init)), response);
}

async function write({ status, headers, body }: Response, response: ServerResponse): Promise<void> {
  response.writeHead(status, Object.fromEntries(headers));
  if (body && headers.get("content-type") === "text/event-stream") {
    response.flushHeaders();
    // A client that leaves ends the pipeline, which cancels the stream.
    pipeline(Readable.fromWeb(body), response).catch(() => {});
    return;
  }
  for await (const chunk of body ?? []) response.write(chunk);
  response.end();
}
