import { createInterface } from "node:readline/promises";
import { stripVTControlCharacters } from "node:util";
import type { CallContext, ElicitRequestFormParams, ElicitResult } from "@mcpkit/core";

type Field = ElicitRequestFormParams["requestedSchema"]["properties"][string];
type Ask = (prompt: string) => Promise<string>;

/** Puts approvals and servers' questions to the person at the terminal, one at a time. */
export function terminalQuestions(
  onInterrupt: () => void,
): Pick<CallContext, "capabilities" | "elicit"> {
  let previous: Promise<unknown> = Promise.resolve();
  return {
    capabilities: { elicitation: { form: {} } },
    elicit(params, options) {
      const answer = previous.then(() =>
        params.mode === "url"
          ? { action: "decline" as const }
          : askForm(params, onInterrupt, options?.signal),
      );
      previous = answer;
      return answer;
    },
  };
}

async function askForm(
  form: ElicitRequestFormParams,
  onInterrupt: () => void,
  signal?: AbortSignal,
): Promise<ElicitResult> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // While a question is open the terminal is raw, and Ctrl+C raises no signal.
  terminal.on("SIGINT", onInterrupt);
  const ask: Ask = async (prompt) =>
    (await terminal.question(stripVTControlCharacters(prompt), { signal })).trim();
  try {
    if (!/^y(es)?$/i.test(await ask(`${form.message}\nGo on? [y/N] `)))
      return { action: "decline" };
    const content: ElicitResult["content"] = {};
    for (const [name, field] of Object.entries(form.requestedSchema.properties)) {
      const value = await askField(ask, field.title ?? name, field);
      if (value !== undefined) content[name] = value;
    }
    return { action: "accept", content };
  } catch {
    // Ctrl+D, or the end of the run.
    if (!signal?.aborted) process.stderr.write("\n");
    return { action: "cancel" };
  } finally {
    terminal.close();
  }
}

async function askField(ask: Ask, label: string, field: Field) {
  const titled = "oneOf" in field ? field.oneOf.map((option) => option.const) : undefined;
  const choices = "enum" in field ? field.enum : titled;
  const fallback = field.default === undefined ? "" : ` [${String(field.default)}]`;
  for (;;) {
    const text = await ask(`${label} (${choices?.join(", ") ?? field.type})${fallback}: `);
    if (text === "") return field.default;
    if (field.type === "boolean") return /^(y|yes|true)$/i.test(text);
    if (field.type === "array") return text.split(/\s*,\s*/);
    if (field.type === "string" && (!choices || choices.includes(text))) return text;
    if (field.type !== "string" && Number.isFinite(Number(text))) return Number(text);
  }
}
