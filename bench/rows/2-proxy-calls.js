import { library, served } from "../harness/entrants.js";
import { runScript } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { connectStdio } from "../harness/stdio-client.js";
import { everythingServer, writeConfig } from "../inputs/servers.js";

const COUNT = 100;
const code = `
  const answers = [];
  for (let i = 0; i < ${COUNT}; i++) answers.push(await everything.echo({ message: "m" + i }));
  return answers;`;

const configure = (scene) => writeConfig(scene, { everything: everythingServer() });

const row = (name, title, start) => ({
  name,
  title,
  warmUps: 10,
  rounds: 41,
  entrants: [
    { name: "mcpkit", start },
    {
      name: "SDK 1.x client",
      target: 1.5,
      start: (scene) =>
        library(scene, "peers/sdk-client.js#echoes", { server: everythingServer(), count: COUNT }),
    },
  ],
});

export const rows = [
  row("proxy-calls-library", "Proxy: 100 calls in a script", (scene) =>
    library(scene, "subjects/proxy.js#script", { config: configure(scene), code }),
  ),
  row("proxy-calls-stdio", "The same through `mcpkit proxy`", async (scene) => {
    const client = await connectStdio(scene, [CLI, "proxy", "--config", configure(scene)]);
    return served(client, () => runScript(client, code));
  }),
];
