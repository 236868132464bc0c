import { firstList } from "../harness/entrants.js";
import { CLI } from "../harness/scene.js";
import { SMALL_SERVER } from "../inputs/project.js";
import { FASTMCP_SERVER, SDK_SERVER } from "../peers/index.js";

const starting = (args) => (scene) => {
  scene.write(SMALL_SERVER);
  return firstList(scene, args, (tools) =>
    tools.map(({ name, description }) => [name, description]),
  );
};

export const rows = [
  {
    name: "serve-start",
    title: "`serve`: start to first `tools/list`, warm",
    rounds: 15,
    entrants: [
      { name: "mcpkit", start: starting([CLI, "serve", "tools.ts", "--stdio"]) },
      { name: "SDK 2.x server", target: 1.25, start: starting([SDK_SERVER]) },
      { name: "fastmcp", start: starting([FASTMCP_SERVER]) },
    ],
  },
];
