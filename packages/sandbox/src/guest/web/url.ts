import { URL_PARTS } from "../../protocol.ts";
import { ask } from "../bridge.ts";
import { attach, URLSearchParams } from "./search-params.ts";

type Parts = Record<(typeof URL_PARTS)[number] | "origin", string>;

export class URL {
  #parsed: Parts;
  #params: URLSearchParams | undefined;
  #loadParams: ((query: string) => void) | undefined;
  #hasNewParams = false;

  static {
    for (const part of URL_PARTS) {
      Object.defineProperty(this.prototype, part, {
        get(this: URL) {
          return this.#parts[part];
        },
        set(this: URL, value: unknown) {
          this.#parsed = change(this.#parts, part, String(value));
          this.#loadParams?.(this.#parsed.search);
        },
        enumerable: true,
        configurable: true,
      });
    }
  }

  static parse(url: unknown, base?: unknown): URL | null {
    try {
      return new URL(url, base);
    } catch {
      return null;
    }
  }

  static canParse(url: unknown, base?: unknown): boolean {
    return URL.parse(url, base) !== null;
  }

  constructor(url: unknown, base?: unknown) {
    const baseText = base === undefined ? undefined : String(base as string);
    this.#parsed = JSON.parse(ask("parseUrl", String(url), baseText)) as Parts;
  }

  /** Changed parameters are written back on the next read, so that adding many stays linear. */
  get #parts(): Parts {
    if (this.#hasNewParams) this.#parsed = change(this.#parsed, "search", String(this.#params));
    this.#hasNewParams = false;
    return this.#parsed;
  }

  get [Symbol.toStringTag](): string {
    return "URL";
  }

  get origin(): string {
    return this.#parts.origin;
  }

  get searchParams(): URLSearchParams {
    if (this.#params) return this.#params;
    this.#params = new URLSearchParams(this.#parts.search);
    this.#loadParams = attach(this.#params, () => (this.#hasNewParams = true));
    return this.#params;
  }

  toString(): string {
    return this.#parts.href;
  }

  toJSON(): string {
    return this.#parts.href;
  }
}

function change({ href }: Parts, part: string, value: string): Parts {
  return JSON.parse(ask("changeUrl", href, part, value)) as Parts;
}
