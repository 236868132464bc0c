import type { Node } from "acorn";
import type { ScriptNode } from "../script/tree.ts";

/** The fields that the TypeScript parser adds to nodes, for which it declares no types. */
export interface TypedNode extends Node {
  abstract?: boolean;
  declare?: boolean;
  definite?: boolean;
  optional?: boolean;
  importKind?: "type" | "value";
  exportKind?: "type" | "value";
  name?: string;
  value?: TypedNode | string | null;
  id?: TypedNode | null;
  key?: TypedNode;
  left?: TypedNode;
  body?: TypedNode | TypedNode[];
  expression?: TypedNode;
  declaration?: TypedNode | null;
  initializer?: TypedNode;
  moduleReference?: TypedNode;
  parameter?: TypedNode;
  typeAnnotation?: TypedNode;
  typeParameters?: TypedNode;
  superClass?: TypedNode | null;
  superTypeParameters?: TypedNode;
  implements?: TypedNode[];
  members?: TypedNode[];
  params?: TypedNode[];
  specifiers?: TypedNode[];
}

export function typed(node: ScriptNode): TypedNode {
  return node as TypedNode;
}

const TYPE_DECLARATIONS = new Set([
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSDeclareFunction",
  "TSIndexSignature",
]);

/** Whether a statement or a class member leaves nothing behind at run time. */
export function isTypeOnly(node: TypedNode): boolean {
  if (node.declare || TYPE_DECLARATIONS.has(node.type)) return true;
  if (node.declaration) return isTypeOnly(node.declaration);
  switch (node.type) {
    case "MethodDefinition":
      return (node.value as TypedNode).type === "TSDeclareMethod";
    case "PropertyDefinition":
      return node.abstract === true;
    case "ImportDeclaration":
      return node.importKind === "type" || importsOnlyTypes(node.specifiers ?? []);
    default:
      return node.exportKind === "type";
  }
}

function importsOnlyTypes(specifiers: TypedNode[]): boolean {
  return specifiers.length > 0 && specifiers.every(({ importKind }) => importKind === "type");
}
