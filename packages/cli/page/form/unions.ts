import type { JsonSchema } from "@mcpkit/core";
import { isRecord, isSame, own } from "../json.ts";
import { type Option, propertiesOf, type Shape, shapeOf } from "./shape.ts";

/** The branch that is shown: the one that was picked, for as long as the value could belong to it. */
export function branchFor(
  branches: Shape[],
  value: unknown,
  picked: number | undefined,
  root: JsonSchema,
): number {
  const scores = branches.map((branch) => (value === undefined ? 1 : score(branch, value, root)));
  return picked !== undefined && scores[picked] ? picked : scores.indexOf(Math.max(...scores));
}

/** 0 when the value cannot be of this shape; more for each property that they share. */
function score(shape: Shape, value: unknown, root: JsonSchema): number {
  switch (shape.kind) {
    case "text":
      return Number(typeof value === "string");
    case "number":
    case "boolean":
      return Number(typeof value === shape.kind);
    case "array":
      return Number(Array.isArray(value));
    case "choice":
      return shape.options.some((option) => isSame(option.value, value)) ? 2 : 0;
    case "object": {
      const isOtherKind = ([name, tag]: [string, Option]) =>
        !isSame(own(value, name) ?? tag.value, tag.value);
      if (!isRecord(value) || tagsOf(shape, root).some(isOtherKind)) return 0;
      return 1 + propertiesOf(shape.schema).filter(({ name }) => Object.hasOwn(value, name)).length;
    }
    default:
      return 0.5;
  }
}

/** The properties that have one possible value, which tell an object from its alternatives. */
function tagsOf({ schema }: Shape, root: JsonSchema): [string, Option][] {
  return propertiesOf(schema).flatMap(({ name, schema: property }): [string, Option][] => {
    const tag = fixedOption(shapeOf(property, root));
    return tag ? [[name, tag]] : [];
  });
}

export function fixedOption(shape: Shape): Option | undefined {
  return shape.kind === "choice" && shape.options.length === 1 ? shape.options[0] : undefined;
}

/** The value that a branch has when it is first picked. */
export function startOf(branch: Shape, root: JsonSchema): unknown {
  if (branch.kind !== "object") return fixedOption(branch)?.value;
  return Object.fromEntries(tagsOf(branch, root).map(([name, { value }]) => [name, value]));
}

export function nameOf(branch: Shape, root: JsonSchema): string {
  const { title, type, format } = branch.schema;
  if (typeof title === "string") return title;
  if (branch.kind === "choice")
    return listed(
      branch.options.map(({ label }) => label),
      " | ",
    );
  if (branch.kind !== "object") return String(format ?? type ?? "JSON");
  const tags = tagsOf(branch, root).map(([, { label }]) => label);
  const names = propertiesOf(branch.schema).map(({ name }) => name);
  return tags.join(", ") || (names.length > 0 ? `{ ${listed(names, ", ")} }` : "object");
}

function listed(names: string[], separator: string): string {
  return [...names.slice(0, 3), ...(names.length > 3 ? ["…"] : [])].join(separator);
}
