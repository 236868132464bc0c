import fc from "fast-check";
import { expect, test } from "vitest";
import { createToolSearch } from "../../src/search/index.ts";

const tool = (name: string, description?: string, properties = {}) => ({
  name,
  description,
  inputSchema: { type: "object", properties },
});

const search = await createToolSearch([
  {
    name: "forge",
    tools: [
      tool("list_pull_requests", "List the pull requests of a repository."),
      tool("merge_pull_request", "Merge a pull request."),
      tool("list_issues", "List the issues of a repository."),
      tool("list_issue_links", "List the links between issues. See list_issues for the issues."),
      tool("manage", "Run an action.", { action: { enum: ["archive", "transfer"] } }),
      tool("get_item", "Get an item."),
      tool("get-item", "Get an item, the other way."),
    ],
  },
  {
    name: "disk",
    tools: [
      tool("createDirectory", "Create a directory."),
      tool("readfile", "Read the text of a file."),
      tool("list_issues"),
      tool("the"),
    ],
  },
  {
    name: "home",
    tools: [
      tool("enable_lamp", "Enable a lamp."),
      tool("disable_lamp", "Disable a lamp."),
      tool("navigate", "Load a URL."),
      tool("tianqi", "查询城市的天气预报"),
      tool("resume", "Créer un résumé détaillé"),
      { name: "broken", description: 5, inputSchema: { properties: 7, anyOf: [null] } },
    ],
  },
]);

const find = (query: string, options = {}) =>
  search.search(query, { limit: 5, ...options }).map(({ server, name }) => `${server}/${name}`);

test.each([
  ["an abbreviation", "show my PRs", "forge/list_pull_requests"],
  ["synonyms", "make a folder", "disk/createDirectory"],
  ["other word forms", "merging", "forge/merge_pull_request"],
  ["a verb apart from its particle", "turn the lamp off", "home/disable_lamp"],
  ["the kind of a value", "https://example.com/a", "home/navigate"],
  ["an allowed value", "transfer", "forge/manage"],
  ["a name whose words run together", "read file", "disk/readfile"],
  ["a typing slip", "direcotry", "disk/createDirectory"],
  ["a server's name", "issues on disk", "disk/list_issues"],
  ["a script without spaces", "明天的天气", "home/tianqi"],
  ["letters without their accents", "detaille", "home/resume"],
])("finds a tool by %s", (_, query, expected) => {
  expect(find(query)[0]).toBe(expected);
});

test("an exact name comes first", () => {
  expect(find("get_item")[0]).toBe("forge/get_item");
  expect(find("get-item")[0]).toBe("forge/get-item");
  expect(find("the")).toEqual(["disk/the"]);
  expect(find("disk.list_issues")[0]).toBe("disk/list_issues");
  expect(find("list_issues").slice(0, 2).sort()).toEqual(["disk/list_issues", "forge/list_issues"]);
});

test("`limit` and `servers` narrow the answer", () => {
  expect(find("list", { limit: 2 })).toHaveLength(2);
  expect(find("list issues", { servers: ["disk"] })).toEqual(["disk/list_issues"]);
});

test.each(["", "   ", "qzxv wkjh", "?!", "of a", "12345", "__proto__"])(
  "%j gives nothing",
  (query) => {
    expect(find(query)).toEqual([]);
  },
);

test("any query gets an answer within the limit, with no tool twice", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.nat(3), (noise, power) => {
      const found = find(`list ${noise.repeat(10 ** power)}`, { limit: 3 });
      expect(new Set(found).size).toBe(3);
    }),
    { seed: 5, numRuns: 200 },
  );
});
