const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** `doc` comments show in an editor; `line` comments cost fewer tokens. */
export type CommentStyle = "doc" | "line";

/**
 * Text as a comment that ends its line. The text is not escaped, since a model would copy the
 * backslash into a glob: text that would close a block comment goes in line comments.
 */
export function comment(text: string, style: CommentStyle = "line"): string {
  const lines = linesOf(text);
  const wantsBlock = style === "doc" || lines.length > 1;
  // A full stop and the comment's end are one token when no space parts them.
  const end = text.endsWith(".") ? "*/" : " */";
  if (wantsBlock && !text.includes("*/")) return `/** ${lines.join("\n")}${end}\n`;
  return lines.map((line) => `// ${line}\n`).join("");
}

/** Text as a comment that a type follows. */
export function inlineComment(text: string): string {
  return text.includes("*/") ? `\n${comment(text)}` : `/* ${linesOf(text).join("\n")} */`;
}

function linesOf(text: string): string[] {
  // The compiler would obey `@ts-expect-error` and its kin at the start of a line.
  return text.split(LINE_BREAK).map((line) => line.replace(/^([\s/*]*)@ts-/, "$1\\@ts-"));
}
