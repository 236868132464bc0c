import type { ServerResponse } from "node:http";
import type { FeedEvents, PlaygroundState } from "../page-api.ts";

const LINES_KEPT = 200;

/** Streams the playground's state and the servers' output to every open page. */
export class StateFeed {
  readonly #pages = new Set<ServerResponse>();
  /** Pages that had not read the last state when the next was due. */
  readonly #behind = new WeakSet<ServerResponse>();
  readonly #lines: string[] = [];
  #state: (() => PlaygroundState) | undefined;
  #isDue = false;

  follow(state: () => PlaygroundState): void {
    this.#state = state;
  }

  add(page: ServerResponse): void {
    page.writeHead(200, { "content-type": "text/event-stream" });
    page.write("retry: 500\n\n");
    this.#pages.add(page);
    page.once("close", () => this.#pages.delete(page));
    page.on("drain", () => this.#behind.delete(page) && this.#sendState([page]));
    this.#sendState([page]);
    for (const line of this.#lines) page.write(format("output", line));
  }

  /** Changes made in one go are sent once. */
  changed(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#sendState([...this.#pages]);
    });
  }

  output(line: string): void {
    if (this.#lines.push(line) > LINES_KEPT) this.#lines.shift();
    for (const page of this.#pages) page.write(format("output", line));
  }

  close(): void {
    for (const page of this.#pages) page.end();
    this.#pages.clear();
  }

  #sendState(pages: ServerResponse[]): void {
    if (pages.length === 0 || !this.#state) return;
    const event = format("state", this.#state());
    for (const page of pages) {
      if (page.writableNeedDrain) this.#behind.add(page);
      else page.write(event);
    }
  }
}

function format<Name extends keyof FeedEvents>(name: Name, data: FeedEvents[Name]): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}
