import { setTimeout } from "node:timers/promises";
import { rawResult } from "../../../packages/core/dist/index.js";
import { audio, embedded, form, image, STRING, text } from "./content.js";

const blocks = (...content) => rawResult({ content });
const titled = (...values) => values.map((value) => ({ const: value, title: `The ${value}` }));

const askName = (context) =>
  context.elicit(form("Your name?", { name: STRING }), { key: "user_name" });
const askModel = (context, prompt = "Say hello.") =>
  context.sample({ messages: [{ role: "user", content: text(prompt) }], maxTokens: 100 });
const askConfirmation = (context) => context.elicit(form("Go on?", { ok: { type: "boolean" } }));

async function inSteps(values, report) {
  for (const value of values) {
    report(value);
    await setTimeout(50);
  }
  return "Done.";
}

const logSteps = (_args, { log }) =>
  inSteps(["started", "working", "finished"], (step) => log("info", step));

/** The input schemas that scenarios look at. The other tools take any object. */
export const INPUTS = {
  json_schema_2020_12_tool: {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    $defs: { address: { $anchor: "addressDef", type: "object", properties: { city: STRING } } },
    properties: { address: { $ref: "#/$defs/address" }, phone: STRING, email: STRING },
    allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
    if: { required: ["address"] },
    // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
    then: { required: ["phone"] },
    else: { required: ["email"] },
    additionalProperties: false,
  },
  test_param_header: {
    type: "object",
    properties: { region: { ...STRING, "x-mcp-header": "Region" } },
  },
};

/** What each tool that the scenarios name does. */
export const TOOLS = {
  json_schema_2020_12_tool: () => "Noted.",
  test_param_header: ({ region }) => `In ${region}.`,
  test_simple_text: () => "Plain text.",
  test_image_content: () => blocks(image),
  test_audio_content: () => blocks(audio),
  test_embedded_resource: () => blocks(embedded("test://embedded-resource")),
  test_multiple_content_types: () => blocks(text("Three kinds:"), image, embedded("test://mixed")),
  test_error_handling: () => Promise.reject(new Error("This tool always fails.")),
  test_tool_with_logging: logSteps,
  test_logging_tool: logSteps,
  test_tool_with_progress: (_args, context) =>
    inSteps([0, 50, 100], (progress) => context.progress({ progress, total: 100 })),

  test_sampling: ({ prompt }, context) => askModel(context, prompt),
  test_missing_capability: (_args, context) => askModel(context),
  test_streaming_elicitation: (_args, context) => askName(context),
  test_elicitation: ({ message }, { elicit }) =>
    elicit(form(message, { username: STRING, email: STRING })),
  test_elicitation_sep1034_defaults: (_args, { elicit }) =>
    elicit(
      form("Check these.", {
        name: { type: "string", default: "John Doe" },
        age: { type: "integer", default: 30 },
        score: { type: "number", default: 95.5 },
        status: { type: "string", enum: ["active", "inactive", "pending"], default: "active" },
        verified: { type: "boolean", default: true },
      }),
    ),
  test_elicitation_sep1330_enums: (_args, { elicit }) =>
    elicit(
      form("Choose.", {
        untitledSingle: { type: "string", enum: ["option1", "option2"] },
        titledSingle: { type: "string", oneOf: titled("value1", "value2") },
        legacyEnum: { type: "string", enum: ["opt1", "opt2"], enumNames: ["One", "Two"] },
        untitledMulti: { type: "array", items: { type: "string", enum: ["option1", "option2"] } },
        titledMulti: { type: "array", items: { anyOf: titled("value1", "value2") } },
      }),
    ),

  test_input_required_result_elicitation: (_args, context) => askName(context),
  test_input_required_result_sampling: (_args, context) => askModel(context),
  test_input_required_result_list_roots: (_args, context) => context.listRoots(),
  test_input_required_result_tampered_state: (_args, context) => askConfirmation(context),
  test_input_required_result_request_state: async (_args, context) =>
    `state-ok: ${(await askConfirmation(context)).action}`,
  test_input_required_result_multiple_inputs: (_args, context) =>
    Promise.all([askName(context), askModel(context), context.listRoots()]),
  test_input_required_result_multi_round: async (_args, context) => [
    await askName(context),
    await context.elicit(form("Your colour?", { color: STRING })),
  ],
  test_input_required_result_capabilities: (_args, context) =>
    Promise.all([
      context.capabilities.elicitation && askName(context),
      context.capabilities.sampling && askModel(context),
    ]),
};
