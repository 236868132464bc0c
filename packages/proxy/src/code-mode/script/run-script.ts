import { randomUUID } from "node:crypto";
import { type CallContext, isMcpkitError } from "@mcpkit/core";
import { DEFAULT_LIMITS, type RunError } from "@mcpkit/sandbox";
import { parseScript } from "@mcpkit/sandbox/script";
import { type Access, Gate } from "../../policy/gate.ts";
import { DEFAULT_TIMEOUT_MS } from "../limits.ts";
import { explainFailure, explainRefusal } from "../output/explain.ts";
import { createMediaCollector, type MediaBlock } from "../output/media.ts";
import { type Json, toJson } from "../output/to-json.ts";
import { describeGlobals } from "../preflight/check-script.ts";
import { type Outline, outlineScript } from "../preflight/outline.ts";
import { preflight } from "../preflight/preflight.ts";
import { findShadowing } from "../preflight/shadowing.ts";
import type { Services } from "../services.ts";
import { bindApi } from "./globals.ts";
import { Journal, type ScriptCall } from "./journal.ts";
import { bindHelpers } from "./mcp-helpers.ts";
import { ToolCalls } from "./tool-calls.ts";

export interface RunScriptOptions {
  /** Default: `model`. */
  access?: Access;
  /** Default: 30,000. */
  timeoutMs?: number;
  onCall?: (call: ScriptCall) => void;
}

export interface ScriptError {
  /** One of the sandbox's codes, or `REFUSED` when the script was not started. */
  code: RunError["code"] | "REFUSED";
  message: string;
  line?: number;
  column?: number;
  /** All that the model is told: the stack, what was changed, result shapes and declarations. */
  explanation: string;
}

export type ScriptOutcome = { logs: string[] } & (
  | { ok: true; value: Json | undefined; media: MediaBlock[] }
  | { ok: false; error: ScriptError }
);

interface Run extends RunScriptOptions {
  services: Services;
  code: string;
  context: CallContext;
  gate: Gate;
  timeoutMs: number;
}

const NOTHING_NAMED: Outline = { uses: [], ownNames: new Set(), ancestorsOf: () => [] };

/** Checks a script, runs it against the servers, and logs it. */
export async function runScript(
  services: Services,
  code: string,
  context: CallContext,
  { access = "model", timeoutMs = DEFAULT_TIMEOUT_MS, onCall }: RunScriptOptions = {},
): Promise<ScriptOutcome> {
  const id = randomUUID();
  const startedAt = performance.now();
  const gate = new Gate({ policy: services.policy, access, run: id });
  const outcome = await checkAndRun({ services, code, context, gate, timeoutMs, onCall });

  const end = outcome.ok ? "ok" : outcome.error.code;
  services.policy().audit?.({
    type: "script",
    caller: context.caller,
    run: id,
    readOnly: access === "read-only",
    decision: end === "REFUSED" ? "refused" : "allowed",
    outcome: end,
    durationMs: performance.now() - startedAt,
    code,
  });
  return outcome;
}

async function checkAndRun(run: Run): Promise<ScriptOutcome> {
  const { services, code, context, gate, timeoutMs } = run;
  services.sandbox.warm();
  // The sandbox has the last word on a script that is too large or does not parse.
  const parsed = code.length <= DEFAULT_LIMITS.sourceBytes ? parseScript(code) : undefined;
  if (!parsed?.ok) return execute(run, NOTHING_NAMED);

  const outline = outlineScript(parsed.program);
  const mistakes = await preflight(services, outline, {
    context,
    patienceMs: timeoutMs / 2,
    refusalOf(tool) {
      const verdict = gate.judge(tool, context);
      return verdict.action === "deny" ? verdict.reason : undefined;
    },
  });
  const located = mistakes.map((each) => ({ ...each, ...parsed.positionAt(each.use.node.start) }));
  const [first] = located;
  if (!first) return execute(run, outline);

  for (const { denied } of mistakes) if (denied) gate.recordDenied(denied, context);
  const explanation = await explainRefusal(services, context.caller, located);
  const { message, line, column } = first;
  return { ok: false, logs: [], error: { code: "REFUSED", message, line, column, explanation } };
}

async function execute(run: Run, outline: Outline): Promise<ScriptOutcome> {
  const { services, code, context, gate, timeoutMs, onCall } = run;
  const { caller, signal } = context;
  const api = services.api(caller);
  const journal = new Journal();
  const calls = new ToolCalls({ services, context, gate, journal, onCall });
  const outcome = await services.sandbox.run(code, {
    globals: { ...bindApi(outline, api, calls), mcp: bindHelpers(services, caller, calls) },
    describeGlobals: describeGlobals(api),
    limits: { timeoutMs },
    signal,
  });

  const { logs } = outcome;
  const ended = outcome.ok ? toData(outcome.value) : outcome;
  if (ended.ok) return { ...ended, logs };

  const { error } = ended;
  const hints = findShadowing(outline, services.api(caller)).map(({ hint }) => hint);
  const explanation = await explainFailure(services, caller, { code, error, journal, hints });
  const { message, line, column } = error;
  return { ok: false, logs, error: { code: error.code, message, line, column, explanation } };
}

function toData(returned: unknown) {
  const { blocks, take } = createMediaCollector();
  try {
    const value =
      returned === undefined ? undefined : toJson(returned, { cycle: "[Circular]", replace: take });
    return { ok: true, value, media: blocks } as const;
  } catch (thrown) {
    if (!isMcpkitError(thrown)) throw thrown;
    const { message } = thrown;
    const error: RunError = {
      code: "VALUE_LIMIT",
      name: "Error",
      message,
      stack: `Error: ${message}`,
    };
    return { ok: false, error } as const;
  }
}
