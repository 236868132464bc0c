import { createRequire } from "node:module";

const manifest = createRequire(import.meta.url)("#manifest") as { version: string };

/** The version of mcpkit. All its packages are released together, under one number. */
export const VERSION: string = manifest.version;
