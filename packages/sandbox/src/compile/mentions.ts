import { walk, type ScriptNode } from "../script/tree.ts";

/** Each name in a tree that may be a variable, as often as it stands there. */
export function mentionedNames(root: ScriptNode): string[] {
  const names: string[] = [];
  walk(root, (node, parent) => {
    if (node.type === "Identifier" && !isField(node, parent)) names.push(node.name);
  });
  return names;
}

function isField(name: ScriptNode, parent: ScriptNode | undefined): boolean {
  if (parent?.type === "MemberExpression") return !parent.computed && parent.object !== name;
  return parent?.type === "Property" && !parent.computed && parent.value !== name;
}
