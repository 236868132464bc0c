export const STARTER_CONFIG = { mcpServers: { local: { module: "./tools.ts" } } };

export const STARTER_TOOLS = `// Each exported function is a tool. Its types are the schema, and its comment the description.

/**
 * Greets someone.
 * @param name - Who to greet
 * @param tone - How to say it
 * @readonly
 */
export function greet(name: string, tone: "casual" | "formal" = "casual"): string {
  return tone === "formal" ? \`Good day, \${name}.\` : \`Hello, \${name}!\`;
}

/**
 * Sums up a list of numbers.
 * @param numbers - At least one number @minItems 1
 * @readonly
 */
export function summarize(numbers: number[]): { count: number; sum: number; mean: number } {
  const sum = numbers.reduce((total, number) => total + number, 0);
  return { count: numbers.length, sum, mean: sum / numbers.length };
}
`;
