import { isBinary } from "./spacing.ts";
import { codeTokens, type Token } from "./tokens.ts";

const DECLARATION_WORDS = new Set(["func", "struct", "var", "import", "extends"]);

/**
 * Whether `main` is declared and never mentioned again, while a statement at the top level keeps
 * the runtime from calling it. It goes by what starts a line, so it is a hint and no verdict.
 */
export function skipsMain(source: string): boolean {
  if (!source.includes("main")) return false;
  const tokens = codeTokens(source);
  const mentions = tokens.flatMap((token, index) => (token.text === "main" ? [index] : []));
  if (mentions.length !== 1 || tokens[(mentions[0] ?? 0) - 1]?.text !== "func") return false;

  let depth = 0;
  return tokens.some((token, index) => {
    if (token.kind === "symbol" && "([{".includes(token.text)) depth++;
    if (token.kind === "symbol" && ")]}".includes(token.text)) depth--;
    if (depth > 0 || token.kind !== "word" || DECLARATION_WORDS.has(token.text)) return false;
    return startsStatement(source, token, tokens[index - 1], tokens[index - 2]);
  });
}

function startsStatement(source: string, token: Token, previous?: Token, earlier?: Token): boolean {
  if (!previous) return true;
  return !isBinary(previous, earlier) && source.slice(previous.end, token.start).includes("\n");
}
