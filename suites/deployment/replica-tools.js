// A child server that tells which replica it stands behind.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createRegistry, defineTool } from "../../packages/core/dist/index.js";
import { serveStdio } from "../../packages/core/dist/server/index.js";

const replica = String(process.ppid);

const tools = {
  replica: () => replica,
  async ask(_args, { elicit }) {
    const requestedSchema = { type: "object", properties: {} };
    return `${(await elicit({ message: "Go on?", requestedSchema })).action} at ${replica}`;
  },
  /** Writes to the journal, then waits until the test sends this process SIGUSR2. */
  async write(_args, { progress }) {
    const released = once(process, "SIGUSR2");
    appendFileSync(process.env.JOURNAL, `${process.pid}\n`);
    progress({ progress: 1 });
    await released;
    return "written";
  },
};

await serveStdio(
  createRegistry({
    name: "replica-tools",
    version: "1.0.0",
    tools: Object.entries(tools).map(([name, run]) => defineTool({ name, run })),
  }),
);
