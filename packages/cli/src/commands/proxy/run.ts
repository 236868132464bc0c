import { watchConfig } from "@mcpkit/proxy/config";
import { openProxy } from "../../open-proxy.ts";
import { tell } from "../../output.ts";
import { serveProvider } from "../../serving/serve-provider.ts";
import type { ProxyFlags } from "./command.ts";

export async function runProxy(flags: ProxyFlags): Promise<void> {
  await serveProvider(flags, async () => {
    const { passthrough } = flags;
    const { config, proxy } = await openProxy(flags.config, { passthrough, onStderr: tell });
    watchConfig(config.path, {
      current: config,
      async onConfig(edited) {
        await proxy.update(edited);
        tell([`Reloaded ${edited.path}.`, ...edited.notes].join("\n"));
      },
      onError: (error) => tell(`${error.message}\nThe last good config still applies.`),
    });
    return proxy;
  });
}
