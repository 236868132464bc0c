import { memberKey } from "../naming/identifiers.ts";
import { comment, type CommentStyle, inlineComment } from "./comments.ts";
import type { Member, TypeNode } from "./graph.ts";

/** Prints types, spelling out those that have no name. */
export class TypePrinter {
  readonly #names: ReadonlyMap<TypeNode, string>;
  readonly #style: CommentStyle;

  constructor(names: ReadonlyMap<TypeNode, string>, style: CommentStyle = "line") {
    this.#names = names;
    this.#style = style;
  }

  /** A type where it is used: its name if it has one. */
  print(node: TypeNode): string {
    return this.#names.get(node) ?? this.#spell(node);
  }

  /** The statement that gives a type its name. */
  declare(node: TypeNode): string {
    const head = `type ${this.print(node)}=`;
    if (node.kind === "definition" && node.body) return `${this.#labelled(head, node.body)};`;
    if (node.kind !== "noted") return `${head}${this.#spell(node)};`;
    return `${comment(node.note, this.#style)}${head}${this.print(node.type)};`;
  }

  #spell(node: TypeNode): string {
    switch (node.kind) {
      case "atom":
        return node.text;
      case "definition":
        return node.body ? this.print(node.body) : "any";
      case "noted":
        return inlineComment(node.note) + this.print(node.type);
      case "union":
        return node.types.map((type) => this.print(type)).join("|");
      case "intersection":
        return node.types.map((type) => this.#operand(type)).join("&");
      case "array":
        return `${this.#operand(node.type)}[]`;
      case "tuple": {
        const items = node.types.map((type, index) =>
          index < node.required ? this.print(type) : `${this.#operand(type)}?`,
        );
        if (node.rest) items.push(`...${this.#operand(node.rest)}[]`);
        return `[${items.join(",")}]`;
      }
      case "object":
        return this.#object(node.members);
    }
  }

  #operand(node: TypeNode): string {
    const isCompound = ["union", "intersection", "noted"].includes(node.kind);
    return isCompound && !this.#names.has(node) ? `(${this.print(node)})` : this.print(node);
  }

  #object(members: readonly Member[]): string {
    const texts = members.map(({ name, isOptional, type }) => {
      const key = name === undefined ? "[key:string]" : memberKey(name);
      return this.#labelled(`${key}${isOptional ? "?" : ""}:`, type);
    });
    // With a line for each member, a comment can only belong to the one below it.
    const hasComments = texts.some((text) => text.includes("\n"));
    return hasComments ? `{\n${texts.join(";\n")}}` : `{${texts.join(",")}}`;
  }

  /** A label and its type, with the type's note above both. */
  #labelled(label: string, node: TypeNode): string {
    if (node.kind !== "noted" || this.#names.has(node)) return label + this.print(node);
    return comment(node.note, this.#style) + label + this.print(node.type);
  }
}
