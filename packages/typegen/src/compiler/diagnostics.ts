import { describePlace } from "../surface/places.ts";
import { ts, type TS } from "./typescript.ts";

const MOST_SHOWN = 5;

export function describeDiagnostics(diagnostics: readonly TS.Diagnostic[]): string {
  const lines = diagnostics.slice(0, MOST_SHOWN).map(({ file, start = 0, messageText }) => {
    const text = ts.flattenDiagnosticMessageText(messageText, " ");
    if (!file) return text;
    const { line, character } = file.getLineAndCharacterOfPosition(start);
    return `${describePlace({ file: file.fileName, line: line + 1 })}:${character + 1}: ${text}`;
  });
  return lines.join("\n");
}
