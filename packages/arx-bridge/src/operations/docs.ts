import { McpkitError } from "@mcpkit/core";

interface Heading {
  level: number;
  title: string;
  /** Its index among the lines. */
  at: number;
}

/** The first topic (`###`), or else the first other section, whose heading contains `wanted`. */
export function sectionOf(guide: string, wanted: string): string {
  const lines = guide.split(/\r?\n/);
  const headings = headingsOf(lines);
  const matches = headings.filter(({ title }) => fold(title).includes(fold(wanted)));
  const found = matches.find(({ level }) => level === 3) ?? matches[0];
  if (!found) {
    const titles = headings.map(({ title }) => `- ${title}`).join("\n");
    const message = `No heading of the guide contains ${JSON.stringify(wanted)}. Its headings are:\n${titles}`;
    throw new McpkitError("NOT_FOUND", message);
  }
  const next = headings.find(({ at, level }) => at > found.at && level <= found.level);
  return `${lines.slice(found.at, next?.at).join("\n").trimEnd()}\n`;
}

function headingsOf(lines: string[]): Heading[] {
  const headings: Heading[] = [];
  let inFence = false;
  for (const [at, line] of lines.entries()) {
    if (/^\s*(```|~~~)/.test(line)) inFence = !inFence;
    const [, marks, title] = /^(#{1,6})\s+(.+)/.exec(line) ?? [];
    if (marks && title && !inFence) headings.push({ level: marks.length, title: title.trim(), at });
  }
  return headings;
}

function fold(text: string): string {
  return text.trim().normalize().toLowerCase();
}
