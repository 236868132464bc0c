// Given to `node --import`, appends each module that is loaded to the file named by MODULE_LOG.
import { appendFileSync } from "node:fs";
import { createRequire, register } from "node:module";
import { isMainThread } from "node:worker_threads";

const record = (path) => appendFileSync(process.env.MODULE_LOG, `${path}\n`);

/** A module hook: it sees what is imported, but not what is required. */
export function load(url, context, nextLoad) {
  record(url);
  return nextLoad(url, context);
}

if (isMainThread) {
  register(import.meta.url);
  process.on("exit", () => Object.keys(createRequire(import.meta.url).cache).forEach(record));
}
