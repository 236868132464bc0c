import { createConsole } from "./services/console.ts";

// Each entry is a message to the host, whose thread must stay free.
const MAX_ENTRIES = 100_000;

export interface LogOptions {
  maxBytes: number;
  write(text: string): void;
  onFull(entryLimit?: number): void;
}

/** A run's console output. Entries leave at once, so that they outlive a runner that is killed. */
export class Log {
  readonly #options: LogOptions;
  #console: ReturnType<typeof createConsole> | undefined;
  #bytes = 0;
  #entries = 0;

  constructor(options: LogOptions) {
    this.#options = options;
  }

  call(method: string, args: string): void {
    this.#console ??= createConsole((text) => this.#add(text));
    this.#console(method, args);
  }

  #add(text: string): void {
    if (++this.#entries > MAX_ENTRIES) return this.#options.onFull(MAX_ENTRIES);
    const room = this.#options.maxBytes - this.#bytes;
    this.#bytes += Buffer.byteLength(text);
    if (this.#bytes <= this.#options.maxBytes) return this.#options.write(text);

    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(room));
    if (read > 0) this.#options.write(text.slice(0, read));
    this.#options.onFull();
  }
}
