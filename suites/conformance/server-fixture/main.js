// The tools, resources and prompts that the server scenarios call for, served by core on stdio.
import { EventEmitter } from "node:events";
import { defineTool, McpkitError } from "../../../packages/core/dist/index.js";
import { serveStdio } from "../../../packages/core/dist/server/index.js";
import { embedded, form, image, PNG, STRING, text } from "./content.js";
import { INPUTS, TOOLS } from "./tools.js";

const RESOURCES = {
  "test://static-text": { mimeType: "text/plain", text: "Static text." },
  "test://static-binary": { mimeType: "image/png", blob: PNG },
  "test://watched-resource": { mimeType: "text/plain", text: "Watched text." },
};

const prompts = {
  test_simple_prompt: () => [text("A prompt with no arguments.")],
  test_prompt_with_arguments: ({ arg1, arg2 }) => [text(`arg1='${arg1}', arg2='${arg2}'`)],
  test_prompt_with_embedded_resource: ({ resourceUri }) => [
    embedded(resourceUri),
    text("Read it."),
  ],
  test_prompt_with_image: () => [image, text("Look at it.")],
  async test_input_required_result_prompt(_args, { elicit }) {
    const { content } = await elicit(form("Which context?", { context: STRING }));
    return [text(`Use ${content.context}.`)];
  },
};

const changes = new EventEmitter();
const tools = {
  ...TOOLS,
  test_trigger_tool_change: () => grow("tools", tools, () => "Added later."),
  test_trigger_prompt_change: () => grow("prompts", prompts, () => [text("Added later.")]),
};

function grow(kind, list, item) {
  list[`added_${Object.keys(list).length}`] = item;
  changes.emit("change", kind);
  return `The ${kind} changed.`;
}

const described = (name) => ({ name, description: `The scenarios' ${name}.` });
const toolNamed = (name) =>
  defineTool({
    ...described(name),
    input: INPUTS[name] ?? { type: "object" },
    run: find(tools, name),
  });

function find(list, name, code = "NOT_FOUND") {
  if (Object.hasOwn(list, name)) return list[name];
  throw new McpkitError(code, `There is no ${name}.`);
}

await serveStdio({
  info: { name: "conformance-fixture", version: "1.0.0" },
  listTools: async () => Object.keys(tools).map((name) => toolNamed(name).tool),
  callTool: async (name, args, context) => toolNamed(name).call(args, context),

  listResources: async () => Object.keys(RESOURCES).map((uri) => ({ uri, ...described(uri) })),
  listResourceTemplates: async () => [
    { uriTemplate: "test://template/{id}/data", ...described("template") },
  ],
  async readResource(uri) {
    const [, id] = /^test:\/\/template\/([^/]+)\/data$/.exec(uri) ?? [];
    const templated = id && { mimeType: "application/json", text: JSON.stringify({ id }) };
    return { contents: [{ uri, ...(templated ?? find(RESOURCES, uri, "RESOURCE_NOT_FOUND")) }] };
  },
  // These resources never change.
  watchResource: async () => () => {},

  listPrompts: async () => Object.keys(prompts).map(described),
  async getPrompt(name, args, context) {
    const contents = await find(prompts, name)(args, context);
    return { messages: contents.map((content) => ({ role: "user", content })) };
  },
  complete: async ({ argument }) => ({ completion: { values: [`${argument.value}is`] } }),

  onListChanged(listener) {
    changes.on("change", listener);
    return () => changes.off("change", listener);
  },
});
