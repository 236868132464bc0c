import { setTimeout as sleep } from "node:timers/promises";
import { McpkitError, type Unsubscribe } from "@mcpkit/core";
import type { McpSubscription, SubscriptionFilter } from "@modelcontextprotocol/client";
import type { ChildClient } from "./client.ts";

const ACKNOWLEDGE_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 30_000;

/** A modern server announces changes only to those who listen. `onGap` follows an interruption. */
export async function listenForListChanges(client: ChildClient, onGap: () => void): Promise<void> {
  const { tools, resources, prompts } = client.getServerCapabilities() ?? {};
  const filter = {
    ...(tools?.listChanged && { toolsListChanged: true }),
    ...(resources?.listChanged && { resourcesListChanged: true }),
    ...(prompts?.listChanged && { promptsListChanged: true }),
  };
  if (client.isModern && Object.keys(filter).length > 0) await keepListening(client, filter, onGap);
}

export async function subscribeToResource(
  client: ChildClient,
  uri: string,
  onGap: () => void,
): Promise<Unsubscribe> {
  if (!client.getServerCapabilities()?.resources?.subscribe) {
    throw new McpkitError("UNSUPPORTED", "It does not offer subscriptions to its resources.");
  }
  if (client.isModern) return keepListening(client, { resourceSubscriptions: [uri] }, onGap);
  await client.subscribeResource({ uri });
  return () => void client.unsubscribeResource({ uri }).catch(() => {});
}

/** Opens a subscription, and opens it again whenever it ends while the connection lasts. */
async function keepListening(
  client: ChildClient,
  filter: SubscriptionFilter,
  onGap: () => void,
): Promise<Unsubscribe> {
  const listen = () => client.listen(filter, { timeout: ACKNOWLEDGE_MS });
  let subscription: McpSubscription | undefined = await listen();
  let isWanted = true;

  async function renew(): Promise<void> {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LAST_RETRY_MS)) {
      await subscription?.closed;
      await sleep(delay, undefined, { ref: false });
      if (!isWanted || !client.transport) return;
      subscription = await listen().catch(() => undefined);
      if (!isWanted) return subscription?.close();
      onGap();
    }
  }
  void renew();

  return () => {
    isWanted = false;
    void subscription?.close();
  };
}
