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
  const itemsOf = (member: WireType) =>
    isList(member) ? elementsOf(member).flatMap(open) : [member];
  const members = open(type);

  const isWholeResult = members.some((member) => {
    const content =
      member.kind === "object" && hasResultFields(fieldsOf(member)) && valueAt(member, "content");
    return (
      content &&
      open(content)
        .filter(isList)
        .flatMap(itemsOf)
        .some((item) => blockTypeOf(item, definitions))
    );
  });
  const items = members
    .flatMap(itemsOf)
    .filter((item) => !isNullish(item) && item.kind !== "string");
  const blocks = items.map((item) => blockTypeOf(item, definitions));
  if (isWholeResult || blocks.some((block) => block && block.name !== "text")) return true;
  // `{ type, text }` is a common shape for data too, so it counts only when it can be nothing else.
  return blocks.length > 0 && blocks.every((block) => block?.isExact);
}

/** Without `as const` TypeScript infers `type: string`, and then only the other fields tell. */
function blockTypeOf(type: WireType, definitions: Definitions) {
  if (type.kind === "content") return { name: "any", isExact: true };
  const tag = type.kind === "object" && valueAt(type, "type");
  const tags = tag ? membersOf(tag, definitions) : [];
  const names = tags.flatMap((member) => {
    if (member.kind === "string") return [...REQUIRED_FIELDS.keys()];
    return member.kind === "literal" ? [String(member.value)] : [];
  });
  const name = names.find((each) => hasBlockFields(each, fieldsOf(type)));
  return name ? { name, isExact: names.length === 1 } : undefined;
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
