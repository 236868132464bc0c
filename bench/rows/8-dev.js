import { reloading } from "../harness/playground.js";
import { queryFields, schemaGenerator } from "../peers/index.js";

export const rows = [
  {
    name: "dev",
    title: "`dev`: save to reloaded, 200 functions",
    // A person does not save twice in the time that it takes to start a spare process.
    pauseMs: 700,
    rounds: 9,
    entrants: [
      { name: "mcpkit", start: (scene) => reloading(scene, 200, queryFields) },
      schemaGenerator(200, 0.15),
    ],
  },
];
