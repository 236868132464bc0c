import { canonicalContract, compareText } from "./canonical.ts";
import { type Servers, type Snapshot, SNAPSHOT_SCHEMA, SNAPSHOT_VERSION } from "./snapshot.ts";

/** The text of a snapshot file. One contract always gives the same bytes, in whatever order it came. */
export function serializeSnapshot(snapshot: Snapshot): string {
  const body =
    snapshot.kind === "server"
      ? canonicalContract(snapshot.contract)
      : { servers: canonicalServers(snapshot.servers) };
  return `${JSON.stringify({ schema: SNAPSHOT_SCHEMA, version: SNAPSHOT_VERSION, ...body }, null, 2)}\n`;
}

function canonicalServers(servers: Servers): Servers {
  const entries = Object.entries(servers).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([name, contract]) => [name, canonicalContract(contract)]));
}
