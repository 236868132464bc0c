import { library, served } from "../harness/entrants.js";
import { WITHOUT_ISOLATES } from "../harness/prerequisites.js";
import { runScript } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { connectStdio } from "../harness/stdio-client.js";
import { everythingServer, writeConfig } from "../inputs/servers.js";

const COUNT = 100;
/** `call` is how a script names the tool. */
const echoing = (call) => `
  const answers = [];
  for (let i = 0; i < ${COUNT}; i++) answers.push(await ${call}({ message: "m" + i }));
  return answers;`;
const code = echoing("everything.echo");

const configure = (scene) => writeConfig(scene, { everything: everythingServer() });

const row = (name, title, start, ...others) => ({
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
    ...others,
  ],
});

const utcp = {
  name: "@utcp/code-mode",
  skip: WITHOUT_ISOLATES,
  start: (scene) =>
    library(scene, "peers/utcp.js#script", {
      config: configure(scene),
      code: echoing("mcp.everything_echo"),
    }),
};

export const rows = [
  row(
    "proxy-calls-library",
    "Proxy: 100 calls in a script",
    (scene) => library(scene, "subjects/proxy.js#script", { config: configure(scene), code }),
    utcp,
  ),
  row("proxy-calls-stdio", "The same through `mcpkit proxy`", async (scene) => {
    const client = await connectStdio(scene, [CLI, "proxy", "--config", configure(scene)]);
    return served(client, () => runScript(client, code));
  }),
  row("proxy-calls-floor", "For comparison, the sandbox on that client with no proxy", (scene) =>
    library(scene, "subjects/sandbox.js#withPlainClient", { code, server: everythingServer() }),
  ),
];
