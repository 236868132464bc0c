import { library } from "../harness/entrants.js";

const RUNTIME = process.env.ARX_NODE_PATH;
const code = `
func fib(n) {
    if n < 2 { return n }
    return fib(n - 1) + fib(n - 2)
}
print(fib(12))`;

function spawning(scene) {
  scene.write({ "fib.arx": code });
  return library(scene, "peers/plain.js#spawn", { command: RUNTIME, args: ["fib.arx"] });
}

export const rows = [
  {
    name: "arx",
    title: "Arx: a warm call",
    // A call is warm once the spare runtime has started.
    pauseMs: 400,
    warmUps: 4,
    entrants: [
      {
        name: "mcpkit",
        skip: !RUNTIME && "ARX_NODE_PATH is not set",
        start: (scene) => library(scene, "subjects/arx.js#program", { code }),
      },
      { name: "a plain spawn", target: 0.5, start: spawning },
    ],
  },
];
