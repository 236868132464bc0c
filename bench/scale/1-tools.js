import { command, firstAnswer, firstList, runToEnd } from "../harness/entrants.js";
import { callTool, runScript } from "../harness/protocol.js";
import { CLI } from "../harness/scene.js";
import { tenfold } from "../harness/tenfold.js";
import { listingServers, writeConfig } from "../inputs/servers.js";

const row = (name, title, start) =>
  tenfold(`tools-${name}`, title, {
    size: 1000,
    unit: "tools",
    async start(scene, tools) {
      writeConfig(scene, listingServers(scene, { servers: 2, tools }));
      await runToEnd(scene, [CLI, "types"]);
      return start(scene, tools);
    },
  });

const countTools = "return Object.keys(tools.server0).length + Object.keys(tools.server1).length";

export const rows = [
  row("types", "`types`", (scene, count) =>
    command(scene, [CLI, "types"], { answerOf: (stdout) => stdout.includes(`_${count - 1}`) }),
  ),
  row("servers", "`servers`", (scene, count) =>
    command(scene, [CLI, "servers", "--json"], {
      answerOf: (stdout) => JSON.parse(stdout).servers.every(({ tools }) => tools === count / 2),
    }),
  ),
  row("check", "`check mcp.json`", async (scene) => {
    await runToEnd(scene, [CLI, "check", "mcp.json", "--update"]);
    return command(scene, [CLI, "check", "mcp.json"], {
      answerOf: (stdout) => JSON.parse(stdout).ok,
    });
  }),
  row("list", "`proxy`: start to first list", (scene) =>
    firstList(scene, [CLI, "proxy"], (tools) => tools.length > 0),
  ),
  row("passthrough", "`proxy --passthrough`: start to first list", (scene, count) =>
    firstList(scene, [CLI, "proxy", "--passthrough"], (tools) => tools.length === count),
  ),
  row("search", "`proxy`: start to first search", (scene) =>
    firstAnswer(scene, [CLI, "proxy"], async (client) => {
      const found = await callTool(client, "get_tool_definitions", { query: "archive an invoice" });
      return found.includes("archive_invoice");
    }),
  ),
  row("script", "`proxy`: start to first script", (scene, count) =>
    firstAnswer(
      scene,
      [CLI, "proxy"],
      async (client) => (await runScript(client, countTools)) === count,
    ),
  ),
];
