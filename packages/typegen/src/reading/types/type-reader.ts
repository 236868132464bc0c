import { ts, type TS } from "../../compiler/typescript.ts";
import { unionOf } from "../../model/unions.ts";
import type { Definition, Side, WireType } from "../../model/wire-type.ts";
import { readBuiltIn, readInjected, readList } from "./built-ins.ts";
import { readGeneric, unboundIn } from "./generics.ts";
import { readObject } from "./objects.ts";
import { readPrimitive } from "./primitives.ts";
import { type REFUSALS, refuse } from "./refusals.ts";

/** Only a generic that instantiates itself anew at each level gets this deep. */
const DEEPEST_TYPE = 300;

const { TypeFlags } = ts;
const STRUCTURED = TypeFlags.Object | TypeFlags.Intersection;
const NULLISH = TypeFlags.Null | TypeFlags.Undefined | TypeFlags.Void;

/** Turns the checker's types into the model, each of them once. */
export class TypeReader {
  readonly checker: TS.TypeChecker;
  readonly side: Side;
  readonly definitions: Definition[];
  readonly #known = new Map<TS.Type, WireType>();
  readonly #defined = new Map<TS.Type | string, WireType>();
  readonly #numbers = new Map<TS.Type, number>();
  #depth = 0;
  #endless: WireType | undefined;

  constructor(checker: TS.TypeChecker, side: Side, definitions: Definition[]) {
    this.checker = checker;
    this.side = side;
    this.definitions = definitions;
  }

  read(type: TS.Type): WireType {
    const known = this.#known.get(type) ?? this.#defined.get(type);
    if (known) return known;
    if (this.#depth > DEEPEST_TYPE) this.#endless ??= refuse("endless", "the type");
    // Everything on the way down is lost anyway, and its other branches are just as endless.
    if (this.#endless) return this.#endless;

    this.#depth++;
    const wire = this.#convert(type);
    if (!this.#endless) this.#known.set(type, wire);
    if (--this.#depth === 0) this.#endless = undefined;
    return wire;
  }

  refuse(why: keyof typeof REFUSALS, type: TS.Type): WireType {
    return refuse(why, this.checker.typeToString(type));
  }

  #convert(type: TS.Type): WireType {
    const primitive = readPrimitive(type, this);
    if (primitive) return primitive;
    if (type.isUnion()) return this.#readUnion(type);
    if (type.flags & TypeFlags.Instantiable) return readGeneric(type, this);

    const injected = this.side === "input" && readInjected(type, this.checker);
    if (injected) return injected;
    const parts = type.isIntersection() ? type.types : [];
    // A brand, as in `string & { __brand: "Id" }`, exists only for the compiler.
    const branded = parts.find(
      (part) => readPrimitive(part, this) && !(part.flags & TypeFlags.NonPrimitive),
    );
    if (branded) return this.read(branded);
    if (parts.some((part) => part.flags & TypeFlags.Instantiable)) return readGeneric(type, this);

    const readContainer = () => {
      for (const part of type.isIntersection() ? parts : [type]) {
        const container = readBuiltIn(part, this) ?? readList(part, this);
        if (container) return container;
      }
      return undefined;
    };
    // Only a name can close a cycle, so a container without one needs no definition.
    const isNamed = type.aliasSymbol !== undefined || type.isClassOrInterface();
    const anonymous = isNamed ? undefined : readContainer();
    if (anonymous) return anonymous;
    return this.#define(type, type, () => {
      const container = readContainer();
      if (container) return container;
      const unbound = this.checker.getPropertiesOfType(type).length === 0 && unboundIn(type);
      return unbound ? this.refuse("generic", unbound) : readObject(type, this);
    });
  }

  #readUnion(type: TS.UnionType): WireType {
    const present = type.types.filter(({ flags }) => !(flags & NULLISH));
    const absent = type.types.filter(({ flags }) => flags & NULLISH).map((each) => this.read(each));
    const readPresent = () => unionOf(present.map((member) => this.read(member)));

    const mayRecur =
      present.length > 1
        ? present.some(({ flags }) => flags & STRUCTURED)
        : type.aliasSymbol && present.some((member) => this.checker.isArrayLikeType(member));
    // `Shape` and `Shape | undefined` are two types to the checker, and one definition here.
    const key = () => present.map((member) => this.#numberOf(member)).join();
    const core = mayRecur ? this.#define(key(), type, readPresent) : readPresent();
    if (core.kind === "injected") return core;
    return unionOf([core, ...absent]);
  }

  #define(key: TS.Type | string, type: TS.Type, read: () => WireType): WireType {
    const known = this.#defined.get(key);
    if (known) return known;
    const reference: WireType = { kind: "ref", id: this.definitions.length };
    const name = (type.aliasSymbol ?? type.getSymbol())?.name ?? "";
    const definition: Definition = { name: name.startsWith("__") ? "" : name, type: reference };
    this.definitions.push(definition);
    this.#defined.set(key, reference);
    definition.type = read();
    return reference;
  }

  #numberOf(type: TS.Type): number {
    const number = this.#numbers.get(type) ?? this.#numbers.size;
    this.#numbers.set(type, number);
    return number;
  }
}
