import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { providerOf, signal, useStdio } from "./support.ts";

const call = (id, name, rest = {}) =>
  JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, ...rest } });

/** Pipes lines in, ends the input, and returns the answers. */
async function pipe(provider, lines, options = {}) {
  const { serving, toServer, fromServer } = await useStdio(provider, options);
  let text = "";
  fromServer.on("data", (chunk) => (text += chunk));
  toServer.end(lines.join("\n"));
  await serving.closed;
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a bare call is answered though the input ends right behind it", async () => {
  const provider = providerOf({ later: () => setImmediate().then(() => setImmediate("done")) });
  expect(await pipe(provider, [call(1, "later")])).toEqual([
    { jsonrpc: "2.0", id: 1, result: { content: [{ type: "text", text: "done" }] } },
  ]);
});

test.each([
  ["{oops", null, -32700, "Parse error"],
  ['{"id":1,"method":"ping"}', 1, -32600, '"jsonrpc" must be "2.0"'],
  ["[]", null, -32600, "batches"],
  [call(1, "ping", { _meta: { progressToken: {} } }), 1, -32600, "_meta"],
  [call(1, "ping", { arguments: { a: "x".repeat(2000) } }), 1, -32600, "the limit is 1000"],
  ['{"jsonrpc":"2.0","id":1,"method":"tool/list"}', 1, -32601, '"tool/list"'],
  [call(1, "pnig"), 1, -32602, "Unknown tool"],
  ['{"jsonrpc":"2.0","id":1,"method":"tools/list"}', 1, -32603, "the disk is gone"],
])(
  "fault %# gets its code and a reason, and the next line is served",
  async (line, id, code, reason) => {
    const listTools = () => Promise.reject(new Error("the disk is gone"));
    const provider = { ...providerOf({ ping: () => "pong" }), listTools };
    const answers = await pipe(provider, [line, call(2, "ping")], { maxMessageBytes: 1000 });
    expect(answers).toHaveLength(2);
    expect(answers.find((answer) => answer.error)).toMatchObject({
      id,
      error: { code, message: expect.stringContaining(reason) },
    });
    expect(answers.find((answer) => answer.id === 2).result.content[0].text).toBe("pong");
  },
);

test("a broken output ends serving and aborts the calls", async () => {
  const started = signal();
  const hangs = (_args, context) => new Promise(() => started.fire(context.signal));
  const { serving, toServer, fromServer } = await useStdio(providerOf({ hangs }));
  toServer.write(`${call(1, "hangs")}\n`);
  const callSignal = await started.fired;
  fromServer.destroy(new Error("EPIPE"));
  await serving.closed;
  expect(callSignal.aborted).toBe(true);
});

test("serving ends only once a slow reader has every byte", async () => {
  const text = "x".repeat(1e6);
  const { serving, toServer, fromServer } = await useStdio(providerOf({ large: () => text }));
  let isClosed = false;
  void serving.closed.then(() => (isClosed = true));
  toServer.end(call(1, "large"));
  await expect.poll(() => fromServer.readableLength).toBeGreaterThan(0);
  await setImmediate().then(setImmediate).then(setImmediate);
  expect(isClosed).toBe(false);

  expect(JSON.parse(fromServer.read()).result.content[0].text).toBe(text);
  await serving.closed;
});
