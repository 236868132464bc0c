import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const BOTH_WAYS = fileURLToPath(new URL("fixtures/both-ways.js", import.meta.url));

const SCRIPT = `
  const instants = [];
  for (const [month, day] of [[2, 9], [2, 30], [3, 6], [9, 5], [9, 26], [10, 2]]) {
    for (let hour = 0; hour < 48; hour++) {
      const local = new Date(2024, month, day, hour, 15);
      const text = new Date(Date.UTC(2024, month, day, hour)).toISOString().slice(0, -1);
      instants.push(+local, Date.parse(text), +new Date(text), local.setDate(local.getDate() - 1));
      instants.push(new Date(2024, month, day + 1, 12).setHours(hour - 24, 0, 0, 0));
    }
  }
  class Day extends Date {}
  return {
    instants,
    texts: ["Q1 2024", "2024-00-10", "2024-02-30", "2024-01-05t10:00:00z", "5 Jan 2024 10:00 EST"].map(Date.parse),
    old: [new Date("March 5, 1850").getDate(), new Date(1850, 2, 5).getDate(), new Date(99, 0).getFullYear()],
    invalid: [new Date(NaN).setFullYear(2024), new Date(NaN).setHours(1), +new Date(2024, NaN)],
    kinds: [new Day(2024, 0) instanceof Day, new Date().constructor === Date, typeof Date(), +new Date(new Date(5))],
  }`;

// A zone is the process's, so each needs its own. The last moves its clocks by half an hour.
test.each(["America/New_York", "Europe/Berlin", "Australia/Lord_Howe"])(
  "local times are Node's around each change of the clocks in %s",
  async (TZ) => {
    const { stdout } = await promisify(execFile)(process.execPath, [BOTH_WAYS, SCRIPT], {
      env: { TZ },
    });
    const { inSandbox, inNode } = JSON.parse(stdout);
    expect(inSandbox).toEqual({ ok: true, value: inNode, logs: [] });
  },
);
