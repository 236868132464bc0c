/** The fix for a character that arrives by pasting, and that a parser's message would not explain. */
export function describeStray(character = ""): string | undefined {
  if (/['‘’“”„]/.test(character)) return `Use straight double quotes (") here.`;
  if (character === "`") return "Remove the backticks, which belong to Markdown.";
  if (character === "\0") return "This looks like UTF-16. Save the file as UTF-8.";
  if (!/[^\P{Z} ]|\p{Cf}/u.test(character)) return undefined;
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return `There is an invisible character (U+${code}) here. Replace it with a plain space.`;
}
