import {
  createProxy,
  type CreateProxyOptions,
  loadConfig,
  type Proxy,
  type ProxyConfig,
} from "@mcpkit/proxy";
import { moduleCommand } from "./module-command.ts";
import { tell } from "./output.ts";

/** The proxy over a config file, with its notices on stderr. */
export async function openProxy(
  path: string,
  options: CreateProxyOptions = {},
): Promise<{ config: ProxyConfig; proxy: Proxy }> {
  const config = await loadConfig(path);
  config.notes.forEach((note) => tell(note));
  return { config, proxy: createProxy(config, { moduleCommand, onNotice: tell, ...options }) };
}
