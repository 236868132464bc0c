export interface Token {
  /** A `symbol` is an operator or punctuation; `unknown` is a character that the language lacks. */
  kind: "word" | "number" | "string" | "symbol" | "comment" | "unknown";
  text: string;
  start: number;
  end: number;
  /** The source inside each `${…}` of a string. */
  holes?: Span[];
  /** What the source ended inside. The runtime rejects only the last of these. */
  unclosed?: "string" | "comment" | "interpolation";
}

export interface Span {
  start: number;
  end: number;
}

export interface TokenizeOptions {
  /** Older runtimes read `${` in a string as text. Default: true. */
  interpolation?: boolean;
  span?: Span;
}

// .NET's white space, which differs from `\s` on U+0085 and U+FEFF.
const SPACE = /\p{White_Space}*/uy;
const PATTERNS = [
  ["word", /[\p{L}_][\p{L}\p{Nd}_]*/uy],
  // Only a line feed ends a line comment; the white space before it is left to the gap.
  ["comment", /\/\/(?:[^\n]*[^\p{White_Space}])?/uy],
  ["symbol", /\.\.|->|&&|\|\||\+\+|--|[=!<>+\-*/]=|[+\-*/%=!<>|&(){}[\],;:.]/y],
  ["number", /\p{Nd}+(?:\.(?!\.)\p{Nd}*)?/uy],
  ["unknown", /./suy],
] as const;

/** Cuts source where the runtime's lexer does, keeping comments. It accepts any text. */
export function tokenize(source: string, options: TokenizeOptions = {}): Token[] {
  const { interpolation = true, span } = options;
  const text = span ? source.slice(0, span.end) : source;
  const tokens: Token[] = [];
  let at = skipSpace(text, span?.start ?? (text.startsWith("\uFEFF") ? 1 : 0));
  while (at < text.length) {
    const token = readToken(text, at, interpolation);
    tokens.push(token);
    at = skipSpace(text, token.end);
  }
  return tokens;
}

export function readToken(source: string, start: number, interpolation = true): Token {
  if (source[start] === '"') return readString(source, start, interpolation);
  if (source.startsWith("/*", start)) {
    const close = source.indexOf("*/", start + 2);
    if (close >= 0) return cut("comment", source, start, close + 2);
    return { ...cut("comment", source, start, source.length), unclosed: "comment" };
  }
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    if (pattern.test(source)) return cut(kind, source, start, pattern.lastIndex);
  }
  throw new RangeError(`No token starts at ${start}.`);
}

function readString(source: string, start: number, interpolation: boolean): Token {
  const holes: Span[] = [];
  const upTo = (end: number) => ({ ...cut("string", source, start, end), holes });
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === '"') return upTo(at + 1);
    if (source[at] === "\\") at++;
    else if (interpolation && source.startsWith("${", at)) {
      const end = closingBrace(source, at + 2);
      if (end === undefined) return { ...upTo(source.length), unclosed: "interpolation" };
      holes.push({ start: at + 2, end });
      at = end;
    }
  }
  return { ...upTo(source.length), unclosed: "string" };
}

/** The runtime counts braces alone here, even those inside quotes or comments. */
function closingBrace(source: string, from: number): number | undefined {
  for (let at = from, depth = 1; at < source.length; at++) {
    if (source[at] === "{") depth++;
    else if (source[at] === "}" && --depth === 0) return at;
  }
  return undefined;
}

function cut(kind: Token["kind"], source: string, start: number, end: number): Token {
  return { kind, text: source.slice(start, end), start, end };
}

function skipSpace(source: string, from: number): number {
  SPACE.lastIndex = from;
  SPACE.test(source);
  return SPACE.lastIndex;
}

const MAX_HOLE_DEPTH = 16;

/**
 * What the parser is given: no comments, and after each string the tokens of its `${…}` parts.
 * A string nested too deeply to follow comes out as `unknown`.
 */
export function codeTokens(source: string, span?: Span, depth = 0): Token[] {
  return tokenize(source, { span }).flatMap((token): Token | Token[] => {
    if (token.kind === "comment") return [];
    if (!token.holes?.length) return token;
    if (depth >= MAX_HOLE_DEPTH) return { ...token, kind: "unknown" };
    return [token, ...token.holes.flatMap((hole) => codeTokens(source, hole, depth + 1))];
  });
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", 0: "\0" };

/** The value of a string token that has no `${…}`. */
export function stringValue(token: Token): string {
  const body = token.text.slice(1, token.unclosed ? undefined : -1);
  return body.replace(/\\(.)/gs, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}

/** Why a token cannot be read as code, if it cannot. */
export function faultOf(token: Token): string | undefined {
  if (token.unclosed) return `This ${token.unclosed} is never closed.`;
  if (token.kind !== "unknown") return undefined;
  if (token.holes) return `Interpolations are nested more than ${MAX_HOLE_DEPTH} deep.`;
  const code = token.text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `The character ${token.text} (U+${code}) can only stand in a string or a comment.`;
}
