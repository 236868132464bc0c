import type { IncomingMessage, ServerResponse } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { McpkitError } from "../../errors.ts";
import type { Caller } from "../../provider/context.ts";
import type { ServeOptions, Serving } from "../options.ts";

export interface ServeHttpOptions extends ServeOptions {
  /** 0 takes a free port. Default: 3000. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** Bearer keys, each a caller of its own. With none, every request is let in, as one caller. */
  apiKeys?: readonly string[];
  /** Allows a host that other machines can reach with no key. Keys that are given still apply. */
  noAuth?: boolean;
  /** Names that the Host header may hold, beside the loopback ones. Without it, an open host takes any. */
  allowedHosts?: readonly string[];
  /** Host names that the Origin header may hold, beside the loopback ones. */
  allowedOrigins?: readonly string[];
  /**
   * Sees each request that has passed the Host, Origin and key checks. It returns the request's
   * caller, or answers the request itself and returns nothing.
   */
  admit?: (
    request: IncomingMessage,
    response: ServerResponse,
    caller: Caller,
  ) => Caller | undefined;
  /** Default: 32 MiB. */
  maxBodyBytes?: number;
  /** A legacy session with no request or stream open for this long is closed. Default: 30 minutes. */
  sessionIdleMs?: number;
  /** How many legacy sessions one caller may have. The longest idle one makes room. Default: 1,000. */
  maxSessions?: number;
}

export interface HttpServing extends Serving {
  /** The MCP endpoint, such as `http://127.0.0.1:3000/mcp`. */
  readonly url: string;
}

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 3000;

/** Whether only this machine can reach a server that listens on `host`. */
export function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host.toLowerCase() === "localhost" || loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

/** Throws `USAGE` for options that `serveHttp` would refuse, so a program can fail before it does other work. */
export function checkHttpOptions(options: ServeHttpOptions): void {
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, apiKeys = [], noAuth = false } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new McpkitError("USAGE", `The port must be a whole number from 0 to 65535, not ${port}.`);
  }
  if (!apiKeys.every((key) => /^[!-~]([ -~]*[!-~])?$/.test(key))) {
    const message =
      "An API key is empty, starts or ends with a space, or has a character that an HTTP header cannot carry. Use printable ASCII.";
    throw new McpkitError("USAGE", message);
  }
  if (apiKeys.length === 0 && !noAuth && !isLoopback(host)) {
    const message = `Refusing to listen on ${JSON.stringify(host)} with no API key, since other machines could call every tool. Give a key (--api-key or MCPKIT_API_KEYS), listen on ${DEFAULT_HOST}, or accept the risk with --no-auth.`;
    throw new McpkitError("USAGE", message);
  }
}
