import { ts, type TS } from "../../compiler/typescript.ts";
import { splitUndefined } from "../../model/unions.ts";
import { type WireType, withKeywords } from "../../model/wire-type.ts";
import { isBuiltIn } from "./origins.ts";
import type { TypeReader } from "./type-reader.ts";

/** Reads a tuple, or an interface that extends an array. */
export function readList(type: TS.Type, reader: TypeReader): WireType | undefined {
  const { checker } = reader;
  if (checker.isTupleType(type)) return readTuple(type as TS.TupleTypeReference, reader);
  const items = isBuiltIn(type.getProperty("flatMap")) && type.getNumberIndexType();
  return items ? { kind: "array", items: reader.read(items) } : undefined;
}

/** `T[] & { 0: T }` is an array that is not empty. */
export function withLeastLength(list: WireType, type: TS.Type): WireType {
  if (list.kind !== "array" || isBuiltIn(type.getSymbol())) return list;
  const isRequired = (element?: TS.Symbol) => element && !(element.flags & ts.SymbolFlags.Optional);
  let minItems = 0;
  while (isRequired(type.getProperty(String(minItems)))) minItems++;
  return minItems > 0 ? withKeywords(list, { minItems }) : list;
}

function readTuple(type: TS.TupleTypeReference, reader: TypeReader): WireType {
  const { elementFlags, minLength } = type.target;
  const types = reader.checker.getTypeArguments(type);
  const elements = elementFlags.map((flags, index) => {
    const element = types[index] ?? reader.checker.getUnknownType();
    const spread =
      flags & ts.ElementFlags.Variadic && element.getConstraint()?.getNumberIndexType();
    const wire = reader.read(spread || element);
    return flags & ts.ElementFlags.Optional ? splitUndefined(wire).type : wire;
  });
  const restAt = elementFlags.findIndex((flags) => flags & ts.ElementFlags.Variable);
  if (restAt === -1) return { kind: "tuple", first: elements, last: [], minLength };
  const [first, last] = [elements.slice(0, restAt), elements.slice(restAt + 1)];
  return { kind: "tuple", first, rest: elements[restAt], last, minLength };
}
