import { ts, type TS } from "../../compiler/typescript.ts";

/** The declarations of a symbol, and of each that it is an alias for. */
export function declarationsBehind(
  symbol: TS.Symbol | undefined,
  checker: TS.TypeChecker,
): TS.Node[] {
  const chain = new Set<TS.Symbol>();
  for (let next = symbol; next && !chain.has(next);) {
    chain.add(next);
    next = next.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(next) : undefined;
  }
  const isType = (node: TS.Node) =>
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isModuleDeclaration(node);
  return [...chain]
    .flatMap(({ declarations = [] }) => declarations)
    .filter((node) => !isType(node));
}

/** Follows `wrap(fn)`, `fn satisfies T`, `other` and the like, down to a function. */
export function traceValue(start: TS.Node, checker: TS.TypeChecker): TS.Node[] {
  const chain: TS.Node[] = [];
  for (let next = stepInto(start, checker); next.length > 0;) {
    const last = next.at(-1) ?? start;
    if (last === start || chain.includes(last)) break;
    chain.push(...next);
    next = stepInto(last, checker);
  }
  return chain;
}

function stepInto(node: TS.Node, checker: TS.TypeChecker): TS.Node[] {
  if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) {
    return node.initializer ? [node.initializer] : [];
  }
  if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) {
    return declarationsBehind(checker.getSymbolAtLocation(node), checker);
  }
  if (ts.isShorthandPropertyAssignment(node)) {
    return declarationsBehind(checker.getShorthandAssignmentValueSymbol(node), checker);
  }
  if (ts.isBindingElement(node)) {
    const name = (node.propertyName ?? node.name).getText();
    return declarationsBehind(checker.getTypeAtLocation(node.parent).getProperty(name), checker);
  }
  if (ts.isCallExpression(node)) {
    const callee = node.expression;
    if (ts.isPropertyAccessExpression(callee) && callee.name.text === "bind")
      return [callee.expression];
    const isFunction = (argument: TS.Node) =>
      checker.getTypeAtLocation(argument).getCallSignatures().length > 0;
    return node.arguments.filter(isFunction).slice(0, 1);
  }
  const isTransparent =
    ts.isExportAssignment(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isExpressionWithTypeArguments(node) ||
    ts.isAwaitExpression(node);
  return isTransparent ? [node.expression] : [];
}
