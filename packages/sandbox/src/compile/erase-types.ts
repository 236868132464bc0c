import type { Edits } from "./edits.ts";
import { isTypeOnly, type TypedNode } from "./typed-node.ts";

const MODIFIER = /\b(public|private|protected|readonly|override)\b/g;

/** Removes the type syntax that belongs to one node. Returns false when the whole node is gone. */
export function eraseTypes(node: TypedNode, edits: Edits): boolean {
  if (isTypeOnly(node)) {
    edits.replace(node.start, node.end, ";");
    return false;
  }
  switch (node.type) {
    case "TSTypeAnnotation":
      edits.replace(node.start, node.end);
      return false;
    case "TSTypeParameterDeclaration":
    case "TSTypeParameterInstantiation":
      edits.replace(node.start, endOfTypeList(node, edits));
      return false;
    case "TSAsExpression":
    case "TSSatisfiesExpression":
      eraseAssertion(node, edits);
      break;
    case "TSNonNullExpression":
      edits.replace(node.end - 1, node.end);
      break;
    case "TSTypeAssertion":
      edits.replace(node.start, edits.nextTokenOutside(endOf(node.typeAnnotation)) + 1, "(");
      edits.after(node.end, ")");
      break;
    case "Identifier":
      if (node.optional || node.typeAnnotation) eraseMark(endOfName(node), edits);
      break;
    case "ClassDeclaration":
    case "ClassExpression":
      eraseClassHeading(node, edits);
      break;
    case "PropertyDefinition":
    case "MethodDefinition":
      eraseMemberHeading(node, edits);
      break;
    case "FunctionDeclaration":
    case "FunctionExpression":
      eraseThisParameter(node, edits);
      break;
  }
  return true;
}

function endOf(node: TypedNode | undefined): number {
  return (node as TypedNode).end;
}

function endOfName(identifier: TypedNode): number {
  return identifier.start + (identifier.name as string).length;
}

/** The space before a `(` goes too: a line break after `return` or `async` would change the meaning. */
function endOfTypeList(node: TypedNode, edits: Edits): number {
  const next = edits.nextToken(node.end);
  return edits.original[next] === "(" ? next : node.end;
}

function eraseAssertion(node: TypedNode, edits: Edits): void {
  const next = edits.original.charAt(edits.nextToken(node.end));
  // The type ended the statement; without it, the next line would continue the expression.
  const isContinued = /[([`]/.test(next);
  const keyword = edits.nextTokenOutside(endOf(node.expression));
  // In `a + b as T * c`, the assertion groups the sum.
  const groups = node.expression?.type === "BinaryExpression" && /[-+*/%<>]/.test(next);
  if (groups) edits.before(node.start, "(");
  edits.replace(keyword, node.end, `${groups ? ")" : ""}${isContinued ? ";" : ""}`);
}

/** The `?` or `!` after a name. */
function eraseMark(nameEnd: number, edits: Edits): void {
  const mark = edits.nextTokenOutside(nameEnd);
  // The parser also calls the `f` of `f?.<T>()` optional.
  if (/^[?!](?!\.)/.test(edits.original.slice(mark, mark + 2))) edits.replace(mark, mark + 1);
}

function eraseClassHeading(node: TypedNode, edits: Edits): void {
  if (node.abstract && edits.original.startsWith("abstract", node.start)) {
    edits.replace(node.start, node.start + "abstract".length);
  }
  const [first] = node.implements ?? [];
  if (first) {
    const keyword = edits.original.lastIndexOf("implements", first.start - 1);
    edits.replace(keyword, (node.body as TypedNode).start);
  }
}

function eraseMemberHeading(node: TypedNode, edits: Edits): void {
  const key = node.key as TypedNode;
  const heading = edits.original.slice(node.start, key.start);
  const kept = heading.replaceAll(MODIFIER, "");
  if (kept !== heading) edits.replace(node.start, key.start, kept);
  if (node.optional || node.definite) eraseMark(key.end, edits);
  if (node.type === "PropertyDefinition") edits.after(node.end, ";");
}

function eraseThisParameter(node: TypedNode, edits: Edits): void {
  const [first] = node.params ?? [];
  if (first?.name !== "this") return;
  const next = edits.nextToken(first.end);
  edits.replace(first.start, edits.original[next] === "," ? next + 1 : first.end);
}
