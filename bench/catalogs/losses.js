import { declareTools } from "../../packages/typegen/dist/declarations/index.js";

const BOUNDS = { minimum: "min", maximum: "max", exclusiveMinimum: ">", exclusiveMaximum: "<" };
const VALUES =
  "default multipleOf minLength maxLength minItems maxItems minProperties maxProperties";
const NESTED = "items prefixItems additionalItems additionalProperties anyOf oneOf allOf";
const TABLES = "properties patternProperties $defs definitions";
const SCALARS = ["string", "number", "integer", "boolean", "null"];

/**
 * Looks for each name, type, allowed value, constraint, default and description of each tool.
 * It must be in the whole file, and also in that tool's own, where no neighbour can supply it.
 */
export function findLosses(servers) {
  const whole = plain(declareTools(servers, { standalone: true }));
  const losses = [];
  let facts = 0;
  for (const { name, tools } of servers) {
    for (const tool of tools) {
      const own = plain(declareTools([{ name, tools: [tool] }], { standalone: true }));
      const schemas = [tool.inputSchema, tool.outputSchema];
      for (const fact of [tool.name, tool.description ?? [], schemas.flatMap(factsOf)].flat()) {
        facts += 1;
        const isKept = own.includes(plain(fact)) && whole.includes(plain(fact));
        if (!isKept) losses.push(`${name}/${tool.name}: ${fact}`);
      }
    }
  }
  return { facts, losses };
}

function factsOf(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  const present = (keywords) => keywords.split(" ").filter((key) => schema[key] !== undefined);
  const allowed = schema.const === undefined ? (schema.enum ?? []) : [schema.const];
  const isSpelledByOthers = allowed.length > 0 || present("anyOf oneOf allOf $ref").length > 0;
  const parts = [
    ...present(NESTED).flatMap((key) => schema[key]),
    ...present(TABLES).flatMap((key) => Object.values(schema[key])),
  ];
  return [
    schema.description ?? [],
    Object.keys(schema.properties ?? {}),
    isSpelledByOthers ? [] : [schema.type].flat().filter((type) => SCALARS.includes(type)),
    allowed.map((value) => JSON.stringify(value)),
    present(Object.keys(BOUNDS).join(" ")).map((key) => `${BOUNDS[key]} ${schema[key]}`),
    present(VALUES).map((key) => `${key} ${JSON.stringify(schema[key])}`),
    present("format pattern").map((key) => schema[key]),
    schema.uniqueItems ? "uniqueItems" : [],
    parts.flatMap(factsOf),
  ].flat();
}

/** Text without the comment markers that start its lines, and with white space made uniform. */
function plain(text) {
  return String(text)
    .replace(/^(?:\s*\/\/)+/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}
