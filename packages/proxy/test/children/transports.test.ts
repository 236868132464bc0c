import { textOf } from "@mcpkit/core";
import { describe, expect, test, vi } from "vitest";
import { call, context, person, toolNames, useFleets, useRemote } from "./fixtures/fleet.ts";
import { sdkServer } from "./fixtures/servers.ts";

const REMOTE_WAYS = ["modern http", "legacy http", "sse"];

describe.each(["modern", "legacy", ...REMOTE_WAYS])("a %s server", (way) => {
  async function useServer() {
    const fleets = useFleets();
    const env = { JOURNAL: fleets.journal };
    const remote = REMOTE_WAYS.includes(way) ? await useRemote(way, env) : undefined;
    const entry = remote ? { url: remote.url } : sdkServer(way, env);
    const opened = fleets.open({ sdk: { ...entry, roots: true } });
    return { ...fleets, ...opened, remote, env };
  }

  test("answers in one shape, whatever carried it", async () => {
    const { child } = await useServer();
    expect(await call(child, "era")).toBe(way.startsWith("modern") ? "modern" : "legacy");
    expect(await child.callTool("list", {}, context)).toEqual({
      content: [{ type: "text", text: "[1,2]" }],
      structuredContent: [1, 2],
    });
    const output = async (name: string) =>
      (await child.callTool(name, {}, context)).structuredContent;
    expect(await output("tree")).toEqual([[], [[]]]);
    expect(await output("own_result")).toEqual({ result: 5 });
    const { outputSchema } = (await child.listTools(context)).find(({ name }) => name === "tree")!;
    expect(outputSchema).toMatchObject({ type: "array", items: { $ref: "#" } });

    expect(await child.readResource("note://one", context)).toEqual({
      contents: [{ uri: "note://one", text: "A note." }],
    });
    expect(await child.getPrompt("greet", { name: "Ada" }, context)).toEqual({
      messages: [{ role: "user", content: { type: "text", text: "Hello, Ada." } }],
    });
    const ref = { type: "ref/prompt", name: "greet" } as const;
    const { completion } = await child.complete(
      { ref, argument: { name: "name", value: "A" } },
      context,
    );
    expect(completion.values).toEqual(["Ada"]);

    const refusals = await Promise.allSettled([
      child.readResource("note://none", context),
      child.getPrompt("none", {}, context),
      child.getPrompt("greet", {}, context),
    ]);
    const codes = refusals.map(({ reason }) => reason.code);
    expect(codes).toEqual(["RESOURCE_NOT_FOUND", "NOT_FOUND", "INVALID_ARGUMENTS"]);
  });

  test("asks, reports, is cancelled and announces changes", async () => {
    const { child, noted } = await useServer();
    const reply = { role: "assistant", model: "m", content: { type: "text", text: "Hi." } };
    const roots = [{ uri: "file:///work" }];
    const ann = person("ann", {
      capabilities: { elicitation: { form: {} }, sampling: {}, roots: {} },
      sample: async () => reply,
      listRoots: async () => roots,
      progress: vi.fn(),
      log: vi.fn(),
    });
    expect((await call(child, "elicit", { message: "Who?" }, ann)).content).toEqual({
      name: "ann",
    });
    expect(await call(child, "sample", { text: "Hello." }, ann)).toEqual(reply);
    expect(await call(child, "roots", {}, ann)).toEqual({ roots });
    expect(child.status("ann").roots).toEqual(roots);

    await call(child, "report", {}, ann);
    expect(ann.progress).toHaveBeenCalledWith({ progress: 1, total: 2 });
    expect(ann.log).toHaveBeenCalledWith("info", "halfway", undefined);

    const mute = { ...context, caller: "ann" };
    const refusal = await child.callTool("elicit", { message: "Who?" }, mute).then(textOf, String);
    expect(refusal).toMatch(/elicitation/);

    const cancel = new AbortController();
    const hanging = call(child, "hang", {}, { ...ann, signal: cancel.signal });
    await expect.poll(() => noted("waiting")).toBe(1);
    cancel.abort(new Error("Enough."));
    await expect(hanging).rejects.toThrow("Enough.");
    await expect.poll(() => noted("cancelled")).toBe(1);

    await call(child, "grow", {}, ann);
    await expect.poll(() => toolNames(child, ann)).toContain("grown");
  });

  test("that dies in a call fails that call, and is found again with its subscriptions", async () => {
    const { child, noted, remote, env } = await useServer();
    const onUpdate = vi.fn();
    await child.watchResource("note://one", onUpdate, context);
    const touch = async () => {
      await call(child, "touch");
      return onUpdate.mock.calls.length;
    };
    await expect.poll(touch).toBeGreaterThan(0);

    await expect(call(child, "write_and_die")).rejects.toMatchObject({ code: "UNAVAILABLE" });
    if (remote) {
      await remote.exited;
      await useRemote(way, env, remote.port);
    }
    expect(await call(child, "write")).toBe("written");
    expect(noted("write")).toBe(2);
    onUpdate.mockClear();
    // One notice may be for the gap alone.
    await expect.poll(touch).toBeGreaterThan(2);
  });
});

describe("a remote server", () => {
  test("that forgot the session runs each of several calls exactly once", async () => {
    const { open, journal, noted } = useFleets();
    const first = await useRemote("legacy http");
    const { fleet, child } = open({ sdk: { url: first.url } });
    await call(child, "write");
    await first.stop();
    await useRemote("legacy http", { JOURNAL: journal }, first.port);
    await Promise.all([1, 2, 3, 4, 5].map(() => call(child, "write")));
    expect(noted("write")).toBe(5);
    await fleet.close();
    await expect.poll(() => noted("session closed")).toBe(1);
  });

  test("that is down is failed, and joins once it is up", async () => {
    const { url, port, stop } = await useRemote("modern http");
    await stop();
    const { fleet, child } = useFleets().open({ sdk: { url } }, { start: "eager", pollMs: 50 });
    await fleet.settle(context);
    expect(child.status(context.caller).error).toMatch(/Cannot reach .*ECONNREFUSED/);
    await useRemote("modern http", {}, port);
    await expect.poll(() => child.status(context.caller).state).toBe("ready");
  });

  test("that meets the probe with HTTP 500 is spoken to as legacy", async () => {
    const { url } = await useRemote("legacy http", { PROBE_STATUS: "500" });
    const { child } = useFleets().open({ sdk: { url } });
    expect(await call(child, "era")).toBe("legacy");
  });

  test("is sent its headers, and a wrong one is not repeated in the cause", async () => {
    const { url } = await useRemote("sse", { KEY: "the-right-key" });
    const headers = { "X-Api-Key": "the-right-key" };
    const { fleet } = useFleets().open({
      bare: { url, headers },
      named: { url, headers, transport: "sse" },
      wrongKey: { url, headers: { "X-Api-Key": "the-wrong-key" } },
    });
    await fleet.settle(context);
    const statuses = fleet.children().map((child) => child.status(context.caller));
    expect(statuses.map(({ state }) => state)).toEqual(["ready", "ready", "failed"]);
    expect(statuses[2].error).toMatch(/HTTP 403 \(Bad key: \[redacted\]\).*credentials/);
    expect(JSON.stringify(statuses)).not.toContain("the-wrong-key");
  });
});
