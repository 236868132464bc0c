import type { ToolAnnotations } from "@mcpkit/core";
import type { FunctionModel, Role } from "../../model/module-model.ts";
import { deprecation, type Doc, joinProse, tagText } from "../docs/jsdoc.ts";
import { firstWord } from "../docs/keywords.ts";

const HINTS = [
  ["readonly", "readOnlyHint"],
  ["destructive", "destructiveHint"],
  ["idempotent", "idempotentHint"],
  ["openworld", "openWorldHint"],
] as const;

type Heading = Pick<FunctionModel, "role" | "title" | "description" | "annotations">;

export function readHeading(doc: Doc): Heading {
  const hints = HINTS.flatMap(([tagName, hint]) => {
    const tag = doc.tags.find(({ name }) => name.toLowerCase() === tagName);
    return tag ? [[hint, firstWord(tag.text) !== "false"]] : [];
  });
  const role = readRole(doc);
  // Text that follows the URI, or `@prompt`, is prose.
  const afterUri = tagText(doc, "resource")?.replace(/^\S*\s*(?:[-–—]\s+)?/, "");
  const prose = doc.description || afterUri || tagText(doc, "prompt");
  const title = tagText(doc, "title");
  return {
    role,
    ...(title && { title }),
    description: joinProse([prose, deprecation(doc)]),
    ...(hints.length > 0 && { annotations: Object.fromEntries(hints) as ToolAnnotations }),
  };
}

function readRole(doc: Doc): Role {
  const resource = tagText(doc, "resource");
  if (resource === undefined)
    return { kind: tagText(doc, "prompt") === undefined ? "tool" : "prompt" };
  const [mimeType] = /^[^\s;]+(?:;\s*[\w-]+=[^\s;]+)*/.exec(tagText(doc, "mime") ?? "") ?? [];
  return { kind: "resource", uri: firstWord(resource), ...(mimeType && { mimeType }) };
}
