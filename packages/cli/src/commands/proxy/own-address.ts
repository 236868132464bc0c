import { isLoopback } from "@mcpkit/core/server";
import type { ProxyConfig } from "@mcpkit/proxy";
import type { ServingSettings } from "../../serving/settings.ts";

/** A client's config may list this very proxy by its URL. Connecting to it would never end. */
export function skipOwnAddress(config: ProxyConfig, serving: ServingSettings): ProxyConfig {
  if (serving.transport !== "http") return config;
  const isOwn = (url: string): boolean => {
    const { hostname, port, protocol } = new URL(url);
    const host = hostname.replace(/^\[(.*)\]$/, "$1");
    const isHere = host === serving.host || isLoopback(host);
    return protocol === "http:" && isHere && Number(port || 80) === serving.port;
  };
  const own = config.servers.filter((entry) => entry.kind === "remote" && isOwn(entry.url));
  return {
    ...config,
    servers: config.servers.filter((entry) => !own.includes(entry)),
    notes: [
      ...config.notes,
      ...own.map(({ name }) => `Skipped "${name}": its URL is this proxy's own.`),
    ],
  };
}
