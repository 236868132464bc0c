import { readToken, type Token } from "./tokens.ts";

const setOf = (words: string) => new Set(words.split(" "));

const OPERATORS = setOf("+ - * / % = == != < > <= >= && || += -= *= /= -> & |");
/** Words that an operand follows, where after any other word an operator does. */
const PREFIX_WORDS = setOf("if else while for in return throw catch import");
const OPERAND_ENDS = setOf(") ] } ++ --");
const TIGHT_AFTER = setOf("( [ . .. !");
const TIGHT_BEFORE = setOf(") ] , ; : . .. ++ --");

/** Whether `token` is an operator between two operands. `previous` is the code token before it. */
export function isBinary(token: Token, previous: Token | undefined): boolean {
  return token.text === "-" ? endsOperand(previous) : OPERATORS.has(token.text);
}

function endsOperand(token: Token | undefined): boolean {
  if (!token) return false;
  return token.kind === "symbol" ? OPERAND_ENDS.has(token.text) : !PREFIX_WORDS.has(token.text);
}

/** Whether a space stands between two tokens on one line. */
export function isSpaced(left: Token, right: Token, leftIsBinary: boolean): boolean {
  if (left.kind === "comment" || right.kind === "comment") return true;
  return !readsTight(left, right, leftIsBinary) || wouldFuse(left, right);
}

function readsTight(left: Token, right: Token, leftIsBinary: boolean): boolean {
  if (TIGHT_AFTER.has(left.text) || TIGHT_BEFORE.has(right.text)) return true;
  if (left.text === "-") return !leftIsBinary;
  if (left.text === "{") return right.text === "}";
  const opensCall = right.text === "(" || right.text === "[";
  return opensCall && left.text !== "}" && endsOperand(left);
}

/** `- -x` must not become `--x`, nor `1 .y` become `1.y`. */
function wouldFuse(left: Token, right: Token): boolean {
  if (left.kind === "string") return false;
  return readToken(left.text + right.text.slice(0, 2), 0).end !== left.text.length;
}
