import { command } from "../harness/entrants.js";
import { CLI } from "../harness/scene.js";

const printing = (args, pattern) => (scene) =>
  command(scene, args, { answerOf: (stdout) => pattern.test(stdout) });

export const rows = [
  {
    name: "help",
    title: "`mcpkit --help`",
    rounds: 41,
    expected: true,
    entrants: [
      { name: "mcpkit", start: printing([CLI, "--help"], /^Usage: mcpkit/) },
      { name: "`node -e 0`", target: 1.5, start: printing(["-e", "0"], /^$/) },
    ],
  },
];
