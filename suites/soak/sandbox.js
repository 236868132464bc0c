// Runs 10,000 scripts, with timeouts and memory failures among them, and fails if memory grows.
// Usage: node --expose-gc suites/soak/sandbox.js [--engine quickjs|v8] [--runs N]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createSandbox, hostFunction } from "../../packages/sandbox/dist/index.js";

const MIB = 1 << 20;
const WINDOWS = 10;
const SAMPLES_A_WINDOW = 20;
const AT_ONCE = 2;

const { values: flags } = parseArgs({
  options: {
    engine: { type: "string", default: "quickjs" },
    runs: { type: "string", default: "10000" },
  },
});

// Dropped realms wait for the collector, so the level wanders, and most in V8's processes.
const ALLOWED_GROWTH = { residentMib: flags.engine === "v8" ? 160 : 64, hostHeapMib: 2 };

const globals = {
  echo: async (value) => value,
  fail: () => Promise.reject(new Error("refused")),
  hang: hostFunction(() => new Promise(() => {})),
};

const ORDINARY = [
  { code: "const n: number = 1; n + 1" },
  { code: "Promise.all([1, 2, 3].map((n) => echo(new Map([[n, new Date()]]))))" },
  { code: "console.log({ a: (1e6).toLocaleString('de') }, new URL('http://a/?b=1').search)" },
  { code: "JSON.parse(await echo(JSON.stringify(Array(2000).fill({ a: 'text' })))).length" },
  { code: "await new Promise((done) => setTimeout(done))" },
  { code: "hang(); await fail()", failure: "RUNTIME_ERROR" },
  { code: "const = 1", failure: "SYNTAX_ERROR" },
];

const RARE = [
  { code: "for (;;);", failure: "TIMEOUT", timeoutMs: 20 },
  { code: "await hang()", failure: "TIMEOUT", timeoutMs: 20 },
  { code: "const a = []; for (;;) a.push(Array(1e4).fill(0))", failure: "MEMORY_LIMIT" },
  { code: "const f = () => f(); f()", failure: "STACK_LIMIT" },
];

// It has its runner killed, which would also hide a leak, so it comes only at the start.
const UNINTERRUPTIBLE = {
  code: "for (;;) Array(2 ** 30).join('')",
  failure: "TIMEOUT",
  timeoutMs: 20,
};

function pick(index, runs) {
  if (index % 200 === 199 && index < runs / 5) return UNINTERRUPTIBLE;
  if (index % 25 === 0) return RARE[(index / 25) % RARE.length];
  return ORDINARY[index % ORDINARY.length];
}

/** This process and its runners. */
function residentMib() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n");
  const ours = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => pid === process.pid || parent === process.pid);
  return ours.reduce((sum, [, , kib]) => sum + kib, 0) / 1024;
}

const runs = Number(flags.runs);
const sandbox = createSandbox({
  engine: flags.engine,
  limits: { memoryBytes: 16 * MIB },
  pool: { size: AT_ONCE },
});
const counts = {};
let next = 0;

async function runUpTo(end) {
  while (next < end) {
    const { code, failure, timeoutMs } = pick(next++, runs);
    const { error } = await sandbox.run(code, { globals, limits: { timeoutMs } });
    assert.equal(error?.code, failure, `${code}: ${error?.stack}`);
    counts[failure ?? "ok"] = (counts[failure ?? "ok"] ?? 0) + 1;
  }
}

const windows = [];
for (let window = 0; window < WINDOWS; window++) {
  const samples = [];
  for (let sample = 1; sample <= SAMPLES_A_WINDOW; sample++) {
    const end = Math.round((runs * (window + sample / SAMPLES_A_WINDOW)) / WINDOWS);
    await Promise.all(Array.from({ length: AT_ONCE }, () => runUpTo(end)));
    samples.push(residentMib());
  }
  // One collection only queues the finalizers of what it finds.
  globalThis.gc();
  await setImmediate();
  globalThis.gc();
  const hostHeapMib = Number((process.memoryUsage().heapUsed / MIB).toFixed(1));
  windows.push({ runs: next, residentMib: Math.round(Math.min(...samples)), hostHeapMib });
}
await sandbox.close();

console.table(windows);
console.log(flags.engine, counts);
for (const [measure, allowed] of Object.entries(ALLOWED_GROWTH)) {
  const levels = windows.map((window) => window[measure]);
  const growth = Math.min(...levels.slice(-2)) - Math.max(...levels.slice(1, WINDOWS / 2 + 1));
  assert.ok(growth <= allowed, `${measure} grew by ${growth}, and ${allowed} is allowed`);
}
console.log("Memory stayed flat.");
