export { callEveryTool, compileErrors } from "../../../../bench/catalogs/compile.js";
export { findLosses } from "../../../../bench/catalogs/losses.js";

export const text = { type: "string" };

export const object = (properties, required: string[] = [], rest = {}) => ({
  type: "object",
  properties,
  required,
  ...rest,
});

export const tool = (name: string, inputSchema: unknown = object({}), rest = {}) => ({
  name,
  inputSchema,
  ...rest,
});

export const occurrences = (whole: string, part: string) => whole.split(part).length - 1;
