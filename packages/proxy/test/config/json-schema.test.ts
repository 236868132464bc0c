import { readFileSync, writeFileSync } from "node:fs";
import { createValidator } from "@mcpkit/core";
import { expect, test } from "vitest";
import { configJsonSchema } from "../../src/config/index.ts";

const SHIPPED = new URL("../../mcp.schema.json", import.meta.url);

test("the shipped schema is the generated one (UPDATE_SCHEMA=1 rewrites it)", () => {
  if (process.env.UPDATE_SCHEMA)
    writeFileSync(SHIPPED, JSON.stringify(configJsonSchema(), null, 2));
  expect(JSON.parse(readFileSync(SHIPPED, "utf8"))).toEqual(configJsonSchema());
});

test("it takes a good config and refuses a misspelt rule", async () => {
  const validate = createValidator(configJsonSchema());
  const mcpServers = { a: { command: "x", env: { PORT: 1 } }, b: { url: "${U}", oauth: false } };
  const withPolicy = (policy) => ({ $schema: "x", mcpServers, mcpkit: { policy } });
  expect(await validate(withPolicy({ deny: ["a"] }))).toEqual([]);
  expect(await validate(withPolicy({ denny: ["a"] }))).not.toEqual([]);
});
