import { walk, type ScriptNode } from "../script/tree.ts";

/** Each name in a tree that may be a variable, as often as it stands there. */
export function mentionedNames(root: ScriptNode): string[] {
  const names: string[] = [];
  walk(root, (node, parent) => {
    const isField =
      parent?.type === "MemberExpression" && !parent.computed && parent.object !== node;
    if (node.type === "Identifier" && !isField) names.push(node.name);
  });
  return names;
}
