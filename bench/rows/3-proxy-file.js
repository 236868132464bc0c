import { library } from "../harness/entrants.js";
import { WITHOUT_ISOLATES } from "../harness/prerequisites.js";
import { logText } from "../inputs/data.js";
import { filesystemServer, writeConfig } from "../inputs/servers.js";

/** `call` is how a script names the tool. */
const reading = (module, call) => (scene) => {
  scene.write({ "orders.log": logText(5) });
  const config = writeConfig(scene, { files: filesystemServer(scene) });
  const code = `
    const answer = await ${call}({ path: ${JSON.stringify(scene.path("orders.log"))} });
    const content = answer.content ?? answer;
    return [content.length, content.slice(-200)];`;
  return library(scene, `${module}#script`, { config, code });
};

export const rows = [
  {
    name: "proxy-file",
    title: "Proxy: a 5 MB file into a script",
    entrants: [
      { name: "mcpkit", start: reading("subjects/proxy.js", "files.read_text_file") },
      {
        name: "@utcp/code-mode",
        target: 0.5,
        skip: WITHOUT_ISOLATES,
        start: reading("peers/utcp.js", "mcp.files_read_text_file"),
      },
    ],
  },
];
