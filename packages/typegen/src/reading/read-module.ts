import type { Checked } from "../compiler/project.ts";
import type { ModuleModel } from "../model/module-model.ts";
import { asCandidate, isHidden, mayBeFunction } from "./functions/candidates.ts";
import { findBrokenStars, listExports } from "./functions/exports.ts";
import { CHECK_IMPORT, ModuleReading } from "./module-reading.ts";
import { isUnresolved } from "./types/primitives.ts";
import { isAllResolved } from "./unresolved.ts";

/** Reads every exported function of the entry file. */
export function readModule({ checker, entry, config, isLast }: Checked): ModuleModel | undefined {
  const functions = listExports(entry, checker).filter((found) => mayBeFunction(found, checker));
  const hidden = new Set(functions.filter(isHidden));
  const candidates = functions.filter((found) => !hidden.has(found)).map(asCandidate);
  const roots = candidates.flatMap(({ symbol, overloads }) =>
    overloads.length > 0 ? (symbol.declarations ?? []) : [],
  );
  const brokenStars = findBrokenStars(entry, checker);
  const hasUnresolved =
    brokenStars.length > 0 ||
    candidates.some(({ type }) => isUnresolved(type, checker)) ||
    !isAllResolved(roots, checker);
  if (hasUnresolved && !isLast) return undefined;

  const reading = new ModuleReading(checker, hasUnresolved);
  for (const specifier of brokenStars) {
    reading.reject(null, specifier, {
      reason: `the module ${specifier.getText()} cannot be found.`,
      hint: CHECK_IMPORT,
    });
  }
  for (const candidate of candidates) reading.add(candidate);

  if (!reading.isComplete && !isLast) return undefined;

  const configWarnings = config.warnings.map((message) => ({
    file: config.path ?? entry.fileName,
    line: 1,
    message,
  }));
  return {
    file: entry.fileName,
    tsconfig: config.path,
    functions: reading.functions,
    definitions: reading.definitions,
    rejections: reading.rejections,
    hidden: [...hidden].flatMap(({ name }) => name ?? []),
    warnings: [...configWarnings, ...reading.warnings],
  };
}
