import type { Checked } from "../compiler/project.ts";
import type { ModuleModel } from "../model/module-model.ts";
import { asCandidate, isHidden, mayBeFunction } from "./functions/candidates.ts";
import { listExports } from "./functions/exports.ts";
import { followStars } from "./functions/stars.ts";
import type { ReadingMemory } from "./memory.ts";
import { CHECK_IMPORT, ModuleReading } from "./module-reading.ts";
import { isUnresolved } from "./types/primitives.ts";
import { isAllResolved } from "./unresolved.ts";

/** Reads every exported function of the entry file. Undefined when it needs more declarations. */
export function readModule(checked: Checked, memory: ReadingMemory): ModuleModel | undefined {
  const { checker, graph, entry, config, isLast } = checked;
  const recall = memory.recall(graph);
  const functions = listExports(entry, checker).filter((found) => mayBeFunction(found, checker));
  const hidden = new Set(functions.filter(isHidden));
  const candidates = functions.filter((found) => !hidden.has(found)).map(asCandidate);
  const roots = candidates
    .filter((candidate) => candidate.overloads.length > 0 && !recall(candidate))
    .flatMap(({ symbol }) => symbol.declarations ?? []);
  const brokenStars = followStars(entry, checker).broken;
  const hasUnresolved =
    brokenStars.length > 0 ||
    candidates.some(({ type }) => isUnresolved(type, checker)) ||
    !isAllResolved(roots, checker);
  if (hasUnresolved && !isLast) return undefined;

  const reading = new ModuleReading(checker, hasUnresolved, memory.definitions);
  for (const specifier of brokenStars) {
    reading.reject(null, specifier, {
      reason: `the module ${specifier.getText()} cannot be found.`,
      hint: CHECK_IMPORT,
    });
  }
  for (const candidate of candidates) reading.add(candidate, recall(candidate));
  if (!reading.isComplete && !isLast) return undefined;
  memory.keep(graph, reading.accepted, reading.definitions);

  const configWarnings = config.warnings.map((message) => ({
    file: config.path ?? entry.fileName,
    line: 1,
    message,
  }));
  return {
    file: entry.fileName,
    tsconfig: config.path,
    functions: reading.accepted.map((known) => known.reading.fn),
    definitions: memory.definitions,
    rejections: reading.rejections,
    hidden: [...hidden].flatMap(({ name }) => name ?? []),
    warnings: [...configWarnings, ...reading.warnings],
  };
}
