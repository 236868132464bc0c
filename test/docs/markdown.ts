import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listPackages, ROOT } from "../../scripts/packages.js";

export const read = (file: string) => readFileSync(join(ROOT, file), "utf8");

/** The files below a folder, by their paths from the root. */
export function filesIn(folder: string): string[] {
  const entries = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return entries.filter((entry) => /\.\w+$/.test(entry)).map((entry) => join(folder, entry));
}

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...filesIn("docs").filter((file) => file.endsWith(".md")),
  ...listPackages().map(({ name }) => `packages/${name}/README.md`),
];

/** The code of a page's fenced blocks in one language. */
export function blocksOf(page: string, language: string): string[] {
  const fences = read(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm);
  return [...fences].filter(([, each]) => each === language).map(([, , code]) => code);
}
