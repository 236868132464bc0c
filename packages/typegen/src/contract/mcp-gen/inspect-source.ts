import { resolve } from "node:path";
import { ObservedFiles } from "../../cache/facts.ts";
import { Project } from "../../compiler/project.ts";
import { ts, type TS } from "../../compiler/typescript.ts";
import type { SourceHints } from "./source-hints.ts";

/** A generic type can unfold without end. */
const MOST_TYPES = 20_000;

export function inspectSource(file: string, tsconfig: string | undefined): SourceHints {
  const project = new Project(resolve(file), tsconfig && resolve(tsconfig));
  return project.read(new ObservedFiles(), ({ checker, entry, config }) => {
    const members = membersOfSignatures(checker, entry);
    const namesWhere = (test: (member: TS.Symbol) => boolean) =>
      new Set(members.filter(test).map(({ name }) => name));
    const { strict, strictNullChecks = strict } = config.options;
    return {
      hiddenMembers: namesWhere((member) => isHidden(checker, member)),
      maybeUndefined: namesWhere(
        (member) =>
          !(member.flags & ts.SymbolFlags.Optional) &&
          checker.isTypeAssignableTo(checker.getUndefinedType(), checker.getTypeOfSymbol(member)),
      ),
      dropsNull: strictNullChecks === false,
    };
  });
}

/** The members of every type that the exported functions take or return, at any depth. */
function membersOfSignatures(checker: TS.TypeChecker, entry: TS.SourceFile): TS.Symbol[] {
  const module = checker.getSymbolAtLocation(entry);
  const signatures = (module ? checker.getExportsOfModule(module) : []).flatMap((symbol) =>
    checker.getTypeOfSymbol(symbol).getCallSignatures(),
  );
  const types = new Set(
    signatures.flatMap((signature) => [
      ...signature.parameters.map((parameter) => checker.getTypeOfSymbol(parameter)),
      checker.getAwaitedType(signature.getReturnType()) ?? signature.getReturnType(),
    ]),
  );

  const members: TS.Symbol[] = [];
  for (const type of types) {
    if (types.size > MOST_TYPES) break;
    const isPlain = !type.isUnion() && type.flags & ts.TypeFlags.StructuredType;
    const own = isPlain && !checker.isArrayLikeType(type) ? type.getProperties() : [];
    const parts = type.isUnion()
      ? type.types
      : checker.getIndexInfosOfType(type).map((i) => i.type);
    members.push(...own);
    for (const part of [...parts, ...own.map((m) => checker.getTypeOfSymbol(m))]) types.add(part);
  }
  return members;
}

function isHidden(checker: TS.TypeChecker, member: TS.Symbol): boolean {
  const modifiers = member.valueDeclaration
    ? ts.getCombinedModifierFlags(member.valueDeclaration)
    : 0;
  return (
    (modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0 ||
    (member.flags & ts.SymbolFlags.Accessor) !== 0 ||
    member.getJsDocTags(checker).some(({ name }) => name === "internal")
  );
}
