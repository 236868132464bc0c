import { library } from "../harness/entrants.js";
import { WITHOUT_ISOLATES } from "../harness/prerequisites.js";
import { GROUP_ORDERS, ordersJson } from "../inputs/data.js";

const EMPTY = { code: "return 1;" };
const CALLS = {
  code: "let sum = 0; for (let i = 0; i < 200; i++) sum = await host.add(sum, i); return sum;",
};
const GROUP = {
  code: `const orders = JSON.parse(await host.read()); ${GROUP_ORDERS}`,
  file: "orders.json",
};

/** An engine frees a large heap after it has answered, which would slow the next entrant. */
const TIDYING_MS = 50;

const running = (module, input) => (scene) => {
  if (input.file) scene.write({ [input.file]: ordersJson(5) });
  return library(scene, `${module}#script`, input, { withChildren: true });
};
const ours = (input) => ({ name: "mcpkit", start: running("subjects/sandbox.js", input) });
const run = (input, target) => ({ name: "run", target, start: running("peers/run.js", input) });

export const rows = [
  {
    name: "sandbox-empty",
    title: "Sandbox: an empty script",
    warmUps: 30,
    rounds: 101,
    entrants: [
      ours(EMPTY),
      run(EMPTY, 0.25),
      {
        name: "@utcp/code-mode",
        target: 0.5,
        skip: WITHOUT_ISOLATES,
        start: running("peers/utcp.js", EMPTY),
      },
    ],
  },
  {
    name: "sandbox-calls",
    title: "Sandbox: 200 host calls",
    warmUps: 10,
    rounds: 41,
    entrants: [ours(CALLS), run(CALLS, 0.25)],
  },
  {
    name: "sandbox-json",
    title: "Sandbox: parse and group 5 MB",
    pauseMs: TIDYING_MS,
    rounds: 15,
    entrants: [ours(GROUP), run(GROUP, 0.5)],
  },
  {
    name: "sandbox-v8",
    title: "The same on the `v8` engine",
    warmUps: 5,
    pauseMs: TIDYING_MS,
    rounds: 31,
    entrants: [
      { ...ours({ ...GROUP, engine: "v8" }), skip: WITHOUT_ISOLATES },
      { name: "plain Node", target: 1.3, start: running("peers/plain.js", GROUP) },
    ],
  },
];
