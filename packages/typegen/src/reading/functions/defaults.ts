import { fits } from "../../codec/fits.ts";
import { ts, type TS } from "../../compiler/typescript.ts";
import { type WireType, withKeywords } from "../../model/wire-type.ts";
import { symbolAt } from "../types/origins.ts";
import { literalValue } from "../types/primitives.ts";
import type { TypeReader } from "../types/type-reader.ts";

/** How many constants may stand for one another before the search gives up. */
const DEEPEST_CONSTANT = 20;

/** Records a default that can be known without running anything. The function itself applies it. */
export function withDefault(
  type: WireType,
  initializer: TS.Expression | undefined,
  reader: TypeReader,
): WireType {
  const value = initializer && evaluate(initializer, reader.checker, DEEPEST_CONSTANT);
  const isKnown = value !== undefined && fits(type, value, "input", reader.definitions);
  return isKnown ? withKeywords(type, { default: value }) : type;
}

const OPERATORS = new Map<TS.SyntaxKind, (a: number, b: number) => number>([
  [ts.SyntaxKind.PlusToken, (a, b) => a + b],
  [ts.SyntaxKind.MinusToken, (a, b) => a - b],
  [ts.SyntaxKind.AsteriskToken, (a, b) => a * b],
  [ts.SyntaxKind.SlashToken, (a, b) => a / b],
  [ts.SyntaxKind.AsteriskAsteriskToken, (a, b) => a ** b],
]);

/** The wire form of a constant expression, or undefined. */
function evaluate(node: TS.Expression, checker: TS.TypeChecker, depth: number): unknown {
  if (depth === 0) return undefined;
  const inner = (part: TS.Expression) => evaluate(part, checker, depth - 1);
  if (node.kind === ts.SyntaxKind.NullKeyword) return null;
  if (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node)
  ) {
    return inner(node.expression);
  }
  if (ts.isArrayLiteralExpression(node)) {
    const items = node.elements.map((item) => (ts.isSpreadElement(item) ? undefined : inner(item)));
    return items.includes(undefined) ? undefined : items;
  }
  if (ts.isObjectLiteralExpression(node)) {
    const entries = node.properties.map((property) =>
      ts.isPropertyAssignment(property) && "text" in property.name
        ? [property.name.text, inner(property.initializer)]
        : [],
    );
    return entries.some(([, value]) => value === undefined)
      ? undefined
      : Object.fromEntries(entries);
  }
  if (ts.isBinaryExpression(node)) {
    const [left, right] = [inner(node.left), inner(node.right)];
    const operate = OPERATORS.get(node.operatorToken.kind);
    const result = typeof left === "number" && typeof right === "number" && operate?.(left, right);
    return Number.isFinite(result) ? result : undefined;
  }
  const literal = literalValue(checker.getTypeAtLocation(node), checker);
  if (literal !== undefined) return typeof literal === "bigint" ? String(literal) : literal;
  const constant = ts.isIdentifier(node) && constantBehind(node, checker);
  return constant ? inner(constant) : undefined;
}

function constantBehind(name: TS.Identifier, checker: TS.TypeChecker): TS.Expression | undefined {
  const declaration = symbolAt(name, checker)?.valueDeclaration;
  const isConstant =
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    declaration.parent.flags & ts.NodeFlags.Const;
  return isConstant ? declaration.initializer : undefined;
}
