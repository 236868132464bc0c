// Patterns for schemas. They keep to what the regular expressions of every language can read.
export const INTEGER = "-?[0-9]+";
export const NUMBER = "[-+]?(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?";
export const BASE64 = "[A-Za-z0-9+/]*={0,2}";

export function whole(pattern: string): string {
  return `^${pattern}$`;
}

/** A pattern that matches this text. */
export function escapeLiteral(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
