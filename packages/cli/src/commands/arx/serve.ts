import { createArxProvider } from "@mcpkit/arx-bridge/provider";
import type { ServingFlags } from "../../serving/flags.ts";
import { serveProvider } from "../../serving/serve-provider.ts";

export async function serveArx(flags: ServingFlags & { unconfined?: boolean }): Promise<void> {
  await serveProvider(flags, async () => createArxProvider({ unconfined: flags.unconfined }));
}
