import { Option } from "commander";

export interface TsconfigFlag {
  tsconfig?: string;
}

export function tsconfigOption(): Option {
  return new Option("--tsconfig <path>", "the tsconfig to use, instead of the nearest");
}
