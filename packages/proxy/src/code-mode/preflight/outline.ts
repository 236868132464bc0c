import { type Ast, type ScriptNode, walk, withoutTypes } from "@mcpkit/sandbox/script";
import { keyOf } from "./literal.ts";

/** One mention of a name, with the members and the call that follow it: `name.a["b"](…)`. */
export interface Use {
  name: string;
  /** A member that is worked out at run time is `undefined`. */
  members: (string | undefined)[];
  call?: Ast.CallExpression;
  /** The whole expression. */
  node: ScriptNode;
}

/** What a script's text says about the names that it uses. */
export interface Outline {
  uses: Use[];
  /** Every name that the script declares or assigns, in any scope. */
  ownNames: Set<string>;
  /** Nearest first. */
  ancestorsOf(node: ScriptNode): ScriptNode[];
}

export function outlineScript(program: Ast.Program): Outline {
  const parents = new Map<ScriptNode, ScriptNode | undefined>();
  const references: Ast.Identifier[] = [];
  const ownNames = new Set<string>();

  walk(program, (node, parent) => {
    if (isErased(node)) return false;
    parents.set(node, parent);
    for (const pattern of patternsOf(node)) addNames(pattern, ownNames);
    if (node.type === "Identifier" && !isKey(node, parent)) references.push(node);
    return true;
  });

  return {
    uses: references.map((identifier) => follow(identifier, parents)),
    ownNames,
    ancestorsOf(node) {
      const ancestors: ScriptNode[] = [];
      for (let up = parents.get(node); up; up = parents.get(up)) ancestors.push(up);
      return ancestors;
    },
  };
}

function follow(identifier: Ast.Identifier, parents: Map<ScriptNode, ScriptNode | undefined>): Use {
  const members: Use["members"] = [];
  const { name } = identifier;
  for (let node: ScriptNode = identifier; ;) {
    const parent = parents.get(node);
    if (parent?.type === "CallExpression" && parent.callee === node) {
      return { name, members, call: parent, node: parent };
    }
    if (parent?.type === "MemberExpression" && parent.object === node) {
      members.push(keyOf(parent.property, parent.computed));
    } else if (!parent || withoutTypes(parent) !== withoutTypes(node)) {
      return { name, members, node };
    }
    node = parent;
  }
}

const TYPE_NODES = new Set([
  "TSTypeAnnotation",
  "TSTypeAliasDeclaration",
  "TSInterfaceDeclaration",
  "TSTypeReference",
  "TSTypeLiteral",
  "TSTypeQuery",
  "TSDeclareFunction",
]);

function isErased(node: ScriptNode): boolean {
  return TYPE_NODES.has(node.type) || ("declare" in node && node.declare === true);
}

function isKey(node: Ast.Identifier, parent: ScriptNode | undefined): boolean {
  if (!parent || !("computed" in parent) || parent.computed) return false;
  if (parent.type === "MemberExpression") return parent.property === node;
  return parent.key === node && !(parent.type === "Property" && parent.shorthand);
}

function patternsOf(node: ScriptNode): (ScriptNode | null | undefined)[] {
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return [node.id, ...node.params];
    case "CatchClause":
      return [node.param];
    case "AssignmentExpression":
    case "ForInStatement":
    case "ForOfStatement":
      return [node.left];
    default:
      // Variables, classes, imports, enums and namespaces.
      if ("local" in node && node.type !== "ExportSpecifier") return [node.local];
      return "id" in node ? [node.id] : [];
  }
}

function addNames(pattern: ScriptNode | null | undefined, names: Set<string>): void {
  if (!pattern) return;
  walk(pattern, (node, parent) => {
    const isDefault = parent?.type === "AssignmentPattern" && parent.right === node;
    const isDeclaration = node.type === "VariableDeclaration";
    if (isDefault || isDeclaration || node.type === "MemberExpression" || isErased(node))
      return false;
    if (node.type === "Identifier" && !isKey(node, parent)) names.add(node.name);
    return true;
  });
}
