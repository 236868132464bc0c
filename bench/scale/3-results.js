import { command, library, served } from "../harness/entrants.js";
import { connectHttp, startHttp } from "../harness/http-client.js";
import { callTool } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { connectStdio } from "../harness/stdio-client.js";
import { tenfold } from "../harness/tenfold.js";
import { GROUP_ORDERS, logText, ordersJson } from "../inputs/data.js";
import { filesystemServer, writeConfig } from "../inputs/servers.js";
import { PLAIN_RELAY } from "../peers/index.js";

const READ = 'const { content } = await files.read_text_file({ path: "orders.log" });';
const PASSTHROUGH = [CLI, "proxy", "--passthrough"];
const ROOMY = { memoryBytes: 2 ** 30, valueBytes: 2 ** 27 };

const row = (name, title, start) =>
  tenfold(`results-${name}`, title, {
    size: 5,
    unit: "MB",
    // The kernel's share of the time varies widely from one round to the next.
    warmUps: 2,
    rounds: 7,
    start(scene, megabytes) {
      const text = logText(megabytes);
      scene.write({ "orders.log": text });
      writeConfig(scene, { files: filesystemServer(scene) });
      return start(scene, text, megabytes);
    },
  });

const readingFile = (connect) => async (scene, text) =>
  served(await connect(scene), async (client) => {
    const { tools } = await client.request("tools/list");
    const { name } = tools.find((tool) => tool.name.endsWith("read_text_file"));
    return (await callTool(client, name, { path: "orders.log" })) === text;
  });

const overHttp = async (scene) =>
  connectHttp(await startHttp(scene, [...PASSTHROUGH, "--http", "--port", "0"]));

export const rows = [
  row("sandbox", "Sandbox library: parse and group JSON", (scene, _text, megabytes) => {
    scene.write({ "orders.json": ordersJson(megabytes) });
    const code = `const orders = JSON.parse(await host.read()); ${GROUP_ORDERS}`;
    const input = { code, file: "orders.json", limits: ROOMY };
    return library(scene, "subjects/sandbox.js#script", input, {
      answerOf: ({ north }) => north > 0,
    });
  }),
  row("library", "Proxy library: a file into a script", (scene, text) => {
    const input = { config: "mcp.json", code: `${READ} return content.length;` };
    return library(scene, "subjects/proxy.js#script", input, {
      answerOf: (length) => length === text.length,
    });
  }),
  row("run", "`run`: print a file", (scene, text) =>
    command(scene, [CLI, "run", "-e", `${READ} return content;`], {
      answerOf: (stdout) => stdout.length >= text.length,
    }),
  ),
  row("held", "`proxy`: cut and hold a result", async (scene) =>
    served(await connectStdio(scene, [CLI, "proxy"]), async (client) => {
      const code = `${READ} return content.split("\\n");`;
      return (await callTool(client, "generate_and_execute_code", { code })).includes("Order 0 ");
    }),
  ),
  row(
    "stdio",
    "Pass-through on stdio",
    readingFile((scene) => connectStdio(scene, PASSTHROUGH)),
  ),
  row("http", "Pass-through on HTTP", readingFile(overHttp)),
  row(
    "direct",
    "For comparison, that server with no proxy",
    readingFile((scene) => connectStdio(scene, filesystemServer(scene).args)),
  ),
  row(
    "relay",
    "For comparison, that server behind a bare relay",
    readingFile((scene) => connectStdio(scene, [PLAIN_RELAY, ...filesystemServer(scene).args])),
  ),
];
