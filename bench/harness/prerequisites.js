import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";

export function checkPrerequisites({ needsPeers }) {
  if (needsPeers && !existsSync(new URL("../peers/node_modules", import.meta.url))) {
    throw new Error("The peers are not installed. Run `pnpm bench:install`.");
  }
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some(({ internal }) => !internal)) {
    throw new Error("It starts third-party servers. Run it under scripts/loopback-only.sh.");
  }
}

/** Why whatever needs `isolated-vm` cannot run here, if it cannot. */
export const WITHOUT_ISOLATES = parseInt(process.versions.node) < 22 && "needs Node 22 or later";
