import { z } from "zod";

export const SMALL_TOOLS = [
  {
    name: "add",
    description: "Adds two numbers.",
    parameters: z.object({ a: z.number(), b: z.number() }),
    execute: async ({ a, b }) => String(a + b),
  },
  {
    name: "greet",
    description: "Greets someone.",
    parameters: z.object({ name: z.string() }),
    execute: async ({ name }) => `Hello, ${name}`,
  },
];
