import { connectMany, startHttp } from "../harness/http-client.js";
import { timed } from "../harness/measure.js";
import { peakBytes } from "../harness/memory.js";
import { callTool, LEGACY, MODERN } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { SMALL_SERVER } from "../inputs/project.js";
import { FASTMCP_SERVER, SDK_SERVER } from "../peers/index.js";

const CONNECTIONS = 16;
const CALLS_EACH = 125;

async function addUp(client) {
  let sum = 0;
  for (let b = 0; b < CALLS_EACH; b++) sum = Number(await callTool(client, "add", { a: sum, b }));
  return sum;
}

const loading = (args, revision) => async (scene) => {
  scene.write(SMALL_SERVER);
  const server = await startHttp(scene, args);
  const clients = await connectMany(server, CONNECTIONS, revision);
  async function sample() {
    const { value, answer } = await timed(() => Promise.all(clients.map(addUp)));
    return { value: (CONNECTIONS * CALLS_EACH * 1000) / value, answer };
  }
  return { sample, peakBytes: () => peakBytes(server.pid) };
};

const row = (era, revision, ...others) => ({
  name: `serve-http-${era}`,
  title: `\`serve\`: HTTP calls on ${CONNECTIONS} connections, ${revision}`,
  unit: "/s",
  moreIsBetter: true,
  warmUps: 3,
  rounds: 7,
  entrants: [
    { name: "mcpkit", start: loading([CLI, "serve", "tools.ts", "--port", "0"], revision) },
    { name: "SDK 2.x server", target: 1, start: loading([SDK_SERVER, "--http"], revision) },
    ...others,
  ],
});

export const rows = [
  row("legacy", LEGACY, {
    name: "fastmcp",
    target: 2,
    start: loading([FASTMCP_SERVER, "--http"], LEGACY),
  }),
  row("modern", MODERN),
];
