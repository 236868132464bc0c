import { isNullish, membersOf } from "./unions.ts";
import { type Definitions, valueAt, type WireType } from "./wire-type.ts";

/** The protocol's content blocks, and the fields that each must have beside `type`. */
const REQUIRED_FIELDS = new Map([
  ["text", ["text"]],
  ["image", ["data", "mimeType"]],
  ["audio", ["data", "mimeType"]],
  ["resource", ["resource"]],
  ["resource_link", ["uri", "name"]],
]);
const COMMON_FIELDS = ["type", "annotations", "_meta"];
const LINK_FIELDS = ["title", "description", "mimeType", "size", "icons"];
const RESULT_FIELDS = ["content", "structuredContent", "isError", "_meta"];

/** Whether these are the fields of a block of that type. One field more makes it ordinary data. */
export function hasBlockFields(blockType: unknown, fields: readonly string[]): boolean {
  const required = REQUIRED_FIELDS.get(String(blockType));
  if (!required?.every((field) => fields.includes(field))) return false;
  const known = [
    ...required,
    ...COMMON_FIELDS,
    ...(blockType === "resource_link" ? LINK_FIELDS : []),
  ];
  return fields.every((field) => known.includes(field));
}

export function hasResultFields(fields: readonly string[]): boolean {
  return fields.includes("content") && fields.every((field) => RESULT_FIELDS.includes(field));
}

/** Whether a return type is content for the client to show: a block, blocks, or `{ content }`. */
export function isContentType(type: WireType, definitions: Definitions): boolean {
  const open = (inner: WireType) => membersOf(inner, definitions);
  const candidates = open(type)
    .flatMap((member) => {
      const isResult = member.kind === "object" && hasResultFields(fieldsOf(member));
      const content = isResult && valueAt(member, "content");
      return content ? open(content).filter(isList) : [member];
    })
    .flatMap((member) => (isList(member) ? elementsOf(member).flatMap(open) : [member]))
    .filter((member) => !isNullish(member) && member.kind !== "string");

  const blockTypes = candidates.map((candidate) => blockTypeOf(candidate, definitions));
  // `{ type: "text", text }` among other variants is more likely a node of the user's own tree.
  if (blockTypes.some((blockType) => blockType && blockType !== "text")) return true;
  return blockTypes.length > 0 && blockTypes.every((blockType) => blockType === "text");
}

function blockTypeOf(type: WireType, definitions: Definitions): string | undefined {
  if (type.kind === "content") return "any";
  const tag = type.kind === "object" && valueAt(type, "type");
  if (!tag) return undefined;
  // Without `as const`, TypeScript infers `type: string`.
  const names = membersOf(tag, definitions).flatMap((member) => {
    if (member.kind === "string") return [...REQUIRED_FIELDS.keys()];
    return member.kind === "literal" ? [String(member.value)] : [];
  });
  return names.find((name) => hasBlockFields(name, fieldsOf(type)));
}

function fieldsOf(type: WireType): string[] {
  return type.kind === "object" ? type.properties.map(({ name }) => name) : [];
}

function isList({ kind }: WireType): boolean {
  return kind === "array" || kind === "tuple";
}

function elementsOf(list: WireType): WireType[] {
  if (list.kind === "tuple") return list.first;
  return list.kind === "array" ? [list.items] : [];
}
