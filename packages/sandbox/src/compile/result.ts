// Finds the value that a script's author meant it to give, where no `return` says so.
import type { ExpressionStatement, Program } from "acorn";
import { walk, withoutTypes, type NodeOf, type ScriptNode } from "../script/tree.ts";
import type { Edits } from "./edits.ts";
import { mentionedNames } from "./mentions.ts";
import { HELPERS } from "./names.ts";
import { isTypeOnly, typed } from "./typed-node.ts";

const DEFAULT_EXPORT = `${HELPERS}_default`;

/** Makes the script return its value. Gives the statement to add at its end, if it needs one. */
export function returnResult(program: Program, edits: Edits): string {
  const statements = (program.body as ScriptNode[]).filter((node) => !isInert(node));
  const exported = statements.map((node) => bindDefaultExport(node, edits)).find(Boolean);
  const functions = statements.flatMap(functionNames);
  const steps = statements.filter(
    (node) => functionNames(node).length === 0 && !isExportList(node),
  );
  const last = steps.at(-1);

  const entry = exported ?? findEntry(functions, steps.length === 0, statements);
  const isCalled = (name: string) => steps.some((step) => calls(step, name));
  if (entry !== undefined && !isCalled(entry)) return `return ${HELPERS}.invoke(${entry});`;

  if (last?.type === "ExpressionStatement" && isEntryPoint(last, functions)) {
    edits.wrap(expressionRange(last, edits), `return ${HELPERS}.invoke(`, ")");
  } else if (last) {
    returnLastExpression(last, edits);
  }
  return "";
}

function isInert(statement: ScriptNode): boolean {
  return statement.type === "EmptyStatement" || isTypeOnly(typed(statement));
}

function isExportList(statement: ScriptNode): boolean {
  if (statement.type === "ExportNamedDeclaration") return !statement.declaration;
  return statement.type === "ExportDefaultDeclaration" && exportedName(statement) !== undefined;
}

function exportedName({ declaration }: NodeOf<"ExportDefaultDeclaration">): string | undefined {
  if (declaration.type === "Identifier") return declaration.name;
  return declaration.type.endsWith("Declaration") ? typed(declaration).id?.name : undefined;
}

/** Gives the variable that holds a statement's default export, making one where it has none. */
function bindDefaultExport(statement: ScriptNode, edits: Edits): string | undefined {
  if (statement.type === "ExportNamedDeclaration") {
    const specifier = statement.specifiers.find(
      ({ exported }) => typed(exported).name === "default",
    );
    return specifier && typed(specifier.local).name;
  }
  if (statement.type !== "ExportDefaultDeclaration") return undefined;
  const name = exportedName(statement);
  const keywordsEnd = edits.nextToken(statement.start + "export".length) + "default".length;
  edits.replace(statement.start, keywordsEnd, name ? ";" : `const ${DEFAULT_EXPORT} =`);
  edits.after(statement.end, ";");
  return name ?? DEFAULT_EXPORT;
}

/** The names that a statement declares, if it declares nothing but functions. */
function functionNames(statement: ScriptNode): string[] {
  const node = typed(statement).declaration ?? typed(statement);
  if (node.type === "FunctionDeclaration") return node.id?.name ? [node.id.name] : [];
  if (node.type !== "VariableDeclaration") return [];
  const { declarations } = node as NodeOf<"VariableDeclaration">;
  if (!declarations.every(({ init }) => init && isFunction(init))) return [];
  return declarations.flatMap(({ id }) => (id.type === "Identifier" ? [id.name] : []));
}

function isFunction(node: ScriptNode): boolean {
  const { type } = withoutTypes(node);
  return type === "ArrowFunctionExpression" || type === "FunctionExpression";
}

/** A `main` that nothing uses; or, in a script of functions alone, the only one that nothing uses. */
function findEntry(
  functions: string[],
  isAlone: boolean,
  statements: ScriptNode[],
): string | undefined {
  if (!isAlone && !functions.includes("main")) return undefined;
  const used = new Set(
    statements.flatMap((statement) => {
      const own = functionNames(statement);
      const names = mentionedNames(statement);
      // A function that only calls itself is not in use.
      return own.length === 1 ? names.filter((name) => name !== own[0]) : names;
    }),
  );
  const unused = functions.filter((name) => !used.has(name));
  if (unused.includes("main")) return "main";
  return isAlone && unused.length === 1 ? unused[0] : undefined;
}

function calls(statement: ScriptNode, name: string): boolean {
  let isFound = false;
  walk(statement, (node) => {
    isFound ||= node.type === "CallExpression" && typed(node.callee).name === name;
  });
  return isFound;
}

function isEntryPoint({ expression }: ExpressionStatement, functions: string[]): boolean {
  if (expression.type === "Identifier") return functions.includes(expression.name);
  return isFunction(expression);
}

/** Looks into the branches of a last `if`, `try` or block, as a console does. */
function returnLastExpression(statement: ScriptNode | null | undefined, edits: Edits): void {
  switch (statement?.type) {
    case "ExpressionStatement":
      dropVoid(statement, edits);
      // QuickJS notes the position of a name, but not of a `return`.
      return edits.wrap(expressionRange(statement, edits), `return (${HELPERS}, `, ")");
    case "BlockStatement":
      return returnLastExpression(
        statement.body.findLast((node) => !isInert(node)),
        edits,
      );
    case "IfStatement":
      returnLastExpression(statement.consequent, edits);
      return returnLastExpression(statement.alternate, edits);
    case "TryStatement":
      returnLastExpression(statement.block, edits);
      return returnLastExpression(statement.handler?.body, edits);
  }
}

/** `void main()` only quiets a linter. The script is not over until that call is. */
function dropVoid({ expression }: ExpressionStatement, edits: Edits): void {
  if (expression.type !== "UnaryExpression" || expression.operator !== "void") return;
  if (expression.argument.type !== "CallExpression") return;
  edits.replace(expression.start, expression.start + "void".length, " ");
}

/** The statement without its semicolon, which keeps any brackets around the expression. */
function expressionRange({ start, end }: ExpressionStatement, edits: Edits) {
  return { start, end: edits.original[end - 1] === ";" ? end - 1 : end };
}
