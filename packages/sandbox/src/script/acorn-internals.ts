import type { Node, Options, Program } from "acorn";

/** The parts of Acorn and of its TypeScript plugin that subclasses build on, which have no types. */
export declare class AcornInternals {
  constructor(options: Options, input: string);
  input: string;
  /** The offset of the current token, and the offset that has been read up to. */
  start: number;
  pos: number;
  awaitPos: number;
  yieldPos: number;
  get allowUsing(): boolean;
  parse(): Program;
  nextToken(): void;
  startNode(): Node;
  currentScope(): { lexical: string[]; var: string[] };
  declareName(...args: unknown[]): void;
  raise(offset: number, message: string): never;
  raiseRecoverable(offset: number, message: string): never;
  parseExpression(): Node;
  parseExpressionStatement(node: Node, expression: Node): Node;
  parseStatement(...args: unknown[]): Node;
  tsParseConstModifier: unknown;
  tsTryParseTypeParameters(parseModifiers?: unknown): Node | undefined;
  tsTryParseGenericAsyncArrowFunction(...args: unknown[]): Node | undefined;
}
