import { served } from "../harness/entrants.js";
import { connectMany, startHttp } from "../harness/http-client.js";
import { callTool, runScript } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { tenfold } from "../harness/tenfold.js";
import { SMALL_SERVER } from "../inputs/project.js";
import { everythingServer, writeConfig } from "../inputs/servers.js";

const CALLS_EACH = 20;

const row = (name, title, args, isAnswered) =>
  tenfold(`clients-${name}`, title, {
    size: 10,
    unit: "clients",
    warmUps: 3,
    async start(scene, count) {
      scene.write(SMALL_SERVER);
      writeConfig(scene, { everything: everythingServer() });
      const server = await startHttp(scene, [CLI, ...args, "--http", "--port", "0"]);
      const clients = await connectMany(server, count);
      async function callInTurn(client) {
        for (let i = 0; i < CALLS_EACH; i++) if (!(await isAnswered(client, i))) return false;
        return true;
      }
      return served(server, async () =>
        (await Promise.all(clients.map(callInTurn))).every(Boolean),
      );
    },
  });

export const rows = [
  row(
    "serve",
    `\`serve\`: ${CALLS_EACH} calls each`,
    ["serve", "tools.ts"],
    async (client, a) => Number(await callTool(client, "add", { a, b: 1 })) === a + 1,
  ),
  row("proxy", `\`proxy\`: ${CALLS_EACH} scripts each`, ["proxy"], async (client, i) => {
    const [echo] = await runScript(client, `return [await everything.echo({ message: "${i}" })]`);
    return echo === `Echo: ${i}`;
  }),
];
