import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { connectStdio } from "../../../../test/support/clients.ts";
import { everythingServer, filesystemServer } from "../../../../test/support/official-servers.ts";
import { createWorkspace } from "../../../../test/support/workspace.ts";

describe.each(["v1", "modern"])("a %s client", (kind) => {
  let client;
  const workspace = createWorkspace({ "note.txt": "hello" });

  beforeAll(async () => {
    workspace.write("mcp.json", {
      mcpServers: {
        "my files": filesystemServer(workspace.dir),
        one: everythingServer(),
        two: everythingServer(),
        broken: { command: "no-such-program" },
      },
      mcpkit: { policy: { allow: ["*"] } },
    });
    client = await connectStdio(kind, workspace, ["proxy", "--passthrough"]);
    // Lists wait only a bounded time, which a loaded machine may outlast.
    const names = async () => (await client.listTools()).map(({ name }) => name);
    const wanted = ["my_files__read_text_file", "one__echo", "two__echo"];
    const allListed = (all) => wanted.every((name) => all.includes(name));
    await vi.waitUntil(() => names().then(allListed), 60_000);
  });
  afterAll(async () => {
    await client?.close();
    workspace.remove();
  });

  test("calls tools of several servers, and learns why one cannot start", async () => {
    const path = workspace.path("note.txt");
    expect(await client.callTool("my_files__read_text_file", { path })).toMatchObject({
      structuredContent: { content: "hello" },
    });
    expect(await client.callText("two__echo", { message: "hi" })).toBe("Echo: hi");
    expect(await client.callText("broken__any")).toContain("no such program");
    await expect(client.callTool("echo")).rejects.toMatchObject({ code: -32602 });
  });

  test("reads each twin's resources, by list, template and link", async () => {
    const { uri } = (await client.listResources()).at(-1);
    expect(uri).toMatch(/^mcpkit:\/\/two\/demo:/);
    expect((await client.readResource(uri)).contents[0].uri).toBe(uri);
    await expect(client.readResource(uri.slice("mcpkit://two/".length))).rejects.toThrow("Several");

    const [{ uriTemplate }] = await client.listResourceTemplates();
    const expanded = uriTemplate.replace("{resourceId}", "3");
    expect((await client.readResource(expanded)).contents[0].text).toContain("Resource 3");
    const ref = { type: "ref/resource", uri: uriTemplate };
    expect(await client.complete(ref, "resourceId", "3")).toEqual(["3"]);

    const { content } = await client.callTool("one__get-resource-links", { count: 1 });
    const link = content.find(({ type }) => type === "resource_link");
    expect((await client.readResource(link.uri)).contents).toMatchObject([{ uri: link.uri }]);
  });

  test("is given the instructions of the servers that are known when it connects", async () => {
    await expect
      .poll(async () => {
        const later = await connectStdio(kind, workspace, ["proxy", "--passthrough"]);
        const instructions = later.sdk.getInstructions();
        await later.close();
        return instructions;
      })
      .toMatch(/start with one__\n\n.*Everything.*start with two__/s);
  });

  test("gets and completes prompts", async () => {
    const { messages } = await client.getPrompt("one__args-prompt", { city: "Oslo" });
    expect(messages[0].content.text).toContain("Oslo");
    const ref = { type: "ref/prompt", name: "two__completable-prompt" };
    expect(await client.complete(ref, "department", "Eng")).toEqual(["Engineering"]);
  });

  test("hears of updates under the URI that it subscribed to", async () => {
    const [{ uri }] = await client.listResources();
    await client.listen([uri]);
    await client.callTool("one__toggle-subscriber-updates");
    await expect
      .poll(() => client.received("notifications/resources/updated")[0])
      .toMatchObject({ uri });
  });
});
