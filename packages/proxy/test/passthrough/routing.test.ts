import { createCallContext, textOf, textResult, unknownName } from "@mcpkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPassthrough } from "../../src/passthrough/index.ts";

const context = createCallContext();

/** Children that answer with who was asked for what. Real ones are behind the CLI's tests. */
function passthroughOver(servers) {
  const children = servers.map(({ name, tools = [], uris = [], templates = [], isDown }) => {
    const catalog = {
      tools: tools.map((name) => ({ name })),
      prompts: tools.map((name) => ({ name })),
      resources: uris.map((uri) => ({ uri })),
      resourceTemplates: templates.map((uriTemplate) => ({ uriTemplate })),
    };
    return {
      name,
      knownCatalog: () => (isDown ? undefined : catalog),
      catalog: async () => catalog,
      async callTool(tool, { link }) {
        if (!tools.includes(tool)) throw unknownName("tool", tool, tools);
        if (link) return { content: [{ type: "resource_link", name: "link", uri: link }] };
        return textResult(JSON.stringify([name, tool]));
      },
      getPrompt: async (prompt) => ({ messages: [], description: `${name} ${prompt}` }),
      readResource: async (uri) => ({ contents: [{ uri, text: `${name} ${uri}` }] }),
      complete: async ({ ref }) => ({ completion: { values: [name, ref.name ?? ref.uri] } }),
    };
  });
  return createPassthrough({
    children: () => children,
    get: (name) => children.find((child) => child.name === name),
    settle: async () => {},
  });
}

const namesOf = async (provider) => (await provider.listTools(context)).map(({ name }) => name);
const read = async (provider, uri) => (await provider.readResource(uri, context)).contents[0].text;

test("one server's names are its own", async () => {
  const provider = passthroughOver([{ name: "only", tools: ["a.b", "x__y"] }]);
  expect(await namesOf(provider)).toEqual(["a.b", "x__y"]);
  expect(await read(provider, "unlisted://thing")).toBe("only unlisted://thing");
});

test("several servers' names are prefixed, even while only one is up", async () => {
  const provider = passthroughOver([
    { name: "my files", tools: ["read", "a.b", "c.d", "c_d"] },
    { name: "down", isDown: true },
  ]);
  expect(await namesOf(provider)).toEqual([
    "my_files__read",
    "my_files__a_b",
    expect.stringMatching(/^my_files__c_d-[\da-f]{8}$/),
    "my_files__c_d",
  ]);
  expect((await provider.getPrompt("my_files__a_b", {}, context)).description).toBe("my files a.b");
  for (const mistake of ["read", "my_files__raed", "my_file__read"]) {
    await expect(provider.callTool(mistake, {}, context)).rejects.toMatchObject({
      code: "NOT_FOUND",
      message: `Unknown tool "${mistake}". Did you mean "my_files__read"?`,
    });
  }
});

test("any names are valid for clients, and each leads to its own tool", async () => {
  const unit = fc.constantFrom("a", "b", "_", "__", "-", ".", " ", "я", "😀", "z".repeat(26));
  const name = fc.string({ unit, minLength: 1, maxLength: 4 });
  const server = fc.record({ name, tools: fc.uniqueArray(name) });
  const servers = fc.uniqueArray(server, { minLength: 2, selector: (each) => each.name });
  await fc.assert(
    fc.asyncProperty(servers, async (servers) => {
      const provider = passthroughOver(servers);
      const names = await namesOf(provider);
      expect(names.filter((each) => !/^[\w-]{1,64}$/.test(each))).toEqual([]);
      const results = await Promise.all(names.map((each) => provider.callTool(each, {}, context)));
      expect(results.map((result) => JSON.parse(textOf(result)))).toEqual(
        servers.flatMap(({ name, tools }) => tools.map((tool) => [name, tool])),
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});

const LIBRARIES = [
  {
    name: "a",
    tools: ["link"],
    uris: ["doc://same", "doc://a", "own://1"],
    templates: ["t://{id}", "u://{id}"],
  },
  {
    name: "b",
    uris: ["doc://same", "u://listed"],
    templates: ["{broken", "t://{id}", "u://{id}/posts"],
  },
];

test("a URI goes to the server that lists it, else a template for it, else its scheme", async () => {
  const provider = passthroughOver(LIBRARIES);
  expect(await read(provider, "doc://a")).toBe("a doc://a");
  expect(await read(provider, "u://listed")).toBe("b u://listed");
  expect(await read(provider, "u://7")).toBe("a u://7");
  expect(await read(provider, "u://7/posts")).toBe("b u://7/posts");
  expect(await read(provider, "own://2")).toBe("a own://2");
  await expect(read(provider, "other://x")).rejects.toMatchObject({ code: "RESOURCE_NOT_FOUND" });
});

test("a clash is offered under each server's name, and never guessed", async () => {
  const provider = passthroughOver(LIBRARIES);
  expect((await provider.listResources(context)).map(({ uri }) => uri)).toEqual([
    "mcpkit://a/doc://same",
    "doc://a",
    "own://1",
    "mcpkit://b/doc://same",
    "u://listed",
  ]);
  expect((await provider.readResource("mcpkit://b/doc://same", context)).contents).toEqual([
    { uri: "mcpkit://b/doc://same", text: "b doc://same" },
  ]);
  await expect(read(provider, "t://1")).rejects.toThrow("Use mcpkit://a/t://1 or mcpkit://b/t://1");

  const [{ uriTemplate }] = await provider.listResourceTemplates(context);
  expect(await read(provider, uriTemplate.replace("{id}", "1"))).toBe("a t://1");
  const asked = await provider.complete(
    { ref: { type: "ref/resource", uri: uriTemplate } },
    context,
  );
  expect(asked.completion.values).toEqual(["a", "t://{id}"]);
});

test.each([
  ["doc://a", "doc://a"],
  ["doc://same", "mcpkit://a/doc://same"],
  ["u://listed", "mcpkit://a/u://listed"],
  ["unlisted://x", "mcpkit://a/unlisted://x"],
])("a tool's link to %s leads back to its own server", async (link, offered) => {
  const provider = passthroughOver(LIBRARIES);
  expect((await provider.callTool("a__link", { link }, context)).content[0].uri).toBe(offered);
  expect(await read(provider, offered)).toBe(`a ${link}`);
});
