import { McpkitError } from "@mcpkit/core";
import { LIMITS } from "../limits.ts";
import type { Diagnostic } from "../result.ts";
import { type Gap, Layout } from "./layout.ts";
import { positionAt } from "./positions.ts";
import { faultOf, type Span, type Token, tokenize } from "./tokens.ts";

/** Source that cannot be cut into tokens comes back unchanged, with the reason. */
export interface Formatted {
  code: string;
  fault?: Diagnostic;
}

const LINE_BREAK = /\r\n?|\n/g;
const MAX_FORMATTED_LENGTH = 4 * LIMITS.inputBytes;

/** Changes only the white space between tokens, and nothing the second time. Needs no runtime. */
export function formatArx(source: string): Formatted {
  // Runtimes with and without `${…}` can disagree on where a string ends: both must read the same.
  const modern = tokenize(source);
  const readings = [modern];
  if (source.includes("${")) readings.push(tokenize(source, { interpolation: false }));

  const tokens = readings.find((reading) => !reading.some(faultOf));
  if (!tokens) return { code: source, fault: firstFault(source, modern) };
  const rival = readings.find((reading) => reading !== tokens && !reading.some(isRejected));
  return { code: print(source, tokens, overlapTest(rival ?? [])) };
}

function print(source: string, tokens: Token[], isFixed: (gap: Span) => boolean): string {
  const layout = new Layout();
  const newline = newlineOf(source, tokens);
  let code = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  let at = code.length;
  for (const token of tokens) {
    const written = source.slice(at, token.start);
    const fixed = isFixed({ start: at, end: token.start });
    const { breaks, spaces } = layout.place(token, measure(written), fixed);
    code += (fixed ? written : newline.repeat(breaks) + " ".repeat(spaces)) + token.text;
    at = token.end;
    if (code.length > MAX_FORMATTED_LENGTH) {
      const message = "The source is nested too deeply to indent. Check that its brackets close.";
      throw new McpkitError("LIMIT_EXCEEDED", message);
    }
  }
  if (tokens.length === 0) return code;
  // An unclosed string of the other reading would take in a line break added here.
  return code + (isFixed({ start: at, end: Infinity }) ? source.slice(at) : newline);
}

function measure(space: string): Gap {
  return { breaks: space.match(LINE_BREAK)?.length ?? 0, spaces: space.length };
}

/** A file keeps the kind of line break that first follows one of its tokens. */
function newlineOf(source: string, tokens: Token[]): string {
  for (const [index, token] of tokens.entries()) {
    const first = source.slice(token.end, tokens[index + 1]?.start).match(LINE_BREAK)?.[0];
    if (first) return first === "\r\n" ? first : "\n";
  }
  return "\n";
}

/** Tells, for gaps asked about in order, whether one lies inside any of `tokens`. */
function overlapTest(tokens: Token[]): (gap: Span) => boolean {
  let index = 0;
  return (gap) => {
    let token = tokens[index];
    while (token && !token.unclosed && token.end <= gap.start) token = tokens[++index];
    return token !== undefined && token.start < gap.end;
  };
}

function isRejected(token: Token): boolean {
  return token.kind === "unknown" || token.unclosed === "interpolation";
}

function firstFault(source: string, tokens: Token[]): Diagnostic | undefined {
  for (const token of tokens) {
    const message = faultOf(token);
    if (message) return { kind: "syntax", ...positionAt(source, token.start), message };
  }
  return undefined;
}
