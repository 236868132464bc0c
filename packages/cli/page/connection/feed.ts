import { signal } from "@preact/signals";
import type { FeedEvents, PlaygroundState } from "../api.ts";

const LINES_KEPT = 500;

export const playground = signal<PlaygroundState | undefined>(undefined);
export const isCutOff = signal(false);
/** What the servers have printed. */
export const output = signal<readonly string[]>([]);

/** Keeps the signals above up to date. A hidden tab lets go: a browser has six connections a site. */
export function followFeed(): void {
  let source = open();
  document.addEventListener("visibilitychange", () => {
    source.close();
    if (!document.hidden) source = open();
  });
}

function open(): EventSource {
  const source = new EventSource("/events");
  function on<Name extends keyof FeedEvents>(name: Name, use: (data: FeedEvents[Name]) => void) {
    source.addEventListener(name, ({ data }: MessageEvent<string>) => use(JSON.parse(data)));
  }
  on("state", (state) => (playground.value = state));
  on("output", (line) => (output.value = [...output.value, line].slice(-LINES_KEPT)));
  source.addEventListener("error", () => (isCutOff.value = true));
  source.addEventListener("open", () => {
    isCutOff.value = false;
    // The recent lines are about to be sent again.
    output.value = [];
  });
  return source;
}
