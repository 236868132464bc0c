import { LIMITS } from "../limits.ts";
import type { Diagnostic } from "../result.ts";
import { positionAt } from "../source/positions.ts";
import { codeTokens, type Token } from "../source/tokens.ts";

const UNUSED = /^Змінна '(.+)' оголошена, але не використовується/;
const LONG_LINE = /^Рядок (\d+) занадто довгий/;
const EMPTY_BLOCK = /порожній блок/;
const SEMICOLON = /крапка з комою/;

/**
 * The runtime's warnings, less those that the tokens refute, each with its place. It searches
 * plain text, strings and comments included, and calls nearly every variable unused.
 */
export function confirmWarnings(warnings: string[], source: string): Diagnostic[] {
  const tokens = codeTokens(source);
  const unused = unusedVariables(tokens);

  /** Nothing for a warning that tokens have no bearing on. */
  function evidenceFor(warning: string): Token[] | undefined {
    const name = UNUSED.exec(warning)?.[1];
    if (name) return [unused.get(name) ?? []].flat();
    if (SEMICOLON.test(warning)) return tokens.filter(({ text }) => text === ";");
    if (!EMPTY_BLOCK.test(warning)) return undefined;
    return tokens.filter(
      ({ text, end }) => text === "{" && /^ ?}/.test(source.slice(end, end + 2)),
    );
  }

  const findings: Diagnostic[] = [];
  for (const message of warnings) {
    if (findings.length > LIMITS.diagnostics) break;
    const line = LONG_LINE.exec(message)?.[1];
    const evidence = evidenceFor(message);
    if (!evidence) findings.push({ kind: "lint", ...(line && { line: Number(line) }), message });
    // The runtime warns once for all semicolons or empty blocks, so the first stands for them.
    else if (evidence[0]) {
      findings.push({ kind: "lint", ...positionAt(source, evidence[0].start), message });
    }
  }
  return findings;
}

/** Declarations whose name appears nowhere else but in another declaration or as a field. */
function unusedVariables(tokens: Token[]): Map<string, Token> {
  const declared = new Map<string, Token>();
  const used = new Set<string>();
  for (const [index, token] of tokens.entries()) {
    if (token.kind !== "word") continue;
    const before = tokens[index - 1]?.text;
    if (before === "var") declared.set(token.text, declared.get(token.text) ?? token);
    else if (before !== "." && tokens[index + 1]?.text !== ":") used.add(token.text);
  }
  for (const name of used) declared.delete(name);
  return declared;
}
