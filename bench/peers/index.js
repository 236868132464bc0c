import { command } from "../harness/entrants.js";
import { inRepository } from "../harness/scene.js";
import { editor, projectFiles } from "../inputs/project.js";

const peer = (path) => inRepository(`bench/peers/${path}`);

export const SDK_SERVER = peer("sdk-server.js");
export const FASTMCP_SERVER = peer("fastmcp-server.js");
export const PLAIN_RELAY = peer("plain-relay.js");
export const UTCP_SERVER = peer("utcp-server.js");

/** The entrant that makes the schemas of a project's types. It answers with each query's fields. */
export function schemaGenerator(count, target) {
  const bin = peer("node_modules/ts-json-schema-generator/bin/ts-json-schema-generator.js");
  const args = [bin, "--path", "tools.ts", "--tsconfig", "tsconfig.json", "--no-type-check"];
  function answerOf(stdout) {
    const { definitions } = JSON.parse(stdout);
    return fieldsOf(Array.from({ length: count }, (_, number) => definitions[`Query${number}`]));
  }
  return {
    name: "ts-json-schema-generator",
    target,
    start(scene) {
      scene.write(projectFiles(count));
      return command(scene, [...args, "--functions", "hide"], {
        before: editor(scene, count),
        answerOf,
      });
    },
  };
}

/** What that entrant's answer is, for our tools. */
export const queryFields = (tools) =>
  fieldsOf(tools.map((tool) => tool.inputSchema.properties.query));

function fieldsOf(schemas) {
  return schemas.map(({ properties }) => Object.keys(properties).sort().join()).sort();
}
