import type { Surface } from "@mcpkit/typegen";
import { tell } from "./output.ts";

/** Says which functions were left out, and why. */
export function tellProblems({ errors, warnings }: Surface): void {
  for (const { message } of errors) tell(`error: ${message}`);
  for (const warning of warnings) tell(`warning: ${warning}`);
}
