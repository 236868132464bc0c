import { declareTools } from "../../packages/typegen/dist/declarations/index.js";
import { callEveryTool, compileErrors } from "./compile.js";
import { findLosses } from "./losses.js";
import { tokensOf } from "./tokens.js";

export async function measureDeclarations(servers) {
  const files = {
    "api.d.ts": declareTools(servers, { standalone: true }),
    "script.ts": callEveryTool(servers),
  };
  return {
    catalogs: servers.map((server) => countTokens(server.name, [server])),
    total: countTokens("all in one file", servers),
    ...findLosses(servers),
    errors: await compileErrors(files),
  };
}

function countTokens(name, servers) {
  const tools = servers
    .flatMap((server) => server.tools)
    .map(({ name, description, inputSchema, outputSchema }) => {
      return { name, description, inputSchema, outputSchema };
    });
  const json = tokensOf(JSON.stringify(tools));
  const declared = tokensOf(declareTools(servers, { standalone: true }));
  return { name, tools: tools.length, json, declared, ratio: declared / json };
}
