import { ts, type TS } from "../../compiler/typescript.ts";
import { type Doc, readDoc } from "../docs/jsdoc.ts";
import { isUsersOwn, unalias } from "../types/origins.ts";

export interface Export {
  exportName: string;
  /** The export's name; for a default export, that of what it exports, if that has one. */
  name: string | undefined;
  symbol: TS.Symbol;
  type: TS.Type;
  /** Where to point a complaint. */
  node: TS.Node;
  /** Its own comments, the outermost first. */
  docs: Doc[];
  /** The comments of the functions that it wraps or stands for. */
  inheritedDocs: Doc[];
  /** The function that does the work, if one can be found. */
  implementation?: TS.SignatureDeclaration;
}

/** The values that a file exports, in the order of their declarations. */
export function listExports(entry: TS.SourceFile, checker: TS.TypeChecker): Export[] {
  const module = moduleOf(entry, checker);
  const moduleType = module && checker.getTypeOfSymbol(module);
  if (!module || !moduleType) return [];

  const files = new Map([[entry.fileName, 0]]);
  const ranked = checker.getExportsOfModule(module).flatMap((exported) => {
    const [declaration] = exported.declarations ?? [];
    // Only what exists when the module runs is a property of its type.
    if (!declaration || !moduleType.getProperty(exported.name)) return [];
    const { fileName } = declaration.getSourceFile();
    const file = files.get(fileName) ?? files.size;
    files.set(fileName, file);
    return [
      { file, position: declaration.pos, found: describeExport(exported, declaration, checker) },
    ];
  });
  return ranked
    .sort((a, b) => a.file - b.file || a.position - b.position)
    .map(({ found }) => found);
}

/** The `export * from` statements, here and behind them, whose module cannot be found. */
export function findBrokenStars(entry: TS.SourceFile, checker: TS.TypeChecker): TS.Expression[] {
  const sources = new Set([entry]);
  const broken: TS.Expression[] = [];
  for (const source of sources) {
    for (const { exportClause, isTypeOnly, moduleSpecifier } of source.statements.filter(
      ts.isExportDeclaration,
    )) {
      if (exportClause || isTypeOnly || !moduleSpecifier) continue;
      const target = checker.getSymbolAtLocation(moduleSpecifier)?.valueDeclaration;
      if (!target) broken.push(moduleSpecifier);
      else if (ts.isSourceFile(target)) sources.add(target);
    }
  }
  return broken;
}

/** The checker has no answer for a CommonJS file, whose symbol only the binder knows. */
export function moduleOf(entry: TS.SourceFile, checker: TS.TypeChecker): TS.Symbol | undefined {
  return (
    checker.getSymbolAtLocation(entry) ?? (Reflect.get(entry, "symbol") as TS.Symbol | undefined)
  );
}

function describeExport(exported: TS.Symbol, first: TS.Node, checker: TS.TypeChecker): Export {
  const own = declarationsBehind(exported, checker);
  const symbol = unalias(exported, checker);
  const type = checker.getTypeOfSymbol(symbol).getNonNullableType();
  const mayBeFunction = type.getCallSignatures().length > 0 || type.flags & ts.TypeFlags.Any;
  const inner = mayBeFunction ? traceValue(own.at(-1) ?? first, checker) : [];
  const chain = [...own, ...inner];
  return {
    exportName: exported.name,
    name: exported.name === "default" ? chain.map(declaredName).find(Boolean) : exported.name,
    symbol,
    type,
    node: own.findLast(isUsersOwn) ?? first,
    docs: own.flatMap(docsOf),
    inheritedDocs: inner.flatMap(docsOf),
    implementation: chain.findLast(ts.isFunctionLike),
  };
}

/** The declarations of a symbol, and of each that it is an alias for. */
function declarationsBehind(symbol: TS.Symbol | undefined, checker: TS.TypeChecker): TS.Node[] {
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
function traceValue(start: TS.Node, checker: TS.TypeChecker): TS.Node[] {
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

function declaredName(node: TS.Node): string | undefined {
  const isNamed = ts.isFunctionLike(node) || ts.isVariableDeclaration(node);
  return isNamed && node.name && ts.isIdentifier(node.name) ? node.name.text : undefined;
}

function docsOf(node: TS.Node): Doc[] {
  const docs = [readDoc(node)];
  if (ts.isVariableDeclaration(node) || ts.isExportSpecifier(node)) {
    const doc = readDoc(node.parent.parent);
    const list = node.parent;
    const isFirst = ts.isNamedExports(list)
      ? list.elements.length === 1
      : "declarations" in list && list.declarations[0] === node;
    // A statement that declares several things hides them all, but describes only one.
    docs.push(
      isFirst
        ? doc
        : doc && { description: "", tags: doc.tags.filter(({ name }) => name === "internal") },
    );
  }
  return docs.filter((doc) => doc !== undefined);
}
