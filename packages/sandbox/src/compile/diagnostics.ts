// Changes that leave a script's meaning alone, and make its failures say what went wrong and where.
import { ABSENT_GLOBALS } from "../builtin-globals.ts";
import type { ScriptNode } from "../script/tree.ts";
import type { Edits } from "./edits.ts";
import { HELPERS } from "./names.ts";

export function addDiagnostics(
  node: ScriptNode,
  parent: ScriptNode | undefined,
  edits: Edits,
): void {
  switch (node.type) {
    case "Identifier":
      // Explained where it is thrown, since scripts often catch an error and return its message.
      if (ABSENT_GLOBALS.has(node.name) && parent && isUsedAsPresent(node, parent)) {
        const need = `${HELPERS}.need("${node.name}", () => `;
        if (parent.type === "NewExpression") edits.wrap(node, `(${need}`, "))");
        else edits.wrap(node, need, ")");
      }
      break;
    case "ImportExpression":
      edits.replace(node.start, node.start + "import".length, `${HELPERS}.import`);
      break;
    case "ThrowStatement":
      // A value that is not an Error has no stack to say where it came from.
      if (node.argument.type !== "NewExpression") {
        edits.wrap(node.argument, ` ${HELPERS}.throwing((`, "))");
      }
      break;
    case "VariableDeclaration":
    case "ForOfStatement":
    case "ForInStatement":
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
    case "IfStatement":
      // QuickJS notes no position for these, and would blame the statement before.
      if (isInStatementList(parent)) edits.before(node.start, "0;");
      break;
  }
}

function isUsedAsPresent(node: ScriptNode, parent: ScriptNode): boolean {
  if (parent.type === "MemberExpression") return parent.object === node;
  const isCall = parent.type === "CallExpression" || parent.type === "NewExpression";
  return isCall && parent.callee === node;
}

function isInStatementList(parent: ScriptNode | undefined): boolean {
  const type = parent?.type;
  return type === "Program" || type === "BlockStatement" || type === "SwitchCase";
}
