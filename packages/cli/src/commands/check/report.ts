import { relative, sep } from "node:path";
import type { Change, Severity } from "@mcpkit/typegen/contract";
import type { CheckFlags } from "./command.ts";

const MARKS: Record<Severity, string> = { BREAKING: "x", SAFE: "+", NOTICE: "." };

export function failsCheck({ severity }: Change, failOn: CheckFlags["failOn"]): boolean {
  return severity === "BREAKING" || (severity === "NOTICE" && failOn === "notice");
}

export function summarize(changes: readonly Change[]) {
  const count = (severity: Severity) =>
    changes.filter((change) => change.severity === severity).length;
  return { breaking: count("BREAKING"), safe: count("SAFE"), notice: count("NOTICE") };
}

export function describeChanges(changes: readonly Change[]): string {
  const sections = Object.entries(MARKS).flatMap(([severity, mark]) => {
    const lines = changes
      .filter((change) => change.severity === severity)
      .map(({ tool, detail }) => inert(`  ${mark} [${tool}] ${detail}`));
    return lines.length > 0 ? [`${severity} (${lines.length})`, ...lines] : [];
  });
  return sections.join("\n");
}

/** Workflow commands, which GitHub Actions shows on the run and on the pull request. */
export function annotationsOf(
  changes: readonly Change[],
  target: string,
  failOn: CheckFlags["failOn"],
) {
  const file = relative(process.env.GITHUB_WORKSPACE ?? "", target).replaceAll(sep, "/");
  const escape = (text: string, special: RegExp) =>
    inert(text.replaceAll(special, encodeURIComponent));
  const property = (text: string) => escape(text, /[%\r\n:,]/g);
  return changes
    .filter(({ severity }) => severity !== "SAFE")
    .map((change) => {
      const level = failsCheck(change, failOn) ? "error" : "notice";
      const message = escape(`${change.tool}: ${change.detail}`, /[%\r\n]/g);
      return `::${level} file=${property(file)},title=${property(change.kind)}::${message}`;
    });
}

/** Names come from other people's servers, and must steer neither a terminal nor a CI runner. */
function inert(text: string): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll(/\p{Cc}|(?<=##)\[/gu, escaped);
}
