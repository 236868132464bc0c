import { stringValue, type Token, tokenize } from "./tokens.ts";

export interface Position {
  line: number;
  column?: number;
}

/** The line and column of an offset, from 1. */
export function positionAt(source: string, offset: number): Required<Position> {
  let line = 1;
  let lineStart = 0;
  for (let at = source.indexOf("\n"); at >= 0 && at < offset; at = source.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

/**
 * The true place of a position that the runtime reported. Its lexer counts no line break inside
 * a string or a block comment, so this counts the same way until it meets the token meant.
 */
export function correctPosition(source: string, reported: Position): Position {
  const end: Token = { kind: "symbol", text: "", start: source.length, end: source.length };
  let line = 1;
  let column = 1;
  let at = 0;
  let firstOnLine: Token | undefined;
  for (const token of [...tokenize(source), end]) {
    for (; at < token.start; at++) {
      if (source[at] === "\n") [line, column] = [line + 1, 1];
      else column++;
    }
    if (line > reported.line) break;
    if (line === reported.line && token.kind !== "comment") {
      if (column === reported.column) return positionAt(source, token.start);
      firstOnLine ??= token;
    }
    column += countedWidth(token);
    at = token.end;
  }
  return firstOnLine ? { ...reported, line: positionAt(source, firstOnLine.start).line } : reported;
}

function countedWidth(token: Token): number {
  if (token.kind === "comment" || token.holes?.length) return 0;
  return token.kind === "string" ? stringValue(token).length + 2 : token.text.length;
}
