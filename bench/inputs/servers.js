import { inRepository } from "../harness/scene.js";

const VERBS = ["list", "get", "create", "update", "search", "archive", "export"];
const NOUNS = ["invoice", "ticket", "branch", "channel", "contact", "report", "schedule", "page"];

const node = (script, ...args) => ({
  command: process.execPath,
  args: [inRepository(script), ...args],
});
const official = (name, ...args) =>
  node(`node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, ...args);

export const everythingServer = () => official("everything", "stdio");
export const filesystemServer = (scene) => official("filesystem", scene.dir);

/** Writes mcp.json, and gives its path. */
export function writeConfig(scene, mcpServers) {
  scene.write({ "mcp.json": { mcpServers } });
  return scene.path("mcp.json");
}

/** The entries of `servers` children that list `tools` tools between them. */
export function listingServers(scene, { servers, tools }) {
  const catalogs = Array.from({ length: servers }, () => []);
  for (let number = 0; number < tools; number++) catalogs[number % servers].push(tool(number));
  const entries = catalogs.map((catalog, index) => {
    const file = `catalog${index}.json`;
    scene.write({ [file]: catalog });
    return [`server${index}`, node("bench/catalogs/replay-server.js", scene.path(file))];
  });
  return Object.fromEntries(entries);
}

/** About 1 kB, as real tools are. */
function tool(number) {
  const [verb, noun] = [VERBS[number % VERBS.length], NOUNS[number % NOUNS.length]];
  const field = (type, what) => ({
    type,
    description: `The ${what} of the ${noun} in group ${number}`,
  });
  return {
    name: `${verb}_${noun}_${number}`,
    description: `Use this to ${verb} a ${noun} in group ${number}. The answer has its owner, its state and the date of its last change, and is given in pages.`,
    inputSchema: {
      type: "object",
      properties: {
        owner: field("string", "owner's login"),
        [`id${number}`]: field("integer", "number"),
        state: { ...field("string", "state"), enum: ["open", "closed", `stage${number}`] },
        labels: { ...field("array", "labels"), items: { type: "string" } },
        period: {
          ...field("object", "period"),
          properties: { from: field("string", "first day"), to: field("string", "last day") },
        },
      },
      required: ["owner"],
    },
  };
}
