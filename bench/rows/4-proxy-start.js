import { setTimeout as sleep } from "node:timers/promises";
import { firstList, runToEnd } from "../harness/entrants.js";
import { peakBytes, residentBytes } from "../harness/memory.js";
import { WITHOUT_ISOLATES } from "../harness/prerequisites.js";
import { CLI } from "../harness/scene.js";
import { connectStdio } from "../harness/stdio-client.js";
import { listingServers, writeConfig } from "../inputs/servers.js";
import { SDK_SERVER, UTCP_SERVER } from "../peers/index.js";

const PROXY = [CLI, "proxy"];
const IDLE_MS = 1500;

const hasTools = (tools) => tools.length > 0;

function configure(scene) {
  writeConfig(scene, listingServers(scene, { servers: 14, tools: 600 }));
}

/** Leaves the scene as it is from a user's second session on: with the catalogs cached. */
async function configureAndCache(scene) {
  configure(scene);
  await runToEnd(scene, [CLI, "types"]);
}

function idle(scene, args) {
  let peak;
  async function sample() {
    const client = await connectStdio(scene, args);
    const { tools } = await client.request("tools/list");
    await sleep(IDLE_MS);
    const value = residentBytes(client.pid) / 2 ** 20;
    peak = peakBytes(client.pid);
    await client.stop();
    return { value, answer: hasTools(tools) };
  }
  return { sample, peakBytes: () => peak };
}

const starting = (prepare, args) => async (scene) => {
  await prepare?.(scene);
  return firstList(scene, args, hasTools);
};

export const rows = [
  {
    name: "proxy-start-sdk",
    title: "Proxy: start to first `tools/list`, 14 children",
    rounds: 21,
    entrants: [
      { name: "mcpkit", start: starting(configureAndCache, PROXY) },
      { name: "SDK 2.x server", target: 1.25, start: starting(undefined, [SDK_SERVER]) },
    ],
  },
  {
    name: "proxy-start-utcp",
    title: "The same with no catalog cached",
    warmUps: 1,
    rounds: 3,
    entrants: [
      { name: "mcpkit", start: starting(configure, PROXY) },
      {
        name: "@utcp/code-mode",
        target: 0.5,
        skip: WITHOUT_ISOLATES,
        start: starting(configure, [UTCP_SERVER]),
      },
    ],
  },
  {
    name: "proxy-idle",
    title: "Proxy: idle memory with 600 tools",
    unit: "MB",
    warmUps: 1,
    rounds: 3,
    entrants: [
      { name: "mcpkit", start: (scene) => configureAndCache(scene).then(() => idle(scene, PROXY)) },
      { name: "SDK 2.x server", target: 1.5, start: (scene) => idle(scene, [SDK_SERVER]) },
    ],
  },
];
