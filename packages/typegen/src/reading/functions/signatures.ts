import { ts, type TS } from "../../compiler/typescript.ts";
import type { Binding, Signature } from "../../model/module-model.ts";
import { isNever, isNullish, membersOf, splitUndefined } from "../../model/unions.ts";
import {
  type Definitions,
  type Property,
  resolve,
  type WireType,
  type WireTypeOf,
} from "../../model/wire-type.ts";
import { annotate } from "../docs/annotate.ts";
import { type Doc, readDoc } from "../docs/jsdoc.ts";
import { RETURNS, UNATTACHED } from "../docs/parameter-docs.ts";
import type { TypeReader } from "../types/type-reader.ts";
import { readAsWritten } from "../types/written.ts";
import { withDefault } from "./defaults.ts";
import type { Parameter } from "./parameters.ts";

type Docs = ReadonlyMap<string, Doc>;
type ObjectType = WireTypeOf<"object">;

/** What one parameter adds to the arguments. */
interface Contribution extends Partial<Pick<ObjectType, "properties" | "indexes">> {
  binding: Binding;
}

/** The ways to call a list of parameters. A destructured union gives one for each of its members. */
export function readSignatures(
  parameters: readonly Parameter[],
  docs: Docs,
  reader: TypeReader,
): Signature[] {
  const names = nameParameters(parameters, docs);
  let ways: Contribution[][] = [[]];
  for (const [index, parameter] of parameters.entries()) {
    const choices = readParameter(parameter, names[index] ?? "", docs, reader);
    ways = ways.flatMap((way) => choices.map((choice) => [...way, choice]));
  }
  return ways.map((way) => ({
    input: {
      kind: "object",
      properties: way.flatMap(({ properties = [] }) => properties),
      indexes: way.flatMap(({ indexes = [] }) => indexes),
    },
    bindings: way.map(({ binding }) => binding),
  }));
}

/** A parameter with no name of its own takes that of the `@param` in its position. */
function nameParameters(parameters: readonly Parameter[], docs: Docs): string[] {
  const taken = new Set([RETURNS, UNATTACHED, ...parameters.map(({ name }) => name)]);
  const spare = [...new Set([...docs.keys()].map((path) => path.split(".")[0]))].filter(
    (name) => !taken.has(name),
  );
  return parameters.map(({ name }, index) => name ?? spare.shift() ?? `arg${index}`);
}

function readParameter(
  parameter: Parameter,
  name: string,
  docs: Docs,
  reader: TypeReader,
): Contribution[] {
  const { declaration, isRest } = parameter;
  const { definitions } = reader;
  const split = splitUndefined(readAsWritten(parameter.type, declaration?.type, reader));
  const optional = parameter.optional || split.optional;
  if (split.type.kind === "injected") return [{ binding: { from: split.type.what } }];
  if (isNever(split.type) && optional) return [{ binding: { from: "nothing" } }];

  const pattern = declaration && ts.isObjectBindingPattern(declaration.name) && declaration.name;
  if (pattern) {
    const shapes = objectsOf(split.type, pattern, definitions);
    const choices = shapes.map((shape) =>
      destructure(describeFields(shape, name, docs, definitions), pattern, optional, docs, reader),
    );
    const needsFields = choices.every(({ properties }) => properties?.some(isRequired));
    if (shapes.length > 0)
      return optional && needsFields ? [...choices, { binding: { from: "nothing" } }] : choices;
  }

  let type = isNever(split.type) ? reader.refuse("never", parameter.type) : split.type;
  type = annotate(describeFields(type, name, docs, definitions), docs.get(name), definitions);
  type = annotate(type, declaration && readDoc(declaration), definitions);
  const mayBeEmpty = isRest && resolve(type, definitions).kind !== "tuple";
  const property = {
    name,
    type: withDefault(type, declaration?.initializer, reader),
    optional: optional || mayBeEmpty,
  };
  return [{ binding: { from: isRest ? "spread" : "property", name }, properties: [property] }];
}

/** The objects that a destructured parameter can be, or none if it can be something else. */
function objectsOf(
  type: WireType,
  pattern: TS.ObjectBindingPattern,
  definitions: Definitions,
): ObjectType[] {
  if (type.kind === "any") {
    const properties = pattern.elements.map((element) => ({
      name: keyOf(element),
      type,
      optional: true,
    }));
    return [{ kind: "object", properties, indexes: [] }];
  }
  const members = membersOf(type, definitions).filter((member) => !isNullish(member));
  return members.every((member) => member.kind === "object") ? members : [];
}

function destructure(
  shape: WireType,
  pattern: TS.ObjectBindingPattern,
  optional: boolean,
  docs: Docs,
  reader: TypeReader,
): Contribution {
  const { properties: fields, indexes } = shape as ObjectType;
  const properties = fields.map((field) => {
    const element = pattern.elements.find(
      (each) => !each.dotDotDotToken && keyOf(each) === field.name,
    );
    const doc = docs.get(field.name) ?? (element && readDoc(element));
    const type = withDefault(
      annotate(field.type, doc, reader.definitions),
      element?.initializer,
      reader,
    );
    return { ...field, type, optional: field.optional || element?.initializer !== undefined };
  });
  const names = properties.map(({ name }) => name);
  return {
    binding: { from: "fields", names, others: indexes.length > 0, optional },
    properties,
    indexes,
  };
}

/** Applies `@param options.limit` and deeper paths to the properties that they name. */
function describeFields(
  type: WireType,
  path: string,
  docs: Docs,
  definitions: Definitions,
): WireType {
  if (![...docs.keys()].some((key) => key.startsWith(`${path}.`))) return type;
  const shape = resolve(type, definitions);
  const inside = (part: WireType) => describeFields(part, path, docs, definitions);
  const holdsObjects =
    shape.kind === "array" && resolve(shape.items, definitions).kind === "object";
  if (holdsObjects) return { ...shape, items: inside(shape.items) };
  if (shape.kind === "union") return { ...shape, members: shape.members.map(inside) };
  if (shape.kind !== "object") return type;
  const properties = shape.properties.map((property) => {
    const at = `${path}.${property.name}`;
    const described = describeFields(property.type, at, docs, definitions);
    return { ...property, type: annotate(described, docs.get(at), definitions) };
  });
  return { ...shape, properties };
}

function keyOf({ propertyName, name }: TS.BindingElement): string {
  const key = propertyName ?? name;
  return "text" in key ? key.text : key.getText();
}

function isRequired({ optional, type }: Property): boolean {
  return !optional && type.kind !== "injected";
}
