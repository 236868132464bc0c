import { ts, type TS } from "../../compiler/typescript.ts";
import { type Doc, readDoc, tagText } from "../docs/jsdoc.ts";

export interface Stars {
  /** The specifiers whose module cannot be found. */
  broken: TS.Expression[];
  /** The names that come only through an `@internal` statement, each with its comment. */
  hidden: Map<string, Doc>;
}

/** Follows a file's `export * from` statements, and those behind them. */
export function followStars(entry: TS.SourceFile, checker: TS.TypeChecker): Stars {
  const open = new Set([entry]);
  const stars: Stars = { broken: [], hidden: new Map() };
  for (const source of open) {
    for (const statement of source.statements.filter(ts.isExportDeclaration)) {
      const { exportClause, isTypeOnly, moduleSpecifier } = statement;
      if (exportClause || isTypeOnly || !moduleSpecifier) continue;
      const module = checker.getSymbolAtLocation(moduleSpecifier);
      const doc = readDoc(statement);
      if (!module?.valueDeclaration) stars.broken.push(moduleSpecifier);
      else if (doc && tagText(doc, "internal") !== undefined) {
        for (const { name } of checker.getExportsOfModule(module)) stars.hidden.set(name, doc);
      } else if (ts.isSourceFile(module.valueDeclaration)) open.add(module.valueDeclaration);
    }
  }
  for (const source of open) {
    checker.getSymbolAtLocation(source)?.exports?.forEach(({ name }) => stars.hidden.delete(name));
  }
  return stars;
}
