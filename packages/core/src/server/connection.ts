import type { Caller } from "../provider/context.ts";
import type { Exchange } from "./calls/call.ts";
import { ProtocolServer } from "./protocol-server.ts";
import type { Service } from "./service.ts";
import { Watches } from "./watches.ts";

/** A server for a connection that lasts, and so can be told of changes to lists and resources. */
export function createConnection(
  service: Service,
  caller: Caller,
  era: Exchange["era"],
): ProtocolServer {
  const server = new ProtocolServer(service, caller, era);
  const watches = new Watches(service.provider, (uri) => {
    server.sendResourceUpdated({ uri }).catch(() => {});
  });
  const unsubscribe = service.onListChanged((kind) => {
    // A legacy client that never shook hands expects its answers and nothing else.
    if (era === "legacy" && !server.getClientCapabilities()) return;
    server.notification({ method: `notifications/${kind}/list_changed` }).catch(() => {});
  });
  server.onclose = () => {
    unsubscribe();
    watches.close();
  };

  if (server.getCapabilities().resources?.subscribe) {
    server.setRequestHandler("resources/subscribe", async ({ params: { uri } }, request) => {
      await server.run(request, (context) => watches.hold(uri, server, context), uri);
      return {};
    });
    server.setRequestHandler("resources/unsubscribe", async ({ params: { uri } }) => {
      watches.release(server, [uri]);
      return {};
    });
  }
  return server;
}
