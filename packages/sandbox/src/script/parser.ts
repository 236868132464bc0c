import { tsPlugin } from "@sveltejs/acorn-typescript";
import { Parser, type Node, type Options, type Program } from "acorn";

const OPTIONS: Options = {
  ecmaVersion: "latest",
  sourceType: "script",
  locations: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
};

/** The parser's rules that can reach themselves, with the share of the stack that one call takes. */
const RECURSIVE_RULES = {
  parseStatement: 4,
  parseMaybeAssign: 5,
  parseMaybeUnary: 3,
  parseNew: 4,
  parseClass: 4,
  parseExprOp: 1,
  parseBindingAtom: 4,
  tsParseType: 4,
  tsParseTypeOperatorOrHigher: 4,
  tsParseModuleOrNamespaceDeclaration: 4,
  regexp_disjunction: 4,
  regexp_classContents: 4,
};
const STACK_BUDGET = 2048;

// TypeScript's grammar needs backtracking, which some inputs make exponential.
const READS_OF_EACH_CHARACTER = 8;
const SPARE_READS = 100_000;

/** Not a SyntaxError, which the parser would take as a cue to try another reading. */
class TooComplexError extends Error {}

/** The parts of Acorn that its plugins build on, which its declarations leave out. */
declare class Internals {
  constructor(options: Options, input: string);
  input: string;
  start: number;
  pos: number;
  parse(): Program;
  nextToken(): void;
  startNode(): Node;
  raise(offset: number, message: string): never;
  raiseRecoverable(offset: number, message: string): never;
  parseExpression(): Node;
  parseExpressionStatement(node: Node, expression: Node): Node;
  parseStatement(...args: unknown[]): Node;
}

/** Acorn's own errors count the lines before them, which would make backtracking quadratic. */
class CheapErrorParser extends (Parser as unknown as typeof Internals) {
  override raise(offset: number, message: string): never {
    throw Object.assign(Object.create(SyntaxError.prototype), { message, pos: offset });
  }

  override raiseRecoverable(offset: number, message: string): never {
    return CheapErrorParser.prototype.raise(offset, message);
  }
}

const TypeScriptParser = (CheapErrorParser as unknown as typeof Parser).extend(tsPlugin());

/** A TypeScript parser whose time and stack are bounded on any input. */
export class ScriptParser extends (TypeScriptParser as unknown as typeof Internals) {
  /** The offset of the last top-level statement that was begun. */
  statementStart = 0;
  stackUsed = 0;
  #reads = 0;
  readonly #expressionAt: number | undefined;

  /** The top-level statement at `expressionAt` is read as an expression, though it begins otherwise. */
  constructor(code: string, expressionAt?: number) {
    super(OPTIONS, code);
    this.#expressionAt = expressionAt;
  }

  override nextToken(): void {
    const from = this.pos;
    super.nextToken();
    this.#reads += this.pos - from;
    if (this.#reads > this.input.length * READS_OF_EACH_CHARACTER + SPARE_READS) {
      throw new TooComplexError("This expression is too ambiguous to parse. Split it up");
    }
  }

  override parseStatement(...args: unknown[]): Node {
    if (this.stackUsed === RECURSIVE_RULES.parseStatement) this.statementStart = this.start;
    if (this.start !== this.#expressionAt) return super.parseStatement(...args);
    return this.parseExpressionStatement(this.startNode(), this.parseExpression());
  }
}

type Rule = (this: ScriptParser, ...args: unknown[]) => unknown;
const rules = ScriptParser.prototype as unknown as Record<string, Rule>;

for (const [name, cost] of Object.entries(RECURSIVE_RULES)) {
  const rule = rules[name] as Rule;
  rules[name] = function (...args) {
    this.stackUsed += cost;
    try {
      if (this.stackUsed <= STACK_BUDGET) return rule.apply(this, args);
      throw new TooComplexError("The script is nested too deeply. Split it into flatter parts");
    } finally {
      this.stackUsed -= cost;
    }
  };
}
