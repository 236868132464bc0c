import { relative } from "node:path";
import type { Place } from "../model/module-model.ts";

/** A path as the user would type it from the current folder. */
export function displayPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith("..") ? path : fromHere;
}

export function describePlace({ file, line }: Place): string {
  return `${displayPath(file)}:${line}`;
}
