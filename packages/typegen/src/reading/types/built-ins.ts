import { ts, type TS } from "../../compiler/typescript.ts";
import { splitUndefined } from "../../model/unions.ts";
import { NUMBER_ARRAYS, type NumberArrayName, type WireType } from "../../model/wire-type.ts";
import { isBuiltIn, isCoreStandIn } from "./origins.ts";
import { ANY_OBJECT } from "./primitives.ts";
import type { TypeReader } from "./type-reader.ts";

const BY_NAME = new Map<string, WireType>([
  ["Date", { kind: "date" }],
  ["URL", { kind: "url" }],
  ["RegExp", { kind: "regexp" }],
  ["Uint8Array", { kind: "bytes", as: "Uint8Array" }],
  ["Buffer", { kind: "bytes", as: "Buffer" }],
  ["ArrayBuffer", { kind: "bytes", as: "ArrayBuffer" }],
  ["String", { kind: "string" }],
  ["Number", { kind: "number" }],
  ["Boolean", { kind: "boolean" }],
  ["Object", ANY_OBJECT],
  ...Object.keys(NUMBER_ARRAYS).map((name): [string, WireType] => [
    name,
    { kind: "array", items: { kind: "number" }, as: name as NumberArrayName },
  ]),
]);

const ERROR: WireType = {
  kind: "object",
  properties: ["name", "message"].map((name) => ({
    name,
    type: { kind: "string" },
    optional: false,
  })),
  indexes: [],
};

/** An array is one of these. */
const ARRAY_LIKE = /^(Iterable|ArrayLike)$/;
/** A result of these types is run to its end. */
const ITERATOR = /^(Generator|IterableIterator|IteratorObject|(Array|Map|Set|String)Iterator)$/;
const ASYNC_ITERATOR = /^(AsyncGenerator|AsyncIterable|AsyncIterableIterator|AsyncIteratorObject)$/;

/** Reads a class of the language or of Node that has a wire form. */
export function readBuiltIn(type: TS.Type, reader: TypeReader): WireType | undefined {
  const symbol = type.getSymbol();
  if (isCoreStandIn(symbol) || isRawResult(type)) return { kind: "content" };
  if (!symbol || !isBuiltIn(symbol)) return undefined;

  const { name } = symbol;
  const isOutput = reader.side === "output";
  const [first, second] = typeArgumentsOf(type, reader.checker);
  if (isOutput && name.endsWith("Error")) return ERROR;
  if (first && second && /^(Readonly)?Map$/.test(name)) {
    return { kind: "map", key: reader.read(first), value: reader.read(second) };
  }
  if (first && /^(Readonly)?Set$/.test(name))
    return { kind: "array", items: reader.read(first), as: "Set" };
  if (first && (name === "Iterable" || (isOutput ? ITERATOR : ARRAY_LIKE).test(name))) {
    return { kind: "array", items: reader.read(first) };
  }
  return BY_NAME.get(name);
}

/** What an async generator yields. Only a whole result can be one. */
export function asyncElementOf(type: TS.Type, checker: TS.TypeChecker): TS.Type | undefined {
  const symbol = type.getSymbol();
  const isAsync = symbol && isBuiltIn(symbol) && ASYNC_ITERATOR.test(symbol.name);
  return isAsync ? typeArgumentsOf(type, checker)[0] : undefined;
}

/** Reads an array, a tuple, or an interface that extends an array. */
export function readList(type: TS.Type, reader: TypeReader): WireType | undefined {
  const { checker } = reader;
  if (checker.isTupleType(type)) return readTuple(type as TS.TupleTypeReference, reader);
  const isArray = checker.isArrayType(type) || isBuiltIn(type.getProperty("flatMap"));
  const items = isArray && type.getNumberIndexType();
  return items ? { kind: "array", items: reader.read(items) } : undefined;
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

/** Recognises what the server supplies: an `AbortSignal`, or core's context or a part of it. */
export function readInjected(type: TS.Type, checker: TS.TypeChecker): WireType | undefined {
  const symbol = type.getSymbol();
  if (symbol?.name === "AbortSignal" && isBuiltIn(symbol))
    return { kind: "injected", what: "signal" };
  if (checker.isArrayType(type)) return undefined;
  const members = isCoreStandIn(symbol) ? [] : type.getProperties();
  const isContext =
    members.length > 0
      ? members.every(isContextMember)
      : isCoreStandIn(symbol) && symbol?.name === "CallContext";
  return isContext ? { kind: "injected", what: "context" } : undefined;
}

function isContextMember({ declarations }: TS.Symbol): boolean {
  const owner = declarations?.[0]?.parent;
  if (!owner || !ts.isInterfaceDeclaration(owner) || owner.name.text !== "CallContext")
    return false;
  return /\/provider\/context(\.d)?\.ts$/.test(owner.getSourceFile().fileName);
}

function isRawResult(type: TS.Type): boolean {
  return (
    type.getSymbol()?.name === "RawResult" &&
    type.getProperties().some(({ name }) => name.startsWith("__@RAW"))
  );
}

function typeArgumentsOf(type: TS.Type, checker: TS.TypeChecker): readonly TS.Type[] {
  return "target" in type ? checker.getTypeArguments(type as TS.TypeReference) : [];
}
