import type { TS } from "../../compiler/typescript.ts";
import { isNullish, membersOf } from "../../model/unions.ts";
import type { Definitions, Property, WireType, WireTypeOf } from "../../model/wire-type.ts";
import { annotate } from "../docs/annotate.ts";
import { readDoc } from "../docs/jsdoc.ts";
import type { ParameterDocs } from "../docs/parameter-docs.ts";
import type { TypeReader } from "../types/type-reader.ts";
import { withDefault } from "./defaults.ts";

type ObjectType = WireTypeOf<"object">;

/** The objects that a pattern takes apart, with the defaults and comments that it gives their fields. */
export function readDestructured(
  type: WireType,
  pattern: TS.ObjectBindingPattern,
  docs: ParameterDocs,
  reader: TypeReader,
): ObjectType[] {
  function describe(field: Property): Property {
    const element = pattern.elements.find(
      (each) => !each.dotDotDotToken && keyOf(each) === field.name,
    );
    const doc = docs.get(field.name) ?? (element && readDoc(element));
    const described = annotate(field.type, doc, reader.definitions);
    return {
      name: field.name,
      type: withDefault(described, element?.initializer, reader),
      optional: field.optional || element?.initializer !== undefined,
    };
  }
  return objectsOf(type, pattern, reader.definitions).map((shape) => ({
    ...shape,
    properties: shape.properties.map(describe),
  }));
}

/** None when the type can also be something that has no fields. */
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

function keyOf({ propertyName, name }: TS.BindingElement): string {
  const key = propertyName ?? name;
  return "text" in key ? key.text : key.getText();
}
