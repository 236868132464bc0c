import { ts, type TS } from "../../compiler/typescript.ts";
import { unionOf } from "../../model/unions.ts";
import { resolve, type WireType } from "../../model/wire-type.ts";
import type { TypeReader } from "./type-reader.ts";

const { TypeFlags } = ts;

/** Reads a type that depends on a type parameter as the widest thing that it can be. */
export function readGeneric(type: TS.Type, reader: TypeReader): WireType {
  const { checker } = reader;
  if (type.isIndexType()) return readKeys(type.type, reader);
  const unbound = unboundIn(type);
  const bound = type.isTypeParameter()
    ? boundOf(type, checker)
    : checker.getBaseConstraintOfType(type);
  const isUseless = !bound || bound === type || bound.flags & TypeFlags.Unknown;
  if (isUseless || (unbound && type.isIntersection()))
    return reader.refuse("generic", unbound ?? type);

  const wire = reader.read(bound);
  // `T extends { id: string }` is written in order to take more than `id`.
  const shape = resolve(wire, reader.definitions);
  return shape.kind === "object" ? { ...shape, open: true } : wire;
}

/** A type parameter with neither constraint nor default that a type is made from. */
export function unboundIn(type: TS.Type): TS.Type | undefined {
  if (type.flags & TypeFlags.TypeParameter)
    return type.getConstraint() || type.getDefault() ? undefined : type;
  const parts = type.isIntersection() ? type.types : (type.aliasTypeArguments ?? []);
  return parts.map(unboundIn).find(Boolean);
}

function boundOf(parameter: TS.TypeParameter, checker: TS.TypeChecker): TS.Type | undefined {
  // The checker's own answer for `keyof T` is every possible key.
  const written = parameter.symbol.declarations?.find(ts.isTypeParameterDeclaration)?.constraint;
  const constraint = written && checker.getTypeFromTypeNode(written);
  if (constraint?.isIndexType()) return constraint;
  return parameter.getConstraint() ?? parameter.getDefault();
}

function readKeys(owner: TS.Type, reader: TypeReader): WireType {
  const unbound = unboundIn(owner);
  if (unbound) return reader.refuse("generic", unbound);
  const object = reader.checker.getApparentType(owner);
  const names = object.getProperties().map(({ name }) => name);
  if (names.length === 0 || object.getStringIndexType()) return { kind: "string" };
  return unionOf(names.map((value) => ({ kind: "literal", value })));
}
