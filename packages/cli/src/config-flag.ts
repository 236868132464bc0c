import { Option } from "commander";

export interface ConfigFlag {
  config: string;
}

export function configOption(): Option {
  return new Option("-c, --config <file>", "the file that lists the servers")
    .env("MCP_CONFIG_PATH")
    .default("./mcp.json");
}
