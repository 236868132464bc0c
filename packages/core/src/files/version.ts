import { readFileSync } from "node:fs";

const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");

/** The version of mcpkit. All its packages are released together, under one number. */
export const VERSION: string = (JSON.parse(manifest) as { version: string }).version;
