import { expect, test } from "vitest";
import { effectsOfQuery } from "../../src/search/effects.ts";
import { createToolSearch } from "../../src/search/index.ts";

/** Searches servers whose tools have names alone. */
async function find(names: Record<string, string[]>, query: string, limit = 5) {
  const servers = Object.entries(names).map(([name, tools]) => ({
    name,
    tools: tools.map((tool) => ({ name: tool, inputSchema: { type: "object" as const } })),
  }));
  const search = await createToolSearch(servers);
  return search.search(query, { limit }).map(({ server, name }) => `${server}/${name}`);
}

test.each([
  ["who deleted the shelf", ["read"]],
  ["library add book", ["write"]],
  ["shelve the book", ["write"]],
  ["how do I remove a book", ["delete"]],
  ["find a book and rename it", ["read", "write"]],
  ["add to reading list", ["write"]],
  ["changed books", []],
  ["open the book", []],
])("%j asks for %j", (query, effects) => {
  expect([...effectsOfQuery(query)]).toEqual(effects);
});

test("a tool with the effect that is asked for comes before its twins", async () => {
  const library = ["delete_loan", "get_loan", "update_loan"];
  expect((await find({ library }, "is the loan late"))[0]).toBe("library/get_loan");
  expect((await find({ library }, "prolong the loan"))[0]).toBe("library/update_loan");
  expect((await find({ library }, "loan")).at(-1)).toBe("library/delete_loan");
});

test("a word is read as a verb only where one can stand", async () => {
  const desk = ["get_complaint", "create_complaint"];
  expect((await find({ desk }, "desk file complaint"))[0]).toBe("desk/create_complaint");
  expect(await find({ desk }, "the thick file")).toEqual([]);
});

test("of two like tools, that of the server which knows the query's subject is first", async () => {
  const servers = { a: ["list_notes", "tune_harp"], b: ["list_notes", "prune_orchard"] };
  const notes = async (query: string) =>
    (await find(servers, query)).find((name) => name.endsWith("notes"));
  expect(await notes("harp notes")).toBe("a/list_notes");
  expect(await notes("orchard notes")).toBe("b/list_notes");
});

test("near twins leave room for the query's second subject", async () => {
  const kinds = ["red", "blue", "pink", "grey", "teal", "gold"];
  const servers = {
    music: kinds.map((kind) => `${kind}_harp_tuning`),
    farm: kinds.map((kind) => `${kind}_orchard`),
  };
  const found = await find(servers, "harp tuning and orchard");
  expect(found[0]).toMatch(/^music/);
  expect(found.some((name) => name.startsWith("farm"))).toBe(true);
});

test("each clause of a query gets its best tool", async () => {
  const kinds = ["red", "blue", "pink", "grey", "teal", "gold"];
  const servers = { farm: [...kinds.map((kind) => `prune_${kind}_pear_orchard`), "get_price"] };
  const found = await find(servers, "prune the pear orchard, then get the price", 3);
  expect(found).toContain("farm/get_price");
});

test("a name with un- is the removal of what its sibling does", async () => {
  const board = ["pin_note", "unpin_note", "delete_note"];
  expect((await find({ board }, "remove the pin from a note"))[0]).toBe("board/unpin_note");
});

test("every match is given once, however large the limit", async () => {
  const many = Array.from({ length: 120 }, (_, index) => `harp_${index}`);
  const found = await find({ many }, "harp", 1000);
  expect(found.toSorted()).toEqual(many.map((name) => `many/${name}`).sort());
});
