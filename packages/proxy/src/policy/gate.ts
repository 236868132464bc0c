import {
  type CallContext,
  type CallToolResult,
  McpkitError,
  type Tool,
  type ToolArguments,
} from "@mcpkit/core";
import type { Catalog, Child } from "../children/child.ts";
import { isErrorAnswer } from "../children/failures.ts";
import { ToolApprovals } from "./approvals.ts";
import type { CallOutcome, Decision } from "./audit-log.ts";
import { isDestructive, isReadOnly, type Policy } from "./policy.ts";

/**
 * Whose call it is. The model's destructive calls are put to the person; `read-only` reaches
 * nothing that changes state; the person's own script meets explicit rules alone.
 */
export type Access = "model" | "read-only" | "person";

export interface Target {
  child: Child;
  catalog: Catalog;
  tool: Tool;
}

export type Verdict =
  | { action: "allow" }
  | { action: "ask"; by: "rule" | "default" }
  | { action: "deny"; reason: string };

export interface GateOptions {
  /** Read at each call, so that an edit to the config binds scripts that are already running. */
  policy: () => Policy;
  access: Access;
  /** The script's id. Absent in pass-through. */
  run?: string;
}

/** The one way to a child's tool: every call of a run is judged, put to the person and logged here. */
export class Gate {
  readonly #options: GateOptions;
  readonly #approvals = new Map<string, ToolApprovals>();

  constructor(options: GateOptions) {
    this.#options = options;
  }

  judge({ child, catalog, tool }: Target, { capabilities }: CallContext): Verdict {
    const { access, policy } = this.#options;
    const rule = policy().ruleOf(child.name, catalog, tool.name);
    const deny = (why: string) =>
      ({ action: "deny", reason: `${child.name}.${tool.name} ${why}` }) as const;

    if (rule === "deny") return deny("is denied by the user's policy.");
    if (access === "read-only" && !isReadOnly(tool)) {
      return deny("is not read-only, and this run is. Use generate_and_execute_code.");
    }
    if (access === "read-only" && tool.annotations?.openWorldHint && rule !== "allow") {
      return deny(
        "reaches the outside world, so a read-only run leaves it out unless the user's policy allows it. Use generate_and_execute_code.",
      );
    }
    const { elicitation } = capabilities;
    const canAsk =
      elicitation !== undefined && (elicitation.form !== undefined || !elicitation.url);
    if (rule === "ask") {
      return canAsk
        ? { action: "ask", by: "rule" }
        : deny(
            'needs the person\'s approval (an "ask" rule in the policy), and this client cannot ask.',
          );
    }
    const asksByDefault = rule === undefined && access === "model" && isDestructive(tool) && canAsk;
    return asksByDefault ? { action: "ask", by: "default" } : { action: "allow" };
  }

  /** Throws `DENIED` without sending. `onOutcome` hears `unknown` as the call leaves, then its end. */
  async call(
    target: Target,
    args: ToolArguments,
    context: CallContext,
    onOutcome?: (outcome: CallOutcome) => void,
  ): Promise<CallToolResult> {
    const { child, tool } = target;
    const startedAt = performance.now();
    const verdict = this.judge(target, context);
    let decision: Decision = verdict.action === "allow" ? "allowed" : "denied";
    let outcome: CallOutcome = "not-sent";
    try {
      if (verdict.action === "deny") throw new McpkitError("DENIED", verdict.reason);
      if (verdict.action === "ask") {
        const approvals = this.#approvalsOf(target, verdict.by, context);
        decision = (await approvals.approve(args, context)) ? "approved" : "declined";
      }
      if (decision === "declined") {
        const message = `The person declined ${child.name}.${tool.name}. Do not try it again unless they ask.`;
        throw new McpkitError("DENIED", message);
      }
      // The policy may have been edited while the person thought.
      const latest = decision === "approved" ? this.judge(target, context) : verdict;
      if (latest.action === "deny") {
        decision = "denied";
        throw new McpkitError("DENIED", latest.reason);
      }

      context.signal.throwIfAborted();
      onOutcome?.((outcome = "unknown"));
      const result = await child.callTool(tool.name, args, context);
      outcome = result.isError ? "error" : "ok";
      return result;
    } catch (thrown) {
      if (isErrorAnswer(thrown)) outcome = "error";
      throw thrown;
    } finally {
      onOutcome?.(outcome);
      this.#record(target, context, {
        decision,
        outcome,
        durationMs: performance.now() - startedAt,
      });
    }
  }

  /** Logs a call that was refused before its script began. */
  recordDenied(target: Target, context: CallContext): void {
    this.#record(target, context, { decision: "denied", outcome: "not-sent", durationMs: 0 });
  }

  #record(
    { child, tool }: Target,
    { caller }: CallContext,
    end: { decision: Decision; outcome: CallOutcome; durationMs: number },
  ): void {
    const { policy, run } = this.#options;
    policy().audit?.({ type: "call", caller, run, server: child.name, tool: tool.name, ...end });
  }

  #approvalsOf({ child, tool }: Target, askedBy: "rule" | "default", { caller }: CallContext) {
    const { policy, run } = this.#options;
    const scope = {
      config: policy().configPath,
      caller,
      server: child.name,
      entry: child.fingerprint,
      tool: tool.name,
      askedBy,
    };
    const key = JSON.stringify(scope);
    const approvals =
      this.#approvals.get(key) ?? new ToolApprovals(scope, { inScript: run !== undefined });
    this.#approvals.set(key, approvals);
    return approvals;
  }
}
